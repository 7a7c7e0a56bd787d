import type { CameraMove } from '../../scene/link.ts';
import type { Point } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';
import { distance } from '../geometry.ts';
import { Orbit } from '../input/orbit.ts';
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import { blend, type CameraPose, type Projection } from './camera-pose.ts';
import { FollowHeading } from './follow-heading.ts';
import type { Picture } from './picture.ts';

/** In milliseconds. */
const glideTime = 650;
/** A step of more ticks than this is a jump, which the camera does not try to ride. */
const longestStep = 90;

/** What the camera is asked to show. */
export interface Framing {
  view: Camera;
  /** Where the link that was opened had the camera. It is taken up once. */
  linked: CameraMove | undefined;
  picture: Picture;
  /** On someone else's page, where the wheel and swipes are not ours. */
  embedded: boolean;
  /** A handle is being dragged, so the camera must stay where it is. */
  frozen: boolean;
}

/** The camera: it frames the arena or follows a bot, glides between views, and can be orbited. */
export class Viewpoint {
  readonly #projection: Projection;
  readonly #orbit: Orbit;
  readonly #changed: () => void;
  #framing: Framing | undefined;
  #linked: CameraMove | undefined;
  /** The view's own pose, before the reader moves it, and what it was worked out from. */
  #home: { pose: CameraPose; view: Camera; arena: string; picture: string } | undefined;
  #pose: CameraPose | undefined;
  #glide: { from: CameraPose; start: number } | undefined;
  #followed: { bot: ShownBot; time: number; looking: FollowHeading } | undefined;

  constructor(projection: Projection, surface: HTMLElement, changed: () => void) {
    this.#projection = projection;
    this.#changed = changed;
    this.#orbit = new Orbit(surface, changed);
  }

  /** Whether the reader is moving it. */
  get orbiting(): boolean {
    return this.#orbit.held;
  }

  /** Whether the reader has turned, slid or zoomed the view. */
  get moved(): boolean {
    return this.#orbit.pose !== undefined;
  }

  get move(): CameraMove | undefined {
    return this.#orbit.move;
  }

  get gliding(): boolean {
    return this.#glide !== undefined;
  }

  /** How much heights show: 0 from the top, and 1 in the other views. */
  get relief(): number {
    return this.#pose?.relief ?? 1;
  }

  /** Arena units to a CSS pixel, at the point that it looks at. */
  get pixel(): number {
    return (this.#pose?.span ?? 1) / (this.#framing?.picture.height ?? 1);
  }

  /** Undoes the reader's orbiting and zooming. */
  recentre(): void {
    if (!this.moved) return;
    this.#home = undefined;
    this.#changed();
  }

  /** Turns, tilts and zooms, for those who use keys. */
  nudge(turn: number, tilt: number, zoom: number): void {
    this.#orbit.nudge(turn, tilt, zoom);
  }

  update(shown: InterpolatedFrame, framing: Framing): void {
    const thawed = this.#framing?.frozen && !framing.frozen;
    this.#framing = framing;
    if (framing.frozen && this.#pose) {
      this.#projection.place(this.#pose, framing.picture);
      return;
    }
    if (thawed && framing.view === 'follow') this.#startGlide();
    this.#orbit.allow(framing.view, framing.embedded);
    const home = this.#homePose(shown, framing);
    if (framing.linked !== this.#linked) this.#orbit.repeat(framing.linked);
    this.#linked = framing.linked;
    const own = this.#orbit.pose ?? home;
    const goal = framing.view === 'follow' ? this.#behindBot(own, shown) : own;
    if (framing.view !== 'follow') this.#followed = undefined;

    const share = this.#glide ? (performance.now() - this.#glide.start) / glideTime : 1;
    if (share >= 1) this.#glide = undefined;
    this.#pose = this.#glide ? blend(this.#glide.from, goal, share ** 2 * (3 - 2 * share)) : goal;
    this.#projection.place(this.#pose, framing.picture);
  }

  toScreen(point: Point, height?: number): Point {
    return this.#projection.toScreen(point, height);
  }

  toFloor(pixel: Point): Point | undefined {
    return this.#projection.toFloor(pixel);
  }

  pixelAt(point: Point): number {
    return this.#projection.pixelAt(point);
  }

  dispose(): void {
    this.#orbit.dispose();
  }

  #startGlide(): void {
    if (!this.#pose || matchMedia('(prefers-reduced-motion)').matches) return;
    this.#glide = { from: this.#pose, start: performance.now() };
  }

  /** A new view is glided to. A new size of picture keeps what the reader has done to the view. */
  #homePose({ scene: { arena } }: InterpolatedFrame, { view, picture }: Framing): CameraPose {
    const now = {
      view,
      arena: JSON.stringify(arena),
      picture: JSON.stringify([picture.width, picture.height, picture.clear]),
    };
    const home = this.#home;
    if (home?.view !== view) this.#startGlide();
    else if (home.arena === now.arena && (home.picture === now.picture || this.moved)) {
      return home.pose;
    }
    const pose = this.#projection.poseOf(view, arena, picture);
    this.#home = { pose, ...now };
    this.#orbit.reset(pose);
    return pose;
  }

  /** Carries a pose from the bot's own frame into the arena. */
  #behindBot(pose: CameraPose, { bots, selected, time }: InterpolatedFrame): CameraPose {
    const bot = bots[selected];
    if (!bot) return pose;
    const last = this.#followed;
    const ticks = Math.abs(time - (last?.time ?? time));
    const rode =
      last?.bot.index === bot.index &&
      ticks <= longestStep &&
      distance(last.bot.position, bot.position) <= 10 * (ticks + 2);
    const looking = rode ? last.looking : new FollowHeading(bot.heading, bot.motion.speed);
    if (rode) looking.advance(bot.heading, bot.motion.speed, ticks);
    // At great speed every frame is a jump, and a glide that kept starting would never move.
    else if (last && !this.#glide) this.#startGlide();
    this.#followed = { bot, time, looking };
    // A plan keeps north at the top.
    return { ...pose, target: bot.position, heading: pose.heading + pose.relief * looking.heading };
  }
}
