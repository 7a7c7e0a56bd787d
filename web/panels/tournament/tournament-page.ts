// The tournament that is open, and all that a teacher can do with it.
import type { Pool } from '../../experiments/pool.ts';
import { headBytes, kindOf } from '../../files/kind.ts';
import { loadPart } from '../../files/own-parts.ts';
import { limits } from '../../scene/limits.ts';
import { freeName } from '../../scene/names.ts';
import type { Bot } from '../../scene/schema.ts';
import { plural } from '../../text/numbers.ts';
import { type Entry, entryOf, type Player, renamed } from '../../tournaments/entry.ts';
import {
  parseTournament,
  readTournamentFile,
  type SavedTournament,
  storedTournament,
} from '../../tournaments/file.ts';
import { Runner } from '../../tournaments/runner.ts';
import type { Battle } from '../../tournaments/schedule.ts';
import { type Settings, usualSettings } from '../../tournaments/settings.ts';
import { Tournament, withArrivals } from '../../tournaments/tournament.ts';
import type { Result } from '../../tournaments/worker.ts';
import { type ChosenFile, filesIn } from '../../ui/dropped-files.ts';
import type { ShowBattle } from './battle-on-show.ts';
import { KeptTournaments } from './kept-tournaments.ts';
import { type Drawing, Running } from './running.ts';
import type { FinalPlan, Kept, Listing, TournamentStore } from './store.ts';

export interface Host extends Drawing {
  pool: Pool;
  store: TournamentStore;
  /** Resolves once no other tab holds that tournament, and holds it until the signal aborts. */
  lock?(id: string, signal: AbortSignal): Promise<void>;
  loadArena(): Promise<{ showBattle: ShowBattle }>;
}

export interface Notice {
  text: string;
  isRefusal?: boolean;
  undo?(): void;
}

const usualFinal: FinalPlan = { format: 'knockout', finalists: 4, rounds: 3, scores: {} };
const names = (entries: Entry[]): string =>
  new Intl.ListFormat('en').format(entries.map(({ name }) => name));

const isTournamentFile = async ({ blob }: ChosenFile): Promise<boolean> =>
  kindOf(await blob.slice(0, headBytes).text()) === 'tournament';

export class TournamentPage {
  readonly host: Host;
  readonly storage: KeptTournaments;
  readonly running: Running;
  id = '';
  title = '';
  /** While dropped files are unpacked. */
  reading = 0;
  notice: Notice | undefined;
  /** What the battles of an opened file are expected to give. */
  expectedHash: string | undefined;
  /** The battles of one cell of the grid. */
  watched: { battles: Battle[]; player: Player } | undefined;
  final = usualFinal;
  finalIsOpen = false;
  #runner: Runner;
  /** One opening or drop at a time, so that each sees what the last has made. */
  #queue = Promise.resolve();

  constructor(host: Host) {
    this.host = host;
    this.storage = new KeptTournaments(host);
    this.running = new Running(host);
    this.#runner = new Runner(new Tournament([], usualSettings), host.pool);
  }

  get tournament(): Tournament {
    return this.#runner.tournament;
  }

