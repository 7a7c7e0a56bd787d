import type { RobotColors } from '../robots/instance.ts';
import { longestFlight } from '../scene/limits.ts';
import {
  type Branch,
  canChangeLive,
  type Input,
  isSame,
  type ManualControl,
  type Playthrough,
  placedBots,
  sceneAt,
} from '../scene/playthrough.ts';
import { roundsOf, type Scene } from '../scene/schema.ts';
import { checkTicks, forCore, toState, toSummary } from './battle.ts';
import type { BattleView, Forecast } from './battle-view.ts';
import { type Bindings, type Core, loadCore } from './core.ts';
import { type Diagnosis, subjectIn } from './diagnosis.ts';
import type { DodgeReport } from './dodge-report.ts';
import type { BattleEvent, EventKind, Frame } from './frame.ts';
import { isSamePlace, type ProgramError, Programs, programsOf } from './programs.ts';
import type { RobotOutput } from './robot-output.ts';
import { type Building, hasRobots, type RobotOptions } from './robots.ts';
import type { ScriptNotes } from './scripts.ts';
import { ignoreAbort, runInSlices, type Work } from './slices.ts';
import type { RobotFault, State, Summary } from './state.ts';

/** How much of an abandoned future stays on show, in ticks. */
const branchLength = 400;

/** A robot may take a second over one turn. After so many milliseconds, the page gets a turn too. */
const longestTurns = 200;

interface Wait {
  on: 'load' | 'turns' | 'rerun';
  control: AbortController;
  done?: Promise<void>;
}

/** A battle that a reader watches, changes and rewinds. */
export class Session implements BattleView {
  readonly #core: Core;
  #timeline: Bindings.Timeline;
  #opening: Scene;
  /** Replaced and never changed, so that a playthrough stays as it was taken. */
  #inputs: readonly Input[] = [];
  /** How many of the inputs the timeline has. It gets the rest as play reaches them. */
  #applied = 0;
  /** How far a loaded playthrough had been played. */
  #recordedTo = 0;
  /** The tick on which the last round ended, unless an edit has since cut that off. */
  #lastTick: number | undefined;
  #frame: Frame | undefined;
  #branch: Branch | undefined;
  #programs: Programs;
  #waiting: Wait | undefined;

  /** It does not wait for robots, which take a while to build, so that the page can show how far they are. */
  static async create(
    scene: Scene,
    options?: Pick<RobotOptions, 'built' | 'standIn'>,
  ): Promise<Session> {
    const session = new Session(await loadCore(), scene, options);
    if (!hasRobots(scene)) await session.pending;
    return session;
  }

  private constructor(core: Core, scene: Scene, options?: RobotOptions) {
    this.#core = core;
    this.#opening = scene;
    this.#timeline = new core.Timeline(forCore(scene));
    this.#programs = new Programs(core, this.#timeline, { ...options, watched: true });
    this.#startPrograms();
  }

