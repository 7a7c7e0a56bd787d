// Tournaments and their results, in IndexedDB. Results are only ever added to.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Kept, Listing, TournamentStore } from '../../panels/tournament/store.ts';
import type { Result } from '../../tournaments/worker.ts';

interface Tables extends DBSchema {
  /** Apart from the entries' code, so that listing them is quick. */
  listings: { key: string; value: Listing };
  tournaments: { key: string; value: Kept };
  results: { key: [string, string]; value: { id: string; key: string; result: Result } };
}

const tables = ['listings', 'tournaments', 'results'] as const;

let opening: Promise<IDBPDatabase<Tables>> | undefined;

async function database(): Promise<IDBPDatabase<Tables>> {
  opening ??= openDB<Tables>('tanklab.tournaments', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('listings', { keyPath: 'id' });
      fresh.createObjectStore('tournaments');
      fresh.createObjectStore('results', { keyPath: ['id', 'key'] });
    },
  });
  return opening;
}

/** An array comes after every text. */
const resultsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Tells the site's other tabs the id of a tournament that has changed, so that none writes an older one over it. */
export const changes = new BroadcastChannel('tanklab.tournaments');

export const store: TournamentStore = {
  async list() {
    return (await (await database()).getAll('listings')).sort((a, b) => b.time - a.time);
  },
  async read(id) {
    const opened = await database();
    const kept = await opened.get('tournaments', id);
    const results = await opened.getAll('results', resultsOf(id));
    return kept && { kept, results: new Map(results.map(({ key, result }) => [key, result])) };
  },
  async write(listing, kept) {
    // With the results' table, it would queue behind them, and a reload would lose it.
    const transaction = (await database()).transaction(['listings', 'tournaments'], 'readwrite');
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
    await (await database()).put('results', { id, key, result });
  },
  async delete(id) {
    const transaction = (await database()).transaction(tables, 'readwrite');
    const keyIn = (table: string) => (table === 'results' ? resultsOf(id) : id);
    const deleted = tables.map((table) => transaction.objectStore(table).delete(keyIn(table)));
    await Promise.all([...deleted, transaction.done]);
  },
};
