// A thread of an experiment. What is thrown here ends it, and the pool hears of that.
import { parentPort } from 'node:worker_threads';
import { type Job, play } from '../experiments/worker.ts';

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await play(job)));