  get scene(): Scene {
    const ahead = this.#applied < this.#inputs.length;
    const inputs = ahead ? this.#inputs.slice(0, this.#applied) : this.#inputs;
    return sceneAt({ scene: this.#opening, inputs }, this.tick);
  }

  get tick(): number {
    return this.#timeline.tick();
  }

  get earliest(): number {
    return this.#timeline.earliest();
  }

  get latest(): number {
    return this.#timeline.latest();
  }

  /** Nobody knows how long a battle of so many rounds is until it has been played. */
  get end(): number {
    return this.latest === this.#lastTick ? this.latest : Infinity;
  }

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

  get pending(): Promise<void> | undefined {
    return this.#waiting?.done;
  }

  get fault(): ProgramError | undefined {
    const { error } = this.#programs;
    return error?.tick === this.tick ? error : undefined;
  }

  get notes(): readonly ScriptNotes[] {
    return this.#programs.scripts.notesAt(this.tick);
  }

  get building(): Building | undefined {
    return this.#programs.robots.building.value;
  }

  get robotFaults(): readonly RobotFault[] {
    return this.#programs.robots.faults.filter(({ tick }) => tick <= this.tick);
  }

  robotOutput(bot: number): RobotOutput | undefined {
    return this.#programs.robots.outputOf(bot, this.tick);
  }

  robotColors(bot: number): RobotColors | undefined {
    return this.#programs.robots.colorsOf(bot, this.tick);
  }

  get runsCode(): boolean {
    return this.#programs.any;
  }

  /** The whole battle, with what lies beyond this tick. */
  get playthrough(): Playthrough & { latest: number } {
    const latest = Math.max(this.latest, this.#recordedTo);
    const { tick, branch } = this;
    return { scene: this.#opening, inputs: this.#inputs, tick, latest, branch };
  }

  step(ticks = 1): void {
    this.seek(this.tick + checkTicks('The number of ticks', ticks));
  }

  seek(tick: number): void {
    this.#timeline.seek(Math.min(checkTicks('The tick', tick), this.latest));
    this.#applyDue();
    const rounds = roundsOf(this.#opening);
    while (this.tick < Math.min(tick, this.end) && !this.#waiting && !this.#programs.error) {
      const nextInput = this.#inputs[this.#applied]?.tick ?? tick;
      this.#timeline.seek(this.runsCode || rounds ? this.tick + 1 : Math.min(tick, nextInput));
      this.#lastTick = rounds && this.#timeline.roundsEnded() >= rounds ? this.tick : undefined;
      this.#runPrograms();
      this.#applyDue();
    }
    this.#frame = undefined;
  }

  /** Back to tick 0, with no inputs and nothing learned. */
  restart(scene: Scene = this.scene): void {
    this.dispose();
    this.#timeline = new this.#core.Timeline(forCore(scene));
    this.#programs = new Programs(this.#core, this.#timeline, { watched: true });
    this.#opening = scene;
    this.#inputs = [];
    this.#applied = 0;
    this.#recordedTo = 0;
    this.#lastTick = undefined;
    this.#frame = undefined;
    this.#branch = undefined;
    this.#startPrograms();
  }

  /** Becomes that battle, keeping the ticks that the two have in common. `seek` plays the rest. */
  load({ scene, inputs, tick, latest = tick, branch }: Playthrough): void {
    const lastCommon = Math.min(latest, this.#firstDifference(inputs) - 1);
    const rewinds = lastCommon < this.latest;
    // Scripts and robots have no snapshots, so each has to see its battle from the start.
    const runsCode = programsOf(sceneAt({ scene, inputs }, lastCommon)).length > 0;
    const reachable = lastCommon > this.earliest && !(rewinds && runsCode) && !this.#waiting;
    if (scene !== this.#opening || !reachable) {
      this.restart(scene);
    } else if (rewinds) {
      this.#timeline.seek(lastCommon);
      this.#timeline.cut();
      this.#programs.abandonAfter(lastCommon);
      this.#applied = this.#inputs.findLastIndex((input) => input.tick <= lastCommon) + 1;
    }
    this.#inputs = inputs;
    this.#recordedTo = Math.max(latest, inputs.at(-1)?.tick ?? 0);
    this.#branch = branch;
    this.#frame = undefined;
  }

  /**
   * Acts on this tick, where it can, and cuts off what lies beyond. A bot whose `start` changed is
   * put there, and one whose waypoint moved or is new heads for that one.
   */
  edit(scene: Scene): void {
    const last = sceneAt(this.playthrough);
    if (!canChangeLive(last, scene)) this.restart(scene);
    else if (!isSame(this.scene, scene) || !isSame(last, scene)) {
      this.apply({ tick: this.tick, scene, placed: placedBots(last, scene) });
    }
  }

  /** Acts from the furthest tick played, and so cuts nothing. It moves no bot. */
  editAtEnd(scene: Scene): void {
    const input = { tick: this.playthrough.latest, scene, placed: [] };
    if (input.tick === this.tick) this.apply(input);
    else this.#inputs = [...this.#inputs, input];
  }

  /** Acts on this tick. The newest settings outlast the future that it cuts off. */
  steer(bot: number, control: ManualControl): void {
    this.edit(sceneAt(this.playthrough));
    this.apply({ tick: this.tick, bot, control });
  }

  /** Applies an input of this tick. Whatever lies beyond it is abandoned. */
  apply(input: Input): void {
    const { tick, latest, scene } = this;
    if (tick < latest) {
      const end = Math.min(latest, tick + branchLength);
      this.#branch = { tick, paths: scene.bots.map((_, bot) => this.path(bot, tick, end)) };
    }
    this.#inputs = [...this.#inputs.filter((earlier) => earlier.tick <= tick), input];
    this.#applied = Math.min(this.#applied, this.#inputs.length - 1);
    this.#recordedTo = tick;
    // As in a replay, it comes after every program has seen the tick.
    if (tick === latest && this.#waiting?.on === 'turns') return;
    while (this.#applied < this.#inputs.length) this.#applyNext();
    if (tick < latest) this.#branchPrograms(scene);
    else if (this.#waiting?.on !== 'rerun') this.#startPrograms();
  }

  path(bot: number, from: number, to: number): Float32Array {
    return this.#timeline.path(bot, from, to);
  }

  energies(bot: number, from: number, to: number): Float32Array {
    return this.#timeline.energies(bot, from, to);
  }

  gunAt(tick: number, bot: number, tried?: Scene): Bindings.GunSnapshot {
    return this.#timeline.gunAt(tick, bot, tried && forCore(tried));
  }

  dodgeAt(tick: number, bot: number): DodgeReport | undefined {
    return this.#timeline.dodgeAt(tick, bot);
  }

  forecast(bot: number, waypoint: number, mostTicks: number): Forecast {
    return this.#timeline.forecast(bot, waypoint, mostTicks);
  }

  bulletOf(bot: number, fireTick: number, enemy: number): 'fired' | 'hit' | undefined {
    const events = this.events(fireTick, Math.min(this.tick, fireTick + longestFlight)).filter(
      (event) => event.bot === bot && event.fireTick === fireTick,
    );
    if (events.some(({ kind, other }) => kind === 'hit' && other === enemy)) return 'hit';
    return events.some(({ kind }) => kind === 'shot') ? 'fired' : undefined;
  }

  events(from: number, to: number): BattleEvent[] {
    return this.#timeline.events(from, to);
  }

  marks(from: number, to: number, slices: number): number[] {
    return this.#timeline.marks(from, to, slices);
  }

  findEvent(direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined {
    return this.#timeline.findEvent(this.tick, direction, [...kinds]);
  }

  diagnose(bot: number, from = 0): Diagnosis {
    return this.#timeline.diagnose(subjectIn(this.scene, bot, from));
  }

  dispose(): void {
    this.#stopWaiting();
    this.#programs.dispose();
    if (!this.#timeline.isDeleted()) this.#timeline.delete();
  }

  /** The first tick on which those inputs are not the ones that were played. */
  #firstDifference(inputs: readonly Input[]): number {
    const played = this.#inputs.slice(0, this.#applied);
    const index = played.findIndex((input, at) => input !== inputs[at]);
    const common = index < 0 ? played.length : index;
    return Math.min(played[common]?.tick ?? Infinity, inputs[common]?.tick ?? Infinity);
  }

  #applyDue(): void {
    const isDue = (): boolean => this.#inputs[this.#applied]?.tick === this.tick;
    while (!this.#waiting && isDue()) {
      this.#applyNext();
      // On tick 0 each input would start every program again, and only the last start counts.
      if (this.tick > 0 || !isDue()) this.#startPrograms();
    }
  }

  #applyNext(): void {
    const input = this.#inputs[this.#applied++];
    if (!input) return;
    if ('scene' in input) {
      this.#timeline.edit(forCore(input.scene), [...input.placed]);
    } else {
      const centred = { point: { x: 0, y: 0 }, throttle: 0, turn: 0 };
      this.#timeline.steer(input.bot, { ...centred, ...input.control });
    }
    this.#frame = undefined;
  }

  #stopWaiting(): void {
    this.#waiting?.control.abort();
    this.#waiting = undefined;
  }

  /** The signal is aborted if a later change makes the work needless. */
  #waitFor(on: Wait['on'], work: (signal: AbortSignal) => Promise<void>): void {
    this.#stopWaiting();
    const waiting: Wait = { on, control: new AbortController() };
    this.#waiting = waiting;
    // The work begins later, so that it cannot be over before there is a promise for it.
    waiting.done = Promise.resolve(waiting.control.signal)
      .then(work)
      .catch(ignoreAbort)
      .then(() => this.pending);
  }

  #startPrograms(): void {
    const programs = this.#programs;
    this.#stopWaiting();
    programs.follow(this.scene, this.#inputs[this.#applied - 1] ?? this.#opening);
    if (programs.waiting) this.#runProgramsAfter('load', () => programs.load());
  }

  #runPrograms(): void {
    this.#programs.run(longestTurns);
    if (!this.#programs.waiting) return;
    this.#runProgramsAfter('turns', () => new Promise((resume) => setTimeout(resume)));
  }

  #runProgramsAfter(on: Wait['on'], ready: () => Promise<void>): void {
    this.#waitFor(on, async (signal) => {
      await ready();
      signal.throwIfAborted();
      const { tick } = this;
      this.#waiting = undefined;
      this.#timeline.seek(this.latest);
      this.#runPrograms();
      this.seek(tick);
    });
  }

  #branchPrograms(before: Scene): void {
    this.#programs.abandonAfter(this.tick);
    const running = programsOf(before);
    if (programsOf(this.scene).some((place) => running.some((it) => isSamePlace(it, place)))) {
      this.#waitFor('rerun', (signal) => runInSlices(this.#rerun(), { signal, milliseconds: 24 }));
    } else {
      this.#startPrograms();
    }
  }

  /** Plays a copy up to the branch and takes its place: the only way to a program's earlier state. */
  *#rerun(): Work<void> {
    const copy = new Session(this.#core, this.#opening);
    try {
      while (copy.pending || (copy.tick < this.latest && !copy.fault) || copy.#lacks(this)) {
        copy.#inputs = this.#inputs;
        copy.seek(Math.min(copy.tick + 1, this.latest));
        yield copy.pending;
      }
      const { tick } = this;
      [this.#timeline, copy.#timeline] = [copy.#timeline, this.#timeline];
      [this.#programs, copy.#programs] = [copy.#programs, this.#programs];
      this.#applied = copy.#applied;
      this.#waiting = undefined;
      this.seek(tick);
    } finally {
      copy.dispose();
    }
  }

  /** Whether the other has an input for this tick that is still to be applied here. */
  #lacks(other: Session): boolean {
    return other.#inputs[this.#applied]?.tick === this.tick;
  }
}
