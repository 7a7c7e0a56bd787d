import type { Helm, Recording } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import { checkTicks } from './battle.ts';
import type { Frame } from './frame.ts';
import { type BattleView, Session } from './session.ts';

/** At speed 1, as in the game itself. */
const ticksPerSecond = 30;
/** A longer gap between frames, as from a hidden tab, is not caught up on. In milliseconds. */
const longestFrame = 150;
/** How long the core may run before the page gets a turn. In milliseconds. */
const workSlice = 12;
/** The clock is read once in so many ticks. */
const stride = 32;

export const speeds: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4, 16, Infinity];

/** Plays a session against the clock, and never holds up the page for long. */
export class Player {
  /** Absent until the core has loaded. */
  session: BattleView | undefined;
  speed = 1;
  /** The frame before the present one, while motion is being drawn between the two. */
  previous: Frame | undefined;
  /** The tick that a long seek is on its way to. */
  goal: number | undefined;
  readonly #changed: () => void;
  #playing = false;
  /** Of a tick, since the last whole one. */
  #fraction = 0;
  /** Counts seeks, so that a later one can call off an earlier one. */
  #journey = 0;
  /** Whether a rewind or a link may have cut a recorded drag short of its release. */
  #cutShort = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get playing(): boolean {
    return this.#playing;
  }

  set playing(playing: boolean) {
    if (playing && this.session?.tick === this.session?.end) this.session?.seek(0);
    this.#playing = playing;
    this.previous = undefined;
    this.#fraction = 1;
    this.#changed();
  }

  /** How far to draw things from `previous` to the present frame, from 0 to 1. */
  get blend(): number {
    return this.previous ? this.#fraction : 1;
  }

  /** Once the core has loaded, all but a long replay is done before this returns. */
  async open({ scene, inputs, tick }: Recording): Promise<void> {
    const journey = this.#depart();
    if (this.session) this.session.restart(scene);
    else if (!(await this.#createSession(scene, journey))) return;
    await this.#travel(journey, tick, inputs);
  }

  /** Pauses, and lands on that tick. */
  async seek(tick: number): Promise<void> {
    checkTicks('The tick', tick);
    this.playing = false;
    await this.#travel(this.#depart(), Math.min(tick, this.session?.end ?? tick), []);
  }

  /** Shows another battle, and hands back the one that was on show. */
  swap(session: BattleView | undefined): BattleView | undefined {
    const before = this.session;
    this.#depart();
    this.session = session;
    return before;
  }

  edit(scene: Scene): void {
    this.#depart();
    this.session?.edit(scene);
    void this.session?.pending?.then(this.#changed);
    this.#changed();
  }

  steer(bot: number, helm: Helm): void {
    this.goal = undefined;
    this.#journey++;
    this.#releaseHelms();
    this.session?.steer(bot, helm);
    void this.session?.pending?.then(this.#changed);
    this.#changed();
  }

  /** Gives up a long seek where it has got to. */
  stopSeeking(): void {
    this.#depart();
    this.#changed();
  }

  /** Plays the ticks that are due after so many milliseconds. */
  advance(elapsed: number): void {
    const { session } = this;
    if (!session || !this.#playing || this.goal !== undefined) return;
    if (session.fault || session.tick === session.end) this.playing = false;
    if (!this.#playing || session.pending) return;
    if (session.tick === session.latest) this.#releaseHelms();
    const time = Math.min(elapsed, longestFrame);
    if (this.speed === Infinity) {
      this.previous = undefined;
      // Where drawing is slow, a fixed slice would leave the core idle most of the time.
      this.#work(session, Infinity, Math.max(workSlice, time / 3));
      return;
    }
    this.#fraction += (time / 1000) * ticksPerSecond * this.speed;
    const due = Math.floor(this.#fraction);
    this.#fraction -= due;
    if (due === 0) return;
    this.#work(session, session.tick + due - 1, workSlice);
    this.previous = this.speed <= 4 ? session.frame : undefined;
    session.step();
  }

  dispose(): void {
    this.#depart();
    this.session?.dispose();
    this.session = undefined;
  }

  #depart(): number {
    this.previous = undefined;
    this.goal = undefined;
    return ++this.#journey;
  }

  #releaseHelms(): void {
    if (!this.#cutShort || !this.session) return;
    this.#cutShort = false;
    const helms = this.session.recording.inputs.filter((input) => 'helm' in input);
    for (const [bot, { mode }] of new Map(helms.map(({ bot, helm }) => [bot, helm]))) {
      if (mode !== 'off') this.session.steer(bot, { mode: 'off' });
    }
  }

  async #createSession(scene: Scene, journey: number): Promise<boolean> {
    const session = await Session.create(scene);
    if (journey === this.#journey) this.session = session;
    else session.dispose();
    return journey === this.#journey;
  }

  /** Plays towards `tick` for at most so many milliseconds, and says whether it can go no further. */
  #work(session: BattleView, tick: number, milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    const over = (): boolean =>
      session.tick >= Math.min(tick, session.end) || session.fault !== undefined;
    while (!over() && !session.pending && performance.now() < deadline) {
      session.step(Math.min(session.scripted ? 1 : stride, tick - session.tick));
    }
    return over() && !session.pending;
  }

  async #travel(journey: number, tick: number, inputs: Recording['inputs']): Promise<void> {
    const { session } = this;
    if (!session) return;
    this.#cutShort = true;
    if (inputs.length === 0) session.seek(Math.min(tick, session.latest));
    let deadline = performance.now() + 4 * workSlice;
    for (const input of [...inputs, undefined]) {
      const stop = input?.tick ?? tick;
      while (performance.now() > deadline || !this.#work(session, stop, workSlice)) {
        if (performance.now() <= deadline && !session.pending) continue;
        this.goal = tick;
        this.#changed();
        await (session.pending ?? new Promise((resume) => setTimeout(resume)));
        if (journey !== this.#journey) return;
        deadline = performance.now() + 4 * workSlice;
      }
      if (input?.tick === session.tick) session.apply(input);
    }
    this.goal = undefined;
    this.#changed();
  }
}
