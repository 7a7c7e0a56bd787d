// Runs a battle's scripts once on each new tick, and hands their orders to the core.
import { loadPart } from '../files/own-parts.ts';
import { isSame } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import { isSameProgram } from '../scene/sliders.ts';
import {
  type Notes,
  type Output,
  type Role,
  roles,
  type Script,
  ScriptFault,
  ScriptStall,
} from '../scripting/script.ts';
import type { Bindings, Core } from './core.ts';

type Played = Pick<
  Bindings.Battle,
  'tick' | 'facts' | 'orderDrive' | 'orderGoTo' | 'orderAim' | 'orderNothing' | 'orderRadar'
>;

export interface ScriptPlace {
  bot: number;
  role: Role;
  source: string;
}

export type ScriptNotes = Notes & Omit<ScriptPlace, 'source'>;

/** A script has stopped, and its battle cannot go on until it is mended. */
export class ScriptError extends Error {
  override name = 'ScriptError';
  readonly place: ScriptPlace;
  readonly tick: number;
  readonly fault: ScriptFault;

  constructor(scene: Scene, place: ScriptPlace, tick: number, fault: ScriptFault) {
    const line = fault.line === undefined ? '' : ` at line ${fault.line}`;
    const whose = `${scene.bots[place.bot]?.name}’s ${place.role} script`;
    super(`${whose} stopped${line}, on tick ${tick}: ${fault.message.replace(/[^.?!]$/, '$&.')}`);
    this.place = place;
    this.tick = tick;
    this.fault = fault;
  }
}

/** Each bot's movement comes before its gun, which is told where the bot will be. */
export function scriptsOf({ bots }: Scene): ScriptPlace[] {
  return bots.flatMap((settings, bot) =>
    roles.flatMap((role) =>
      settings[role].type === 'script' ? [{ bot, role, source: settings[role].source }] : [],
    ),
  );
}

/** Moving a slider that can change while it runs leaves a script the same. */
export const isSamePlace = (a: ScriptPlace, b: ScriptPlace): boolean =>
  a.bot === b.bot && a.role === b.role && isSameProgram(a.source, b.source);

/** Remembers, from one visit to the next, a script that froze the page in spite of its budget. */
export interface ScriptGuard {
  /** The script is about to run. */
  running(source: string): void;
  neverReturned(source: string): Promise<boolean>;
}

let guard: ScriptGuard | undefined;

/** For a page that opens its last scene by itself. */
export function guardScripts(given: ScriptGuard | undefined): void {
  guard = given;
}

const neverReturned =
  'it was not started, because the page stopped answering the last time that it ran. Your code is kept. Mend it, or reload the page to run it as it is';

/** By the last change before them, so that playing a battle again need not wait for them again. */
const knownStalls = new WeakMap<object, ScriptError[]>();

interface Slot {
  place: ScriptPlace;
  /** The tick on which it began. */
  since: number;
  /** The last tick that it was run on. */
  seen?: number;
  radarTurn?: number | undefined;
  script?: Script;
  error?: ScriptError;
}

/** The notes of this many ticks and shapes together are kept. Then the oldest go. */
const mostNoted = 1_000_000;
const weightOf = (notes: readonly Notes[]): number =>
  notes.reduce((sum, { lines, log }) => sum + 16 + lines.length / 4 + 20 * log.length, 0);

export class Scripts {
  readonly #core: Core;
  readonly #played: Played;
  readonly #noted: Map<number, ScriptNotes[]> | undefined;
  #notedWeight = 0;
  #loading = Promise.resolve();
  #scene: Scene | undefined;
  #lastChange: object = {};
  #slots: Slot[] = [];

  /** @param keepsNotes a battle that nobody watches has no use for drawings */
  constructor(core: Core, played: Played, keepsNotes: boolean) {
    this.#core = core;
    this.#played = played;
    this.#noted = keepsNotes ? new Map() : undefined;
  }

  get any(): boolean {
    return this.#slots.length > 0;
  }

  get error(): ScriptError | undefined {
    return this.#slots.find((slot) => slot.error)?.error;
  }

  /** Whether some script has still to `load`, or to `run` on this tick. */
  get waiting(): boolean {
    const tick = this.#played.tick();
    return !this.#stalled && this.#slots.some(({ seen, error }) => seen !== tick && !error);
  }

