import { missingPart } from '../files/own-parts.ts';
import type { RecordedBattle } from './battle.ts';
import type { Report } from './worker.ts';

/** `readBattleFile` in a worker, which the signal ends at once. */
export function readInWorker(
  file: Blob,
  progress: (percent: number) => void,
  signal: AbortSignal,
): Promise<RecordedBattle | undefined> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<RecordedBattle | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error(missingPart)));
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('percent' in data) progress(data.percent);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(data.battle);
    });
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
