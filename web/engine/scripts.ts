// Joins a battle's scripts to the core, and keeps what they draw and log.
import { loadPart } from '../files/own-parts.ts';
import type { Scene } from '../scene/schema.ts';
import { streamSeed } from '../scene/stream-seed.ts';
import { type Notes, type Output, type Role, roles, ScriptFault } from '../scripting/script.ts';
import { asSentence } from '../text/sentence.ts';
import type { Bindings, Core } from './core.ts';

export type PlayedByScripts = Pick<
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

  constructor(scene: Scene, place: ScriptPlace, tick: number, cause: Error) {
    const unloaded = `the sandbox could not be loaded (${cause.message})`;
    const fault = cause instanceof ScriptFault ? cause : new ScriptFault(unloaded);
    const line = fault.line === undefined ? '' : ` at line ${fault.line}`;
    const whose = `${scene.bots[place.bot]?.name}’s ${place.role} script`;
    super(`${whose} stopped${line}, on tick ${tick}: ${asSentence(fault.message)}`);
    this.place = place;
    this.tick = tick;
    this.fault = fault;
  }
}

/** Each bot's movement comes before its gun, which is told where the bot will be. */
export function scriptsOf({ bots }: Scene): ScriptPlace[] {
  return bots.flatMap((settings, bot) =>
    roles
      .filter((role) => !settings.robot && settings[role].type === 'script')
      .map((role) => ({ bot, role, source: settings[role].source })),
  );
}

const numberOf = (bot: number, role: Role): number => 2 * bot + roles.indexOf(role);

/** The notes of this many ticks and shapes together are kept. Then the oldest go. */
const mostNoted = 1_000_000;
const weightOf = (notes: readonly Notes[]): number =>
  notes.reduce(
    (sum, { lines, texts, log }) => sum + 16 + lines.length / 4 + 20 * (texts.length + log.length),
    0,
  );

export class Scripts {
  readonly #core: Core;
  readonly #played: PlayedByScripts;
  readonly #noted: Map<number, ScriptNotes[]> | undefined;
  #notedWeight = 0;
  /** What each script last asked of the radar, by the script's number. */
  readonly #radarTurns: (number | undefined)[] = [];

  constructor(core: Core, played: PlayedByScripts, keepsNotes: boolean) {
    this.#core = core;
    this.#played = played;
    this.#noted = keepsNotes ? new Map() : undefined;
  }

  notesAt(tick: number): readonly ScriptNotes[] {
    return this.#noted?.get(tick) ?? [];
  }

  /** Forgets what all other scripts noted on the present tick. */
  keepNotesOf(places: readonly { bot: number; role: string }[]): void {
    const tick = this.#played.tick();
    const isKept = ({ bot, role }: ScriptNotes): boolean =>
      places.some((place) => place.bot === bot && [role, 'robot'].includes(place.role));
    this.#note(tick, this.notesAt(tick).filter(isKept));
  }

  /** A listing in Java is a robot, whose calls are kept with those of the listings that are scripts. */
  noteListing(bot: number, listing: number[]): void {
    const notes = { lines: new Float32Array(), texts: [], log: [], listing };
    const tick = this.#played.tick();
    this.#note(tick, [...this.notesAt(tick), { bot, role: 'movement', ...notes }]);
  }

  abandonAfter(tick: number): void {
    for (const noted of this.#noted?.keys() ?? []) if (noted > tick) this.#note(noted, []);
  }

  async start(place: ScriptPlace, scene: Scene) {
    const { bot, role, source } = place;
    const seed = streamSeed(scene.seed, numberOf(bot, role));
    const { startScript } = await loadPart(import('../scripting/sandbox.ts'));
    const script = await startScript({
      source,
      role,
      seed,
      arena: scene.arena,
      core: this.#core,
      keepsNotes: this.#noted !== undefined,
    });
    return {
      turn: (slid: string): void => {
        const facts = this.#played.facts(bot, role === 'gun');
        if (!facts) return;
        script.slideTo(slid);
        this.#take(place, script.run(facts));
      },
      dispose: (): void => {
        this.#radarTurns[numberOf(bot, role)] = undefined;
        script.dispose();
      },
    };
  }

  /** It gives no order on the tick that it stops on. */
  stopped(place: ScriptPlace, { notes }: ScriptFault): void {
    this.#take(place, { order: 'none', first: 0, second: 0, notes });
  }

  #take({ bot, role }: ScriptPlace, { order, first, second, radarTurn, notes }: Output): void {
    const played = this.#played;
    if (order === 'drive') played.orderDrive(bot, first, second);
    else if (order === 'goTo') played.orderGoTo(bot, first, second);
    else if (order === 'aim') played.orderAim(bot, first, second);
    else played.orderNothing(bot, role === 'gun');

    // Either script may turn the radar, and the gun's has the last word.
    const turns = this.#radarTurns;
    turns[numberOf(bot, role)] = radarTurn;
    const turn = turns[numberOf(bot, 'gun')] ?? turns[numberOf(bot, 'movement')];
    if (turn !== undefined) played.orderRadar(bot, turn);

    if (!notes) return;
    const tick = played.tick();
    this.#note(tick, [...this.notesAt(tick), { bot, role, ...notes }]);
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
