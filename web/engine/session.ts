import { inOtherRules } from '../scene/angles.ts';
import { longestFlight } from '../scene/limits.ts';
import {
  canChangeLive,
  type Helm,
  type Input,
  isSame,
  type Recording,
} from '../scene/recording.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { checkTicks, forCore, toState, toSummary } from './battle.ts';
import { type Bindings, type Core, loadCore } from './core.ts';
import type { BattleEvent, EventKind, Frame } from './frame.ts';
import { rerun } from './rerun.ts';
import { isSamePlace, type ScriptError, type ScriptNotes, Scripts, scriptsOf } from './scripts.ts';
import type { State, Summary } from './state.ts';

/** How much of an abandoned future stays on show, in ticks. */
const ghostLength = 400;

/** The paths that the bots took from `tick` on, before the reader changed something there. */
export interface Branch {
  tick: number;
  /** One for each bot, as `path` gives them. */
  paths: Float32Array[];
}

function isSameStart(from: Bot['start'], to: Bot['start'], otherRules: boolean): boolean {
  if (!from || !to) return from === to;
  const heading = otherRules ? inOtherRules(from.heading) : from.heading;
  return from.x === to.x && from.y === to.y && heading === to.heading;
}

/** What the arena and the panels use of a battle. A recorded one offers it too. */
export type BattleView = Pick<Session, keyof Session>;

/** A battle that a reader watches, changes and rewinds. */
export class Session {
  /** The last tick that there can be. */
  readonly end: number = Infinity;
  readonly #core: Core;
  #timeline: Bindings.Timeline;
  #opening: Scene;
  #inputs: Input[] = [];
  #frame: Frame | undefined;
  #branch: Branch | undefined;
  #scripts: Scripts;
  #waiting: { on: 'load' | 'rerun'; done?: Promise<void> } | undefined;

  static async create(scene: Scene): Promise<Session> {
    const session = new Session(await loadCore(), scene);
    await session.pending;
    return session;
  }

  private constructor(core: Core, scene: Scene) {
    this.#core = core;
    this.#opening = scene;
    this.#timeline = new core.Timeline(forCore(scene));
    this.#scripts = new Scripts(core, this.#timeline, true);
    this.#startScripts();
  }

  /** As it stood at this tick: it changes as the reader's edits are rewound and replayed. */
  get scene(): Scene {
    const { tick } = this;
    const edit = this.#inputs.findLast((input) => input.tick <= tick && 'scene' in input);
    return edit && 'scene' in edit ? edit.scene : this.#opening;
  }

  get tick(): number {
    return this.#timeline.tick();
  }

  /** The oldest tick that is still kept. */
  get earliest(): number {
    return this.#timeline.earliest();
  }

  /** The furthest tick played. It is beyond `tick` while rewound. */
  get latest(): number {
    return this.#timeline.latest();
  }

  /** The same object until something changes. */
  get frame(): Frame {
    this.#frame ??= this.#timeline.frame();
    return this.#frame;
  }

