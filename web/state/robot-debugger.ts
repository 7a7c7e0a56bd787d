// Keeps the debugger on the tick that is on show, for as long as somebody is looking.
import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { BattleView } from '../engine/battle-view.ts';
import { RobotReplay } from '../engine/robot-replay.ts';
import { runInSlices } from '../engine/slices.ts';
import { buildForDebugger, sourcePaints } from '../robots/debug/build.ts';
import type { Moment, Order, OrderKind } from '../robots/debug/moment.ts';
import type { DebuggableRobot } from '../robots/debug/traced-robot.ts';
import type { Input } from '../scene/playthrough.ts';
import type { Robot } from '../scene/robot.ts';
import type { Scene } from '../scene/schema.ts';
import { perReader } from './per-reader.ts';
import type { Uses } from './reader-state.ts';
import { paintingOf } from './robot-painting.ts';
import { isDebugging, writtenBot } from './written-robot.ts';

export type DebuggerState = Uses<'doc' | 'battle' | 'player' | 'view'>;

/** While a slow robot plays, the debugger may be so many ticks behind. */
const mostLag = 3;
/** In milliseconds. A frame has 16, and the battle itself must play too. */
const slice = 8;

/** That clock counts the robot's steps, and Java's own classes may spend a few of them at another time. */
const playsDifferently =
  'Its copy of the robot plays differently. That can happen if the robot uses System.nanoTime().';

/** One robot in one battle. */
interface Subject {
  scene: Scene;
  bot: number;
  robot: Robot;
  building?: Promise<DebuggableRobot>;
  replay?: RobotReplay;
}

interface Task {
  tick: number;
  inputs: readonly Input[];
  control: AbortController;
  done?: Promise<unknown>;
}

export class RobotDebugger {
  readonly showsPaint = signal(true);
  readonly built = signal<DebuggableRobot>();
  /** The last that was reached. It lags while the copy of the battle catches up. */
  readonly moment = signal<Moment>();
  /** Why it cannot show this battle. */
  readonly failure = signal<string>();
  /** Only its source can tell before it is built. */
  readonly #sourcePaints = signal(false);
  readonly #state: DebuggerState;
  #subject: Subject | undefined;
  #task: Task | undefined;

  constructor(state: DebuggerState) {
    this.#state = state;
  }

  /** The moment of the tick on show, once it is known. */
  get present(): Moment | undefined {
    const moment = this.moment.value;
    const { session, playing } = this.#state.player;
    const lag = moment && session ? session.tick - moment.tick : -1;
    return lag >= 0 && lag <= (playing ? mostLag : 0) ? moment : undefined;
  }

  /** If it happens to be kept. */
  momentAt(tick: number): Moment | undefined {
    return this.#subject?.replay?.momentAt(tick);
  }