  /** Shows what goes wrong, and draws the page afterwards. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      const pending = action();
      if (pending) await pending;
    } catch (error) {
      this.notice = { text: (error as Error).message, isRefusal: true };
    }
    this.host.draw();
  }

  /** Failing that one, the latest. */
  open(wanted: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.storage.relist([]);
      const { listings } = this.storage;
      const listing = listings.find(({ id }) => id === wanted) ?? listings[0];
      const stored = listing && (await this.storage.read(listing.id));
      // If it cannot be read, the page is left with a new one, and that one as it is.
      this.begin();
      if (listing && stored) this.#show(listing, stored.kept, stored.results);
    });
  }

  async changedElsewhere(id: string): Promise<void> {
    await this.storage.relist();
    const stored = id === this.id && (await this.storage.read(id));
    const listing = this.storage.listings.find((it) => it.id === id);
    await this.attempt(() => {
      if (stored && listing && id === this.id) this.#show(listing, stored.kept, stored.results);
    });
  }

  /** A new one. It is kept from its first entry on. */
  begin(saved: SavedTournament = { entries: [], settings: usualSettings }, title = ''): void {
    const time = Date.now();
    const kept = { file: storedTournament(saved), started: false, final: usualFinal };
    this.#show({ id: time.toString(36), title, time }, kept, new Map());
    this.notice = undefined;
  }

  delete(): Promise<void> {
    const [{ id, title, tournament }, kept] = [this, this.#kept];
    const undo = (): void => {
      this.#show({ id, title, time: 0 }, kept, tournament.results);
      this.#keep();
      for (const [key, result] of tournament.results) this.storage.addResult(id, key, result);
    };
    return this.#inTurn(async () => {
      this.begin();
      await this.storage.delete(id);
      this.notice = { text: `“${title}” is deleted.`, undo };
    });
  }

  takeFiles(items: (File | FileSystemEntry)[]): Promise<void> {
    this.reading++;
    this.host.draw();
    const read = async (): Promise<void> => {
      const files = (await Promise.all(items.map(filesIn))).flat();
      const [first, second] = files;
      const title = items[0]?.name.replace(/(\.tournament)?\.(zip|json)$/i, '') ?? '';
      if (first && !second && (await isTournamentFile(first))) {
        this.begin(await readTournamentFile(first.blob), title);
        return this.start();
      }
      const { readSubmissions } = await loadPart(import('../../robots/submissions.ts'));
      const submissions = await readSubmissions(files);
      if (submissions.length === 0) throw new Error('There is no robot or bot in there.');
      const isClass = items.length === 1 && submissions.length > 1;
      this.#add(
        submissions.map(entryOf),
        isClass ? (first?.path.split('/')[0] ?? '').replace(/\.zip$/i, '') : '',
      );
    };
    return this.#inTurn(() => read().finally(() => this.reading--));
  }

  addBots(bots: readonly Bot[]): void {
    this.#add(bots.map((bot) => entryOf({ name: bot.name, path: '', bot })));
  }

  remove(entry: Entry): void {
    this.#changeEntries(this.#others(entry), `${entry.name} is removed.`);
  }

  rename(entry: Entry, wanted: string): void {
    const others = this.#others(entry);
    const taken = others.map(({ name }) => name);
    const name = freeName(wanted.trim().slice(0, limits.nameLength) || entry.name, taken);
    this.#changeEntries([...others, renamed(entry, name)]);
  }

  excuse(entry: Entry, excused: boolean): void {
    this.#changeEntries([...this.#others(entry), { ...entry, excused }]);
  }

  retitle(title: string): void {
    this.title = title.trim().slice(0, limits.titleLength) || this.title;
    this.#keep();
  }

  /** Results are kept, so more seeds add to them, and going back loses none. */
  set(changes: Partial<Settings>): void {
    const { entries, settings, results } = this.tournament;
    this.#runner.tournament = new Tournament(entries, { ...settings, ...changes }, results);
    this.expectedHash = undefined;
    this.pause();
  }

  planFinal(changes: Partial<FinalPlan>): void {
    this.final = { ...this.final, ...changes };
    this.#keep();
  }

  start(): void {
    this.running.started = true;
    this.#keep();
    this.#work();
  }

  pause(): void {
    this.running.started = false;
    if (this.running.work?.since) this.running.stop();
    this.#keep();
    this.#work();
  }

  #others({ name }: Entry): Entry[] {
    return this.tournament.entries.filter((it) => it.name !== name);
  }

  #inTurn(action: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(() => this.attempt(action));
    return this.#queue;
  }

  #add(arrivals: Entry[], title = ''): void {
    const before = this.tournament.entries;
    const { entries, added, replacing } = withArrivals(before, arrivals);
    const known = arrivals.length - added.length - replacing.length;
    const said = [
      added.length > 0 && `Added ${added.length > 3 ? `${added.length} entries` : names(added)}.`,
      replacing.length > 0 && `Took the newer work of ${names(replacing)}.`,
      known > 0 && `${plural(known, 'entry was', 'entries were')} here already.`,
    ];
    this.title ||= title;
    this.#changeEntries(entries, before.length > 0 ? said.filter(Boolean).join(' ') : undefined);
  }

  #changeEntries(entries: readonly Entry[], text?: string): void {
    const { entries: before, settings, results } = this.tournament;
    this.#runner.tournament = new Tournament(entries, settings, results);
    this.notice = text ? { text, undo: () => this.#changeEntries(before) } : undefined;
    this.expectedHash = undefined;
    this.#keep();
    this.#work();
  }

  #show(
    { id, title }: Listing,
    { file, started, final }: Kept,
    results: Map<string, Result>,
  ): void {
    const { entries, settings, hash } = parseTournament(file);
    this.running.stop();
    Object.assign(this, { id, title, final, expectedHash: hash });
    this.running.started = started;
    this.watched = undefined;
    this.notice = undefined;
    this.#runner = new Runner(new Tournament(entries, settings, results), this.host.pool);
    this.#work();
  }

  get #kept(): Kept {
    const { entries, settings } = this.tournament;
    const file = storedTournament({ entries, settings, hash: this.expectedHash });
    return { file, started: this.running.started, final: this.final };
  }

  #keep(): void {
    const others = this.storage.besides(this.id);
    if (this.tournament.entries.length === 0 && others.length === this.storage.listings.length)
      return;
    const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
    const taken = others.map(({ title }) => title);
    this.title = freeName(this.title || `Tournament of ${today}`, taken);
    this.storage.write({ id: this.id, title: this.title, time: Date.now() }, this.#kept);
  }

  #work(): void {
    const { id, host, storage } = this;
    const runner = this.#runner;
    this.running.carryOn(runner, {
      async take(signal) {
        await host.lock?.(id, signal);
        const stored = await storage.read(id);
        for (const [key, result] of stored?.results ?? [])
          runner.tournament.record(key, result, true);
      },
      keep: (key, result) => storage.addResult(id, key, result),
    });
  }
}
