import { Pool, type Spawn } from '../../experiments/pool.ts';
import { missingPart } from '../../files/own-parts.ts';
import workerUrl from './worker.ts?worker&url';

export { workerUrl };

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
