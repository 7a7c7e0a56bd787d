import type { Footage } from '../engine/footage.ts';
import type { Report } from './battle-worker.ts';

/** `readBattleFile` in a worker, which the signal ends at once. */
export function readInWorker(
  file: Blob,
  progress: (percent: number) => void,
  signal: AbortSignal,
): Promise<Footage | undefined> {
  const worker = new Worker(new URL('./battle-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Footage | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () =>
      reject(new Error('The reader could not be downloaded. Check the connection.')),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('percent' in data) progress(data.percent);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(data.footage);
    });
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
