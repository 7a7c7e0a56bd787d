import { batch, signal } from '@preact/signals-core';
import { type ManualControl, type Playthrough, playthroughOf } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import { checkTicks } from './battle.ts';
import type { BattleView } from './battle-view.ts';
import type { Frame } from './frame.ts';
import { Session } from './session.ts';
import { useSignalsFor } from './signals.ts';
import { ignoreAbort, runInSlices, type Work } from './slices.ts';

/** At speed 1, as in the game itself. */
export const ticksPerSecond = 30;
/** A longer gap between frames, as from a hidden tab, is not caught up on. In milliseconds. */
const longestFrame = 150;
/** How long the core may run in one frame. In milliseconds. */
const frameBudget = 12;
/** The clock is read once in so many ticks. */
const stride = 32;

export const speeds: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4, 16, Infinity];

const hasEnded = ({ tick, end, growing }: BattleView): boolean => tick === end && !growing;

/** Plays on in short strides, until that tick or until the battle can go no further. */
function* playTo(battle: BattleView, tick: number): Work<void> {
  const left = (): number => Math.min(tick, battle.end) - battle.tick;
  while (battle.pending || (left() > 0 && !battle.fault)) {
    if (!battle.pending) battle.step(Math.min(battle.runsCode ? 1 : stride, left()));
    yield battle.pending;
  }
}

/**
 * Plays a battle against the clock, and never holds up the page for long. A battle changes in
 * place, so two signals stand for it, and whatever reads it through the player depends on them.
 */
export class Player {
  speed = 1;
  /** The frame before the present one, while motion is being drawn between the two. */
  previous: Frame | undefined;
  /** The tick that a long seek is on its way to. */
  goal: number | undefined;
  /** A tick at which play pauses by itself, such as the end of a measured battle. */
  pauseAt: number | undefined;
  /** Replaced whenever the battle moves or changes. */
  readonly #moment = signal({});
  /** Replaced whenever ticks that were played may have become different ones. */
  readonly #history = signal({});
  #session: Session | undefined;
  #recorded: BattleView | undefined;
  /** The reader's battle, while there is no session to hold it. */
  #shelved: Playthrough;
  /** Where an opening that is under way will land. */
  #openingAt: number | undefined;
  #startControl = new AbortController();
  #seekControl = new AbortController();
  readonly #playing = signal(false);
  /** Of a tick, since the last whole one. */
  #fraction = 0;
  /** Whether a rewind or a link may have cut a recorded drag short of its release. */
  #cutShort = false;

  constructor(playthrough: Playthrough) {
    this.#shelved = playthrough;
    useSignalsFor(this, 'speed', 'goal', 'pauseAt');
  }

  /** The battle on show: a recorded one, or else the reader's. Absent until the core has loaded. */
  get session(): BattleView | undefined {
    void this.#moment.value;
    return this.#recorded ?? this.#session;
  }

  /** The same battle, for a derived value about a given tick: moving through time does not outdate it. */
  get history(): BattleView | undefined {
    void this.#history.value;
    return this.#recorded ?? this.#session;
  }

  /** The reader's own battle, whatever is on show. */
  get playthrough(): Playthrough & { latest: number } {
    void this.#moment.value;
    const playthrough = this.#session?.playthrough ?? this.#shelved;
    const tick = this.#openingAt ?? playthrough.tick;
    return { ...playthrough, tick, latest: playthrough.latest ?? tick };
  }

  /** Whether there are ticks beyond this one, which a change here would cut off. */
  get rewound(): boolean {
    void this.#moment.value;
    return this.#session !== undefined && this.#session.tick < this.#session.playthrough.latest;
  }

  /** Whether a long seek is under way, so that the present tick is only a glimpse. */
  get seeking(): boolean {
    return this.goal !== undefined;
  }

  get playing(): boolean {
    return this.#playing.value;
  }

  set playing(playing: boolean) {
    this.previous = undefined;
    this.#fraction = 1;
    batch(() => {
      if (playing && this.session && hasEnded(this.session)) this.session.seek(0);
      this.#playing.value = playing;
      this.moved();
    });
  }

  /** The tick at which play will pause by itself, in the battle on show. */
  get stopsAt(): number | undefined {
    return this.session === this.#recorded ? undefined : this.pauseAt;
  }

  /** How far to draw things from `previous` to the present frame, from 0 to 1. */
  get blend(): number {
    return this.previous ? this.#fraction : 1;
  }

  /** Call it when the battle on show has gone to another tick, or has grown. */
  moved(): void {
    this.#moment.value = {};
  }

  /** Call it when the battle on show has been changed in any other way. */
  changed(): void {
    batch(() => {
      this.#history.value = {};
      this.moved();
    });
  }

  /** Loads the core, and opens the battle that was waiting for it. */
  async start(): Promise<void> {
    if (this.#session) return;
    const { signal } = this.#startControl;
    const session = await Session.create(this.#shelved.scene);
    if (signal.aborted || this.#session) return session.dispose();
    this.#session = session;
    await this.open(this.#shelved);
  }

  /** Frees the battle. `start` brings it back. */
  stop(): void {
    this.#shelved = this.playthrough;
    this.#startControl.abort();
    this.#startControl = new AbortController();
    this.#change(() => {
      this.#callOffSeek();
      this.#session?.dispose();
      this.#session = undefined;
    });
  }

  /** Once the core has loaded, all but a long replay is done before this returns. */
  async open(playthrough: Playthrough): Promise<void> {
    await this.#change(() => {
      const session = this.#session;
      const signal = this.#callOffSeek();
      if (!session) {
        this.#shelved = playthrough;
        return undefined;
      }
      session.load(playthrough);
      this.#openingAt = playthrough.tick;
      return this.#travel(session, session.playthrough.latest, playthrough.tick, signal);
    });
  }

