// One thread of a `Field`. It is given one job at a time.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { loadCore } from '../../../web/engine/core.ts';
import type { Job } from './field.ts';
import { playAgainst, tune } from './robots.ts';

const recorded = new Map();
/** Each takes several megabytes of the core's 2 GB. The oldest is dropped. */
const mostRecordings = 150;

async function play({ rivals, battle, values }: Job, recording?) {
  await tune(values);
  return playAgainst(rivals, battle, recording);
}

async function replay({ replayWith, ...job }: Job) {
  const key = JSON.stringify(job);
  if (!recorded.has(key)) {
    if (recorded.size === mostRecordings) {
      const [[oldest, { recording }]] = recorded;
      recording.delete();
      recorded.delete(oldest);
    }
    const recording = new (await loadCore()).DangerRecording();
    recorded.set(key, { recording, result: await play(job, recording) });
  }
  const { recording, result } = recorded.get(key);
  await tune(replayWith);
  return { ...result, logLikelihood: recording.logLikelihood() };
}

// Once this file has run to its end, Vite would import nothing more for it.
for await (const [job] of on(parentPort, 'message')) {
  const answer = job.replayWith ? replay(job) : play(job);
  parentPort.postMessage(
    await answer.catch((error) => ({ fault: String(error?.message ?? error) })),
  );
}
