import { Pool, type Spawn } from '../../experiments/pool.ts';
import { missingPart } from '../../files/own-parts.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * The names of these two files hold hashes of all that they run: how a battle is set up, played and
 * measured. Results are stored under it, so those of two definitions are never mixed.
 */
export const buildName: string = [import.meta.url, workerUrl]
  .map((url) => url.split('/').at(-1))
  .join(' ');

const spawn: Spawn = ({ reply, failure }) => {
  const worker = new Worker(workerUrl, { type: 'module' });
  worker.addEventListener('message', ({ data }) => reply(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    failure(event.message ?? missingPart);
  });
  return worker;
};

export const pool = new Pool(spawn, navigator.hardwareConcurrency);