  /** Pauses, and lands on that tick. */
  async seek(tick: number): Promise<void> {
    checkTicks('The tick', tick);
    await batch(() => {
      this.playing = false;
      const { session } = this;
      if (!session) return undefined;
      const goal = Math.min(tick, session.end);
      return this.#travel(session, goal, goal, this.#callOffSeek());
    });
  }

  /** Gives up a long seek where it has got to. */
  stopSeeking(): void {
    this.#callOffSeek();
    this.moved();
  }

  /** Shows a recorded battle in place of the reader's own, or with none, that one again. */
  showRecorded(battle: BattleView | undefined): void {
    this.#change(() => {
      this.#callOffSeek();
      this.#recorded = battle;
    });
  }

  /** Acts on this tick, and cuts off what lies beyond it. */
  edit(scene: Scene): void {
    this.#input(() => {
      this.#callOffSeek();
      if (!this.#session) this.#shelved = playthroughOf(scene);
      this.#session?.edit(scene);
    });
  }

  /** Acts from the furthest tick played, and so cuts nothing. */
  editAtEnd(scene: Scene): void {
    this.#input(() => {
      if (!this.rewound) this.previous = undefined;
      if (!this.#session) this.#shelved = playthroughOf(scene);
      this.#session?.editAtEnd(scene);
    });
  }

  steer(bot: number, control: ManualControl): void {
    this.#input(() => {
      const { previous } = this;
      this.#callOffSeek();
      this.previous = previous;
      this.#releaseControls();
      this.#session?.steer(bot, control);
    });
  }

  /** Plays the ticks that are due after so many milliseconds. */
  advance(elapsed: number): void {
    const { session } = this;
    if (!session || !this.playing || this.seeking) return;
    if (session.fault || hasEnded(session)) this.playing = false;
    if (!this.playing || session.pending) return;
    if (!this.#recorded && !this.rewound) this.#releaseControls();
    const { stopsAt = -1 } = this;
    const { tick } = session;
    const limit = tick < stopsAt ? stopsAt : Infinity;
    this.#playFor(session, Math.min(elapsed, longestFrame), limit);
    if (session.tick !== tick) this.moved();
    if (session.tick === limit) this.playing = false;
  }

  #playFor(session: BattleView, time: number, limit: number): void {
    const playWithin = (tick: number, milliseconds: number): void => {
      const deadline = performance.now() + milliseconds;
      for (const wait of playTo(session, tick)) if (wait || performance.now() > deadline) break;
    };
    if (this.speed === Infinity) {
      this.previous = undefined;
      // Where drawing is slow, a fixed slice would leave the core idle most of the time.
      playWithin(limit, Math.max(frameBudget, time / 3));
      return;
    }
    this.#fraction += (time / 1000) * ticksPerSecond * this.speed;
    const due = Math.floor(this.#fraction);
    this.#fraction -= due;
    if (due === 0) return;
    playWithin(Math.min(session.tick + due, limit) - 1, frameBudget);
    this.previous = this.speed <= 4 ? session.frame : undefined;
    session.step();
  }

  /** Nothing hears of the change until it is whole. */
  #change<Result>(act: () => Result): Result {
    return batch(() => {
      const result = act();
      this.changed();
      return result;
    });
  }

  #input(act: () => void): void {
    this.#change(act);
    void this.#session?.pending?.then(() => this.changed());
  }

  /** @returns the signal for the next seek */
  #callOffSeek(): AbortSignal {
    this.previous = undefined;
    this.goal = undefined;
    this.#openingAt = undefined;
    this.#seekControl.abort();
    this.#seekControl = new AbortController();
    return this.#seekControl.signal;
  }

  #releaseControls(): void {
    const session = this.#session;
    if (!this.#cutShort || !session) return;
    this.#cutShort = false;
    const { inputs, tick } = session.playthrough;
    const steered = inputs.filter((input) => 'control' in input).filter((it) => it.tick <= tick);
    for (const [bot, { mode }] of new Map(steered.map(({ bot, control }) => [bot, control]))) {
      if (mode !== 'off') session.steer(bot, { mode: 'off' });
    }
  }

  /** Plays as far as `furthest`, and then lands on `tick`. */
  async #travel(
    battle: BattleView,
    furthest: number,
    tick: number,
    signal: AbortSignal,
  ): Promise<void> {
    this.#cutShort = true;
    const passing = (goal: number | undefined): void =>
      batch(() => {
        this.goal = goal;
        this.moved();
      });
    const onPause = (): void => passing(furthest);
    const arrive = (): void => {
      this.#openingAt = undefined;
      passing(undefined);
    };
    function* work(): Work<void> {
      battle.seek(Math.min(furthest, battle.latest));
      yield* playTo(battle, furthest);
      if (tick < battle.tick) battle.seek(tick);
      arrive();
    }
    await runInSlices(work(), { signal, onPause, milliseconds: 48 }).catch(ignoreAbort);
  }
}
