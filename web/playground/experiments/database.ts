// The reader's forms and finished battles, in IndexedDB. No tab replaces what another wrote: a form
// is written only by the page that made its id, and results are only ever added to.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Experiment } from '../../experiments/experiment.ts';
import type { Progress } from '../../experiments/run.ts';

export interface StoredState {
  id: string;
  /** Of its last change. */
  time: number;
  form: unknown;
  ran: unknown;
}

interface Tables extends DBSchema {
  states: { key: string; value: StoredState };
  runs: { key: number; value: { name: string; time: number }; indexes: { name: string } };
  battles: { key: number; value: Progress & { run: number }; indexes: { run: number } };
}

/** Of experiments with results, which can always be played again. Then the longest unused go. */
const mostKept = 50;

let opening: Promise<IDBPDatabase<Tables>> | undefined;

async function database(): Promise<IDBPDatabase<Tables>> {
  opening ??= openDB<Tables>('tanklab.experiments', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('states', { keyPath: 'id' });
      fresh.createObjectStore('runs', { autoIncrement: true }).createIndex('name', 'name');
      fresh.createObjectStore('battles', { autoIncrement: true }).createIndex('run', 'run');
    },
  });
  return opening;
}

/** The latest first. */
export async function readStates(): Promise<StoredState[]> {
  return (await (await database()).getAll('states')).sort((a, b) => b.time - a.time);
}

/** Unless its page has changed it since it was read. */
export async function deleteState({ id, time }: StoredState): Promise<void> {
  const { store } = (await database()).transaction('states', 'readwrite');
  if ((await store.get(id))?.time === time) await store.delete(id);
}

export async function writeState(state: StoredState): Promise<void> {
  const transaction = (await database()).transaction('states', 'readwrite');
  const written = transaction.store.put(state);
  // Left to commit by itself, it would wait for a page that may be reloading.
  transaction.commit();
  await Promise.all([written, transaction.done]);
}

/** @param build tells one release from another, since their results may differ */
export const runName = (build: string, experiment: Experiment): string =>
  `${build} ${JSON.stringify(experiment)}`;

export async function readProgress(name: string): Promise<Progress[]> {
  const opened = await database();
  const run = await opened.getKeyFromIndex('runs', 'name', name);
  return run === undefined ? [] : opened.getAllFromIndex('battles', 'run', run);
}

export async function appendProgress(name: string, progress: Progress): Promise<void> {
  const transaction = (await database()).transaction(['runs', 'battles'], 'readwrite');
  const [runs, battles] = [transaction.objectStore('runs'), transaction.objectStore('battles')];
  const forgetOldest = async (): Promise<void> => {
    const [keys, values] = [await runs.getAllKeys(), await runs.getAll()];
    const times = values.map(({ time }) => time);
    const oldest = keys[times.indexOf(Math.min(...times))] ?? 0;
    for (const key of await battles.index('run').getAllKeys(oldest)) await battles.delete(key);
    await runs.delete(oldest);
  };
  const append = async (): Promise<void> => {
    const run = await runs.put({ name, time: Date.now() }, await runs.index('name').getKey(name));
    await battles.add({ ...progress, run });
    if ((await runs.count()) > mostKept) await forgetOldest();
  };
  await Promise.all([append(), transaction.done]);
}
