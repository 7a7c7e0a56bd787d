// Runs users' code, scripts and robots alike, once on each new tick. What it orders becomes an input
// of the core, so that playing the same ticks again needs no code.
import { isSame } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import { isSameProgram } from '../scene/sliders.ts';
import { ScriptFault, ScriptStall } from '../scripting/script.ts';
import type { Core } from './core.ts';
import {
  type PlayedByRobots,
  RobotError,
  type RobotOptions,
  type RobotPlace,
  Robots,
  robotsOf,
} from './robots.ts';
import {
  type PlayedByScripts,
  ScriptError,
  type ScriptPlace,
  Scripts,
  scriptsOf,
} from './scripts.ts';

export type Place = ScriptPlace | RobotPlace;

/** Why a battle cannot go on until its code is mended. */
export type ProgramError = ScriptError | RobotError;

export const programsOf = (scene: Scene): Place[] => [...robotsOf(scene), ...scriptsOf(scene)];

/**
 * Moving a slider that can change while it runs leaves a script the same. A robot's code never
 * changes during a battle.
 */
export function isSamePlace(a: Place, b: Place): boolean {
  if (a.bot !== b.bot || a.role !== b.role) return false;
  return a.role === 'robot' || b.role === 'robot' || isSameProgram(a.source, b.source);
}

/** Remembers, from one visit to the next, code that froze the page in spite of its budget. */
export interface FreezeGuard {
  /** The code is about to run. */
  running(source: string): void;
  neverReturned(source: string): Promise<boolean>;
}

let guard: FreezeGuard | undefined;

/** For a page that opens its last scene by itself. */
export function guardPrograms(given: FreezeGuard | undefined): void {
  guard = given;
}

const neverReturned =
  'it was not started, because the page stopped answering the last time that it ran. Your code is kept. Mend it, or reload the page to run it as it is';

const isStall = (error: ProgramError | undefined): error is ScriptError =>
  error instanceof ScriptError && error.fault instanceof ScriptStall;

/** Whether it took a while to find out, and would again. */
const isSlow = (error: ProgramError | undefined): boolean =>
  isStall(error) || error instanceof RobotError;

/** By the last change before them, so that playing a battle again need not wait for them again. */
const knownStalls = new WeakMap<object, ScriptError[]>();

interface Running {
  /**
   * Reads the present tick from the core, and gives its orders.
   * @throws a ScriptFault. A robot's fault costs only that robot, and so is not thrown.
   */
  turn(source: string): void;
  dispose(): void;
}

interface Slot {
  place: Place;
  /** The tick on which it began. */
  since: number;
  /** The last tick that it was run on. */
  seen?: number;
  running?: Running;
  error?: ProgramError;
}

export class Programs {
  readonly scripts: Scripts;
  readonly robots: Robots;
  readonly #played: PlayedByScripts;
  #loading = Promise.resolve();
  #scene: Scene | undefined;
  #lastChange: object = {};
  #slots: Slot[] = [];

  constructor(core: Core, played: PlayedByScripts & PlayedByRobots, options: RobotOptions = {}) {
    this.#played = played;
    this.scripts = new Scripts(core, played, options.watched ?? false);
    this.robots = new Robots(core, played, {
      ...options,
      onListing: (bot, call) => this.scripts.noteListing(bot, call),
    });
  }

  get any(): boolean {
    return this.#slots.length > 0;
  }

  get error(): ProgramError | undefined {
    return this.#slots.find((slot) => slot.error)?.error;
  }

  /** Whether some program has still to `load`, or to `run` on this tick. */
  get waiting(): boolean {
    const tick = this.#played.tick();
    return !this.#stalled && this.#slots.some(({ seen, error }) => seen !== tick && !error);
  }