  get state(): State {
    return toState(this.#timeline.state());
  }

  get summary(): Summary {
    return toSummary(this.scene, this.#timeline.summary());
  }

  get branch(): Branch | undefined {
    return this.#branch;
  }

  /** While scripts load or catch up with a branch, no new tick can be played. */
  get pending(): Promise<void> | undefined {
    return this.#waiting?.done;
  }

  /** A script that stopped on this tick. The battle goes no further until it is changed. */
  get fault(): ScriptError | undefined {
    const { error } = this.#scripts;
    return error?.tick === this.tick ? error : undefined;
  }

  /** What the scripts drew and logged on this tick. */
  get notes(): readonly ScriptNotes[] {
    return this.#scripts.notesAt(this.tick);
  }

  /** Whether new ticks run users' code, which may make each one slow. */
  get scripted(): boolean {
    return this.#scripts.any;
  }

  /** The battle up to this tick. To open one, `restart`, then `seek` and `apply` each input. */
  get recording(): Recording {
    const { tick } = this;
    return { scene: this.#opening, inputs: this.#inputs.filter((it) => it.tick <= tick), tick };
  }

  step(ticks = 1): void {
    this.seek(this.tick + checkTicks('The number of ticks', ticks));
  }

  /** Goes no further back than `earliest`. Beyond `latest` it plays on, which takes longer. */
  seek(tick: number): void {
    const free = !this.#waiting && !this.scripted;
    this.#timeline.seek(Math.min(checkTicks('The tick', tick), free ? tick : this.latest));
    while (this.scripted && !this.#waiting && !this.#scripts.error && this.tick < tick) {
      this.#timeline.seek(this.tick + 1);
      this.#scripts.run();
    }
    this.#frame = undefined;
  }

  /** Back to tick 0, with no inputs and nothing learned. */
  restart(scene: Scene = this.scene): void {
    this.dispose();
    this.#timeline = new this.#core.Timeline(forCore(scene));
    this.#scripts = new Scripts(this.#core, this.#timeline, true);
    this.#opening = scene;
    this.#inputs = [];
    this.#frame = undefined;
    this.#branch = undefined;
    this.#startScripts();
  }

  /**
   * Acts at once on the running battle, where it can. A bot whose `start` changed is put there,
   * and one whose waypoint moved or is new heads for that one.
   */
  edit(scene: Scene): void {
    if (!canChangeLive(this.scene, scene)) this.restart(scene);
    else if (!isSame(this.scene, scene)) this.apply({ tick: this.tick, scene });
  }

  steer(bot: number, helm: Helm): void {
    this.apply({ tick: this.tick, bot, helm });
  }

  /** Applies an input of this tick. Whatever was played beyond it is abandoned. */
  apply(input: Input): void {
    const { tick, latest, scene } = this;
    if (tick < latest) {
      const end = Math.min(latest, tick + ghostLength);
      this.#branch = { tick, paths: scene.bots.map((_, bot) => this.path(bot, tick, end)) };
      this.#inputs = this.#inputs.filter((earlier) => earlier.tick <= tick);
    }
    if ('scene' in input) {
      this.#changeScene(scene, input.scene);
    } else {
      const centred = { point: { x: 0, y: 0 }, throttle: 0, turn: 0 };
      this.#timeline.steer(input.bot, { ...centred, ...input.helm });
    }
    this.#inputs.push(input);
    this.#frame = undefined;
    if (tick < latest) this.#branchScripts(scene);
    else if (this.#waiting?.on !== 'rerun') this.#startScripts();
  }

  /** x, y and speed for each tick from `from` to `to`, both included, as far as they are kept. */
  path(bot: number, from: number, to: number): Float32Array {
    return this.#timeline.path(bot, from, to);
  }

  /** A copy of a bot's gun, on a tick from `earliest` to `latest`. Delete it before any edit. */
  gunAt(tick: number, bot: number): Bindings.GunMoment {
    return this.#timeline.gunAt(tick, bot);
  }

  /** What has become, by this tick, of a bullet that was meant for `enemy`. Absent if none left. */
  bulletOf(bot: number, fireTick: number, enemy: number): 'fired' | 'hit' | undefined {
    const events = this.events(fireTick, Math.min(this.tick, fireTick + longestFlight)).filter(
      (event) => event.bot === bot && event.fireTick === fireTick,
    );
    if (events.some(({ kind, other }) => kind === 'hit' && other === enemy)) return 'hit';
    return events.some(({ kind }) => kind === 'shot') ? 'fired' : undefined;
  }

  /** Oldest first, with both ends included. */
  events(from: number, to: number): BattleEvent[] {
    return this.#timeline.events(from, to);
  }

  /**
   * For drawing a timeline: cuts `from`..`to` into equal slices. In each, bit n says whether it
   * holds an event of `eventKinds[n]`.
   */
  marks(from: number, to: number, slices: number): number[] {
    return this.#timeline.marks(from, to, slices);
  }

  /** The nearest event of these kinds before (-1) or after (1) this tick, among those played. */
  findEvent(direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined {
    return this.#timeline.findEvent(direction, [...kinds]);
  }

  dispose(): void {
    this.#waiting = undefined;
    this.#scripts.dispose();
    if (!this.#timeline.isDeleted()) this.#timeline.delete();
  }

  /** `work` is told whether a later change has made it needless. */
  #waitFor(on: 'load' | 'rerun', work: (wanted: () => boolean) => Promise<void>): void {
    const waiting = { on };
    const wanted = (): boolean => this.#waiting === waiting;
    this.#waiting = waiting;
    this.#waiting.done = work(wanted).then(() => (wanted() ? undefined : this.pending));
  }

  #startScripts(): void {
    const scripts = this.#scripts;
    this.#waiting = undefined;
    scripts.follow(this.scene);
    if (!scripts.waiting) return;
    this.#waitFor('load', async (wanted) => {
      await scripts.load();
      if (!wanted()) return;
      const { tick } = this;
      this.#waiting = undefined;
      this.seek(this.latest);
      scripts.run();
      this.seek(tick);
    });
  }

  #branchScripts(before: Scene): void {
    this.#scripts.abandonAfter(this.tick);
    const running = scriptsOf(before);
    if (!scriptsOf(this.scene).some((place) => running.some((it) => isSamePlace(it, place)))) {
      this.#startScripts();
      return;
    }
    const copy = new Session(this.#core, this.#opening);
    const takeOver = (): void => {
      const { tick } = this;
      [this.#timeline, copy.#timeline] = [copy.#timeline, this.#timeline];
      [this.#scripts, copy.#scripts] = [copy.#scripts, this.#scripts];
      this.#inputs = copy.#inputs;
      this.#waiting = undefined;
      this.seek(tick);
    };
    this.#waitFor('rerun', (wanted) =>
      rerun(copy, this.#inputs, wanted, takeOver).finally(() => copy.dispose()),
    );
  }

  #changeScene(from: Scene, to: Scene): void {
    const otherRules = from.rules !== to.rules;
    const placed = to.bots.flatMap(({ start }, bot) =>
      start && !isSameStart(from.bots[bot]?.start, start, otherRules) ? [bot] : [],
    );
    this.#timeline.edit(forCore(to), placed);
  }
}
