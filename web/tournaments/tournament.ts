// A tournament: its entries, its settings and the results so far.
import { checkEntryCount } from '../robots/handed-in.ts';
import { freeName } from '../scene/names.ts';
import { botSchema } from '../scene/schema.ts';
import { byName, type Entry, entryOf, isPlayer, type Player, renamed } from './entry.ts';
import { type Field, type Forfeit, faultIn, fieldOfMelees, fieldOfRoundRobin } from './field.ts';
import { type Battle, battleOf, checkBattleCount, roundRobin } from './schedule.ts';
import type { Settings } from './settings.ts';
import { type Standing, standingsOf } from './standings.ts';
import type { Result } from './worker.ts';

const opponent = (name: string, bot: object): Player =>
  entryOf({ name, path: '', bot: botSchema.parse(bot) }) as Player;

/** A script's needs no Java. */
const trialOpponents = {
  ofRobot: opponent('sample.SpinBot', { robot: { main: 'sample.SpinBot' } }),
  ofScript: opponent('Circler', { movement: { type: 'circle' }, gun: { type: 'linear' } }),
};

/** A first round for an entry with code of its own, which finds most faults before anybody meets it. */
function trialOf(player: Player): Battle | undefined {
  const { robot, movement, gun } = player.bot;
  const hasCode = robot ? robot.files || robot.jar : [movement.type, gun.type].includes('script');
  if (!hasCode) return undefined;
  const players = [player, trialOpponents[robot ? 'ofRobot' : 'ofScript']];
  return battleOf(players, { rounds: 10, seed: 0 }, 0, 'trial');
}

export interface Arrivals {
  entries: Entry[];
  added: Entry[];
  /** Newer work of a pupil who had an entry. */
  replacing: Entry[];
}

/** Those that are there already are left out, so that a class's whole zip can be given again. */
export function withArrivals(before: readonly Entry[], arrivals: readonly Entry[]): Arrivals {
  const outcome: Arrivals = { entries: [...before], added: [], replacing: [] };
  const unmatched = new Set(before);
  const isOwners = (it: Entry, { owner }: Entry): boolean => !!owner && it.owner === owner;
  const isSame = (it: Entry, arrival: Entry): boolean =>
    it.draw === arrival.draw &&
    it.error === arrival.error &&
    (it.id === arrival.id || !it.bot?.robot) &&
    (it.path === arrival.path || it.name === arrival.name || isOwners(it, arrival));
  const take = (test: (it: Entry) => boolean): Entry | undefined => {
    const found = [...unmatched].find(test);
    if (found) unmatched.delete(found);
    return found;
  };
  for (const arrival of arrivals.filter((arrival) => !take((it) => isSame(it, arrival)))) {
    const earlier = take((it) => isOwners(it, arrival));
    const others = outcome.entries.filter((it) => it !== earlier);
    const taken = others.map(({ name }) => name);
    const entry = renamed(arrival, freeName(arrival.name, taken));
    outcome.entries = [...others, entry];
    (earlier ? outcome.replacing : outcome.added).push(entry);
  }
  return outcome;
}

/** Its entries and settings never change. Another tournament can take over its `results`. */
export class Tournament {
  readonly entries: readonly Entry[];
  readonly settings: Settings;
  readonly results: Map<string, Result>;
  readonly #trials = new Map<Player, Battle | undefined>();
  #pairings: { of: number; battles: Battle[] } | undefined;
  #field: Field | undefined;
  #standings: Standing[] | undefined;

  /** @throws if it is past a limit */
  constructor(entries: readonly Entry[], settings: Settings, results = new Map<string, Result>()) {
    checkEntryCount(entries.length);
    checkBattleCount(entries.length, settings);
    this.entries = entries.toSorted(byName);
    this.settings = settings;
    this.results = results;
    for (const player of this.entries.filter(isPlayer)) this.#trials.set(player, trialOf(player));
  }

  /** The entries that have still to be built and tried, each with its trial. */
  get untried(): [Player, Battle][] {
    return [...this.#trials].filter(
      (pair): pair is [Player, Battle] => !!pair[1] && !this.results.has(pair[1].key),
    );
  }

  get field(): Field {
    this.#field ??= this.#findField();
    return this.#field;
  }

  get standings(): Standing[] {
    this.#standings ??= standingsOf(this.field, this.settings, this.results);
    return this.#standings;
  }

  /** By name. */
  get forfeits(): [Entry, Forfeit][] {
    return [...this.field.forfeits].sort(([a], [b]) => byName(a, b));
  }

  get total(): number {
    return this.field.battles.length;
  }

  get done(): number {
    return this.total - this.field.battles.filter(({ key }) => !this.results.has(key)).length;
  }

  get finished(): boolean {
    return this.untried.length === 0 && this.done === this.total;
  }

  /** @param isTrial whether it may let an entry in */
  record(key: string, result: Result, isTrial = false): void {
    this.results.set(key, result);
    this.#standings = undefined;
    // A melee's fault counts only once the battles before it have ended.
    if (isTrial || 'fault' in result || this.settings.format === 'melee') this.#field = undefined;
  }

  #findField(): Field {
    const { settings, results } = this;
    const early = new Map<Entry, Forfeit>();
    const ready: Player[] = [];
    for (const entry of this.entries) if (entry.error) early.set(entry, { reason: entry.error });
    for (const [player, trial] of this.#trials) {
      const fault = trial && faultIn(trial, results);
      // A robot that was never built has no battle to show.
      if (fault?.forfeit.excusable) early.set(player, fault.forfeit);
      else if (fault) early.set(player, { reason: fault.forfeit.reason });
      else if (!trial || results.has(trial.key)) ready.push(player);
    }
    if (settings.format === 'round-robin' && this.#pairings?.of !== ready.length) {
      this.#pairings = { of: ready.length, battles: roundRobin(ready, settings) };
    }
    const field = this.#pairings
      ? fieldOfRoundRobin(ready, this.#pairings.battles, results)
      : fieldOfMelees(ready, settings, results);
    return { ...field, forfeits: new Map([...early, ...field.forfeits]) };
  }
}