  /** The others then wait until it is mended: twenty copies of it would take twenty times as long. */
  get #stalled(): boolean {
    return this.#slots.some(({ error }) => isSlow(error));
  }

  /**
   * Follows a change made on the present tick. A program whose code is unchanged keeps its state,
   * unless it began on this very tick: starting takes a while, and must not race the reader's edits.
   * @param change the same object whenever the battle up to here is the same
   */
  follow(scene: Scene, change: object = {}): void {
    const since = this.#played.tick();
    const before = this.#slots;
    this.#scene = scene;
    this.#lastChange = change;
    // Nor does one that stalled start again, or each step of a drag would wait for it.
    const goesOn = (slot: Slot): boolean => slot.since < since || isSlow(slot.error);
    this.#slots = programsOf(scene).map((place) => {
      const kept = before.find((slot) => isSamePlace(slot.place, place) && goesOn(slot));
      // A slider may be what mends a script that has stopped.
      const mended = kept?.error && kept.place.source !== place.source;
      return kept && !mended ? Object.assign(kept, { place }) : { place, since };
    });
    for (const slot of before) if (!this.#slots.includes(slot)) slot.running?.dispose();
    const older = this.#slots.filter((slot) => slot.since < since);
    this.scripts.keepNotesOf(older.map(({ place }) => place));
  }

  /** Loads the programs that are waiting. `run` then gives them their first tick. */
  load(): Promise<void> {
    // One at a time, so that a second call cannot start a program again.
    this.#loading = this.#loading.then(() => this.#loadEach());
    return this.#loading;
  }

  async #loadEach(): Promise<void> {
    for (;;) {
      const slot = this.#slots.find(({ running, error }) => !running && !error);
      if (!slot || !this.#scene || this.#stalled) return;
      try {
        slot.running = await this.#start(slot, this.#scene);
        if (!this.#slots.includes(slot)) slot.running.dispose();
      } catch (error) {
        this.#fail(slot, error as Error, slot.since);
      }
    }
  }

  async #start(slot: Slot, scene: Scene): Promise<Running> {
    const { place, since } = slot;
    if (await guard?.neverReturned(place.source)) throw new ScriptFault(neverReturned);
    // A robot runs none of its code until its first turn.
    if (place.role === 'robot') return this.robots.start(place, scene);
    this.#beforeRunning(place, since);
    return this.scripts.start(place, scene);
  }

  /**
   * Runs each loaded program that has not yet seen the present tick.
   * @param milliseconds once robots have taken so long, the rest are left `waiting`
   */
  run(milliseconds = Infinity): void {
    const deadline = milliseconds === Infinity ? undefined : performance.now() + milliseconds;
    const tick = this.#played.tick();
    for (const slot of this.#slots) {
      const { place, running } = slot;
      if (!running || slot.error || slot.seen === tick) continue;
      if (this.#stalled) break;
      slot.seen = tick;
      try {
        this.#beforeRunning(place, tick);
        running.turn(place.source);
      } catch (fault) {
        if (!(fault instanceof ScriptFault) || place.role === 'robot') throw fault;
        this.#fail(slot, fault, tick);
        this.scripts.stopped(place, fault);
      }
      if (deadline && place.role === 'robot' && performance.now() > deadline) break;
    }
  }

  /** For a branch: the ticks after this one are abandoned, and so is all that the programs knew. */
  abandonAfter(tick: number): void {
    this.dispose();
    this.scripts.abandonAfter(tick);
  }

  dispose(): void {
    for (const { running } of this.#slots.splice(0)) running?.dispose();
  }

  #fail(slot: Slot, cause: Error, tick: number): void {
    if (!this.#scene) return;
    const { place } = slot;
    slot.error =
      place.role === 'robot'
        ? new RobotError(this.#scene, place.bot, cause)
        : new ScriptError(this.#scene, place, tick, cause);
    if (!isStall(slot.error)) return;
    const others = knownStalls.get(this.#lastChange)?.filter((it) => it.fault !== cause) ?? [];
    knownStalls.set(this.#lastChange, [...others, slot.error]);
  }

  /** @throws the stall that it came to when this tick was last played */
  #beforeRunning(place: Place, tick: number): void {
    for (const known of knownStalls.get(this.#lastChange) ?? []) {
      if (known.tick === tick && isSame(known.place, place)) throw known.fault;
    }
    guard?.running(place.source);
  }
}
