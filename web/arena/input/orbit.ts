// Three's OrbitControls moves a camera, where this moves a pose that can be blended with another.
import type { CameraMove } from '../../scene/link.ts';
import type { Point } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';
import { along, between, distance, fullTurn } from '../geometry.ts';
import type { CameraPose } from '../render/camera-pose.ts';
import { trackDrag } from './drag.ts';

/** For a drag as long as the picture is high, in radians. */
const turnRate = 0.6 * fullTurn;
/** From straight down, in radians. */
const lowestTilt = 1.35;
/** As shares of the view's own span. */
const [nearest, furthest] = [1 / 8, 1.8];

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** The reader's own turning, sliding and zooming of a view. */
export class Orbit {
  /** Whether the reader is dragging. */
  held = false;
  /** The view as the reader has left it, if they have moved it. */
  pose: CameraPose | undefined;
  readonly #surface: HTMLElement;
  readonly #changed: () => void;
  readonly #listening = new AbortController();
  readonly #pointers = new Map<number, Point>();
  #home: CameraPose | undefined;
  #view: Camera = '3d';
  #embedded = true;

  constructor(surface: HTMLElement, changed: () => void) {
    this.#surface = surface;
    this.#changed = changed;
    const options = { signal: this.#listening.signal, passive: false };
    surface.addEventListener('pointerdown', (press) => this.#press(press), options);
    surface.addEventListener('wheel', (event) => this.#wheel(event), options);
    surface.addEventListener('contextmenu', (it) => this.#embedded || it.preventDefault(), options);
  }

  /** The plan slides and never turns. Embedded, it leaves the wheel and every swipe to its page. */
  allow(view: Camera, embedded: boolean): void {
    this.#view = view;
    this.#embedded = embedded;
    this.#surface.style.touchAction = embedded ? 'manipulation' : 'none';
  }

  reset(home: CameraPose): void {
    this.#home = home;
    this.pose = undefined;
  }

  /** Turns clockwise, raises the camera, and takes in `zoom` times as much. */
  nudge(turn: number, rise: number, zoom: number): void {
    const home = this.#home;
    const { pose = home } = this;
    if (!pose || !home) return;
    const span = clamp(zoom * pose.span, nearest * home.span, furthest * home.span);
    const turned = { heading: pose.heading - turn, tilt: clamp(pose.tilt - rise, 0, lowestTilt) };
    this.pose = { ...pose, span, ...(home.relief ? turned : {}) };
    this.#changed();
  }

  /** What the reader has done to the view, if anything. */
  get move(): CameraMove | undefined {
    const [home, pose] = [this.#home, this.pose];
    if (!home || !pose) return undefined;
    const short = (value: number): number => Number(value.toFixed(4));
    return {
      view: this.#view,
      turn: short(pose.heading - home.heading),
      tilt: short(pose.tilt),
      zoom: short(pose.span / home.span),
      target: { x: short(pose.target.x), y: short(pose.target.y) },
    };
  }

  /** Moves the view as another reader did, if it is the same view. */
  repeat(move: CameraMove | undefined): void {
    const home = this.#home;
    this.pose = undefined;
    if (!home || move?.view !== this.#view) return;
    this.pose = { ...home, target: move.target };
    this.nudge(-move.turn, home.tilt - move.tilt, move.zoom);
  }

  dispose(): void {
    this.#listening.abort();
  }

  /** Carries the floor along with the pointer, for as long as some of the arena stays in sight. */
  #slide(from: Point, to: Point): void {
    const home = this.#home;
    const { pose = home } = this;
    if (!pose || !home || this.#embedded || this.#view === 'follow') return;
    const pixel = pose.span / this.#surface.clientHeight;
    const aside = along(pose.target, pose.heading + fullTurn / 4, (to.x - from.x) * pixel);
    const wanted = along(aside, pose.heading, ((to.y - from.y) * pixel) / Math.cos(pose.tilt));
    const room = Math.hypot(home.target.x, home.target.y) / distance(home.target, wanted);
    this.pose = { ...pose, target: between(home.target, wanted, Math.min(1, room)) };
    this.#changed();
  }

  #wheel(event: WheelEvent): void {
    if (this.#embedded) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1) * (event.ctrlKey ? 10 : 1);
    this.nudge(0, 0, 1.001 ** pixels);
  }

  #press(press: PointerEvent): void {
    if (this.#embedded && press.pointerType === 'touch') return;
    const pointers = this.#pointers;
    pointers.set(press.pointerId, { x: press.clientX, y: press.clientY });
    const slides = press.button !== 0 || press.shiftKey || this.#view === 'top';
    trackDrag(press, {
      move: (to) => {
        const from = pointers.get(press.pointerId) ?? to;
        const other = [...pointers.values()].find((point) => point !== from);
        const rate = turnRate / this.#surface.clientHeight;
        pointers.set(press.pointerId, to);
        this.held = true;
        if (other) this.#pinch(from, to, other);
        else if (slides) this.#slide(from, to);
        else this.nudge(rate * (to.x - from.x), rate * (to.y - from.y), 1);
      },
      end: () => {
        pointers.delete(press.pointerId);
        this.held &&= pointers.size > 0;
        this.#changed();
      },
    });
  }

  #pinch(from: Point, to: Point, other: Point): void {
    this.nudge(0, 0, (1 + distance(from, other)) / (1 + distance(to, other)));
    this.#slide(from, between(from, to, 0.5));
  }
}