  start(): void {
    const { player } = this.#state;
    effect(() => {
      const bot = writtenBot(this.#state);
      const { session, seeking, playthrough } = player;
      const subject = untracked(() => this.#choose(playthrough.scene, session && bot));
      const paints = this.built.value?.paints ?? this.#sourcePaints.value;
      const isWanted = isDebugging(this.#state) || (this.showsPaint.value && paints);
      untracked(() => {
        const isReady = session && !seeking && !session.pending && !session.fault;
        if (subject && isWanted && isReady) this.#follow(subject, session, playthrough.inputs);
        else this.#stop();
      });
    });
    effect(() => {
      paintingOf(this.#state).value = this.showsPaint.value ? this.present?.painting : undefined;
    });
  }

  /**
   * Opens the debugger on that tick, and gives the order that led to what the tick shows.
   * @param kinds those to look for, the likeliest first
   */
  async goToCause(tick: number, kinds: readonly OrderKind[]): Promise<Order | undefined> {
    const { view, player } = this.#state;
    await batch(() => {
      view.update({ underCode: 'debug' });
      return player.seek(tick);
    });
    await this.#task?.done;
    const moment = this.present;
    if (moment?.tick !== tick) return undefined;
    // A shot is known by the tick on which it was ordered.
    const shots = moment.orders.filter(({ kind }) => kind === 'fire');
    const orders = [...shots, ...moment.earlierOrders, ...moment.orders];
    return kinds.flatMap((kind) => orders.find((it) => it.kind === kind) ?? [])[0];
  }

  /**
   * Goes to the nearest tick, among those played, on which that line of `Symbols` ran.
   * @returns whether there is one, or nothing if the reader has moved on meanwhile
   */
  async goToRun(line: number, direction: -1 | 1): Promise<boolean | undefined> {
    const { player } = this.#state;
    player.playing = false;
    const task = this.#task;
    await task?.done;
    const { session } = player;
    const replay = this.#subject?.replay;
    if (!task || task !== this.#task || !session || !replay) return undefined;
    const last = direction > 0 ? session.latest : session.earliest;
    const { signal } = task.control;
    const search = runInSlices(replay.find(line, task.tick, last), { signal });
    task.done = search.catch((error) => this.#fail(error, signal));
    const found = await task.done;
    if (signal.aborted) return undefined;
    if (typeof found === 'number') await player.seek(found);
    return found !== undefined;
  }

  #choose(scene: Scene, bot: number | undefined): Subject | undefined {
    const before = this.#subject;
    if (before ? before.scene === scene && before.bot === bot : bot === undefined) return before;
    this.#stop();
    before?.replay?.dispose();
    this.built.value = this.moment.value = this.failure.value = undefined;
    const robot = scene.bots[bot ?? -1]?.robot;
    this.#sourcePaints.value = false;
    this.#subject = robot && bot !== undefined ? { scene, bot, robot } : undefined;
    if (this.#subject) void this.#lookForPainting(this.#subject);
    return this.#subject;
  }

  async #lookForPainting(subject: Subject): Promise<void> {
    // The battle itself tells of a sample that cannot be fetched.
    const paints = await sourcePaints(subject.robot).catch(() => false);
    if (subject === this.#subject) this.#sourcePaints.value = paints;
  }

  #stop(): void {
    this.#task?.control.abort();
    this.#task = undefined;
  }

  #follow(subject: Subject, session: BattleView, inputs: readonly Input[]): void {
    const { tick } = session;
    if (this.failure.value || (this.#task?.tick === tick && this.#task.inputs === inputs)) return;
    this.#stop();
    const task: Task = { tick, inputs, control: new AbortController() };
    this.#task = task;
    const { signal } = task.control;
    task.done = this.#reach(subject, session, task).catch((error) => this.#fail(error, signal));
  }

  /** Once the robot is built, a near tick is reached before this returns, and so within the frame. */
  async #reach(subject: Subject, session: BattleView, task: Task): Promise<void> {
    const { tick, inputs } = task;
    const { signal } = task.control;
    if (!subject.replay) {
      subject.building ??= buildForDebugger(subject.robot);
      const built = await subject.building;
      signal.throwIfAborted();
      subject.replay = new RobotReplay(subject.scene, subject.bot, built);
      this.built.value = built;
    }
    const { replay } = subject;
    const { moment } = this;
    replay.follow(inputs);
    if (moment.value !== replay.momentAt(moment.value?.tick ?? -1)) moment.value = undefined;
    function* work() {
      const reached = yield* replay.reach(tick);
      if (!replay.agreesWith(session)) throw new Error(playsDifferently);
      moment.value = reached;
    }
    await runInSlices(work(), { signal, milliseconds: slice });
  }

  #fail(error: Error, { aborted }: AbortSignal): undefined {
    if (aborted) return;
    this.moment.value = undefined;
    this.failure.value = error.message;
  }
}

export const debuggerOf = perReader((state: DebuggerState) => {
  const made = new RobotDebugger(state);
  // It is first asked for while the page is drawn, and drawing changes no state.
  queueMicrotask(() => made.start());
  return made;
});