  /** The others then wait until it is mended: twenty copies of it would take twenty times as long. */
  get #stalled(): boolean {
    return this.#slots.some(({ error }) => error?.fault instanceof ScriptStall);
  }

  notesAt(tick: number): readonly ScriptNotes[] {
    return this.#noted?.get(tick) ?? [];
  }

  /**
   * Follows a change made on the present tick. A script whose code is unchanged keeps its state,
   * unless it began on this very tick: starting takes a while, and must not race the reader's edits.
   * @param change the same object whenever the battle up to here is the same
   */
  follow(scene: Scene, change: object = {}): void {
    const since = this.#played.tick();
    const before = this.#slots;
    this.#scene = scene;
    this.#lastChange = change;
    // Nor does one that stalled start again, or each step of a drag would wait for it.
    const goesOn = (slot: Slot): boolean =>
      slot.since < since || slot.error?.fault instanceof ScriptStall;
    this.#slots = scriptsOf(scene).map((place) => {
      const kept = before.find((slot) => isSamePlace(slot.place, place) && goesOn(slot));
      // A slider may be what mends a script that has stopped.
      const mended = kept?.error && kept.place.source !== place.source;
      return kept && !mended ? Object.assign(kept, { place }) : { place, since };
    });
    for (const slot of before) if (!this.#slots.includes(slot)) slot.script?.dispose();
    const isKept = ({ bot, role }: ScriptNotes): boolean =>
      this.#slots.some(
        ({ place, since: began }) => place.bot === bot && place.role === role && began < since,
      );
    this.#note(since, this.notesAt(since).filter(isKept));
  }

  /** Loads the scripts that are waiting. `run` then gives them their first tick. */
  load(): Promise<void> {
    // One at a time, so that a second call cannot start a script again.
    this.#loading = this.#loading.then(() => this.#loadEach());
    return this.#loading;
  }

  async #loadEach(): Promise<void> {
    for (;;) {
      const slot = this.#slots.find(({ script, error }) => !script && !error);
      if (!slot || !this.#scene || this.#stalled) return;
      const { bot, role, source } = slot.place;
      const { arena } = this.#scene;
      const keepsNotes = this.#noted !== undefined;
      // Each script has dice of its own.
      const seed =
        Math.imul(this.#scene.seed, 0x9e3779b1) ^
        Math.imul(2 * bot + roles.indexOf(role) + 1, 0x85ebca6b);
      try {
        if (await guard?.neverReturned(source)) throw new ScriptFault(neverReturned);
        this.#beforeRunning(slot, slot.since);
        const { startScript } = await loadPart(import('../scripting/sandbox.ts'));
        slot.script = await startScript({
          source,
          role,
          seed,
          arena,
          core: this.#core,
          keepsNotes,
        });
        if (!this.#slots.includes(slot)) slot.script.dispose();
      } catch (error) {
        const unloaded = `the sandbox could not be loaded (${(error as Error).message})`;
        this.#fail(
          slot,
          error instanceof ScriptFault ? error : new ScriptFault(unloaded),
          slot.since,
        );
      }
    }
  }

  /** Runs each loaded script that has not yet seen the present tick. */
  run(): void {
    const played = this.#played;
    const tick = played.tick();
    const notes = [...this.notesAt(tick)];
    for (const slot of this.#slots) {
      const { place, script } = slot;
      if (!script || slot.error || slot.seen === tick || !this.#scene) continue;
      if (this.#stalled) break;
      slot.seen = tick;
      const { bot, role } = place;
      const facts = played.facts(bot, role === 'gun');
      if (!facts) continue;
      let output: Output;
      try {
        this.#beforeRunning(slot, tick);
        script.slideTo(place.source);
        output = script.run(facts);
      } catch (fault) {
        if (!(fault instanceof ScriptFault)) throw fault;
        this.#fail(slot, fault, tick);
        output = { order: 'none', first: 0, second: 0, notes: fault.notes };
      }
      this.#order(place, output);
      slot.radarTurn = output.radarTurn;
      this.#orderRadar(bot);
      if (output.notes) notes.push({ bot, role, ...output.notes });
    }
    this.#note(tick, notes);
  }

  /** For a branch: the ticks after this one are abandoned, and so is all that the scripts knew. */
  abandonAfter(tick: number): void {
    this.dispose();
    for (const noted of this.#noted?.keys() ?? []) if (noted > tick) this.#note(noted, []);
  }

  dispose(): void {
    for (const { script } of this.#slots.splice(0)) script?.dispose();
  }

  #order({ bot, role }: ScriptPlace, { order, first, second }: Output): void {
    const played = this.#played;
    if (order === 'drive') played.orderDrive(bot, first, second);
    else if (order === 'goTo') played.orderGoTo(bot, first, second);
    else if (order === 'aim') played.orderAim(bot, first, second);
    else played.orderNothing(bot, role === 'gun');
  }

  /** Either script may turn the radar, and the gun's has the last word. */
  #orderRadar(bot: number): void {
    const turn = this.#slots.findLast(
      ({ place, radarTurn }) => place.bot === bot && radarTurn !== undefined,
    )?.radarTurn;
    if (turn !== undefined) this.#played.orderRadar(bot, turn);
  }

  #fail(slot: Slot, fault: ScriptFault, tick: number): void {
    if (!this.#scene) return;
    slot.error = new ScriptError(this.#scene, slot.place, tick, fault);
    if (!(fault instanceof ScriptStall)) return;
    const others = knownStalls.get(this.#lastChange)?.filter((it) => it.fault !== fault) ?? [];
    knownStalls.set(this.#lastChange, [...others, slot.error]);
  }

  /** @throws the stall that it came to when this tick was last played */
  #beforeRunning({ place }: Slot, tick: number): void {
    for (const known of knownStalls.get(this.#lastChange) ?? []) {
      if (known.tick === tick && isSame(known.place, place)) throw known.fault;
    }
    guard?.running(place.source);
  }

  #note(tick: number, notes: ScriptNotes[]): void {
    if (!this.#noted) return;
    this.#notedWeight += weightOf(notes) - weightOf(this.notesAt(tick));
    if (notes.length > 0) this.#noted.set(tick, notes);
    else this.#noted.delete(tick);
    if (this.#notedWeight <= mostNoted) return;
    // Many at once: finding a Map's first key is slow after a run of deletions.
    for (const [oldest, forgotten] of this.#noted) {
      if (this.#notedWeight <= 0.9 * mostNoted) break;
      this.#notedWeight -= weightOf(forgotten);
      this.#noted.delete(oldest);
    }
  }
}
