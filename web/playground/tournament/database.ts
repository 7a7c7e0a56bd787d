// Tournaments and their results, in IndexedDB. Results are only ever added to.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Kept, Listing, TournamentStore } from '../../panels/tournament/store.ts';
import type { Result } from '../../tournaments/worker.ts';

interface Tables extends DBSchema {
  /** Apart from the entries' code, so that listing them is quick. */
  listings: { key: string; value: Listing };
  tournaments: { key: string; value: Kept };
}

interface ResultTables extends DBSchema {
  results: { key: [string, string]; value: { id: string; key: string; result: Result } };
}

const tables = ['listings', 'tournaments'] as const;

let opening: Promise<IDBPDatabase<Tables>> | undefined;
let openingResults: Promise<IDBPDatabase<ResultTables>> | undefined;

async function database(): Promise<IDBPDatabase<Tables>> {
  opening ??= openDB<Tables>('tanklab.tournaments', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('listings', { keyPath: 'id' });
      fresh.createObjectStore('tournaments');
    },
  });
  return opening;
}

/** In one database, a change would queue behind the results, and a reload would lose it. */
async function resultDatabase(): Promise<IDBPDatabase<ResultTables>> {
  openingResults ??= openDB<ResultTables>('tanklab.tournament-results', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('results', { keyPath: ['id', 'key'] });
    },
  });
  return openingResults;
}

/** An array comes after every text. */
const resultsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Tells the site's other tabs the id of a tournament that has changed, so that none writes an older one over it. */
export const changes = new BroadcastChannel('tanklab.tournaments');

/** A page that is not served securely has no locks. Then each tab plays the battles for itself. */
export const lock = (id: string, signal: AbortSignal): Promise<void> =>
  new Promise((go) => {
    const aborted = new Promise((release) => signal.addEventListener('abort', release));
    const hold = (): Promise<unknown> => {
      go();
      return aborted;
    };
    if (!navigator.locks) return go();
    navigator.locks.request(`tanklab.tournament.${id}`, { signal }, hold).catch(() => go());
  });

export const store: TournamentStore = {
  async list() {
    return (await (await database()).getAll('listings')).sort((a, b) => b.time - a.time);
  },
  async read(id) {
    const kept = await (await database()).get('tournaments', id);
    const results = await (await resultDatabase()).getAll('results', resultsOf(id));
    return kept && { kept, results: new Map(results.map(({ key, result }) => [key, result])) };
  },
  async write(listing, kept) {
    const transaction = (await database()).transaction(tables, 'readwrite');
    const written = [
      transaction.objectStore('listings').put(listing),
      transaction.objectStore('tournaments').put(kept, listing.id),
    ];
    // Left to commit by itself, it would wait for a page that may be reloading.
    transaction.commit();
    await Promise.all([...written, transaction.done]);
    changes.postMessage(listing.id);
  },
  async addResult(id, key, result) {
    await (await resultDatabase()).put('results', { id, key, result });
  },
  async delete(id) {
    const transaction = (await database()).transaction(tables, 'readwrite');
    const deleted = tables.map((table) => transaction.objectStore(table).delete(id));
    await Promise.all([...deleted, transaction.done]);
    await (await resultDatabase()).delete('results', resultsOf(id));
  },
};
