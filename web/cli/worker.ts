// A thread of an experiment or a tournament. What is thrown here ends it, and the pool hears of that.
import { parentPort } from 'node:worker_threads';
import { answer, type Request } from '../tournaments/worker.ts';

parentPort?.on('message', async (request: Request) =>
  parentPort?.postMessage(await answer(request)),
);
