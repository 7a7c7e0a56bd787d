import { missingPart } from '../files/own-parts.ts';
import { RobotBuildError } from './built.ts';
import type { Compiler, Task } from './compiler.ts';
import type { Request } from './compiler-worker.ts';
import workerUrl from './compiler-worker.ts?worker&url';
import type { Files } from './pack.ts';

const mostMinutes = 3;

/** A worker must come from the page's own origin, and the element may come from another. */
function workerSource(): string {
  const { href, origin } = new URL(workerUrl, import.meta.url);
  if (origin === location.origin) return href;
  return URL.createObjectURL(
    new Blob([`import ${JSON.stringify(href)};`], { type: 'text/javascript' }),
  );
}

/** `loadCompiler` for a page, which must never wait on it. Tasks run one at a time. */
export function loadCompilerInWorker(compiler: Uint8Array, classes: Uint8Array): Compiler {
  let running: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function start(): Worker {
    const worker = new Worker(workerSource(), { type: 'module' });
    worker.postMessage({ load: [compiler, classes] } satisfies Request);
    return worker;
  }

  function run(task: Task, files: Files): Promise<Files> {
    running ??= start();
    const worker = running;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Files>((resolve, reject) => {
      function stop(error: Error): void {
        worker.terminate();
        running = undefined;
        reject(error);
      }
      const tooSlow = `This robot was not built after ${mostMinutes} minutes, so the compiler was stopped.`;
      timer = setTimeout(() => stop(new RobotBuildError(tooSlow)), mostMinutes * 60_000);
      worker.onerror = () => stop(new Error(missingPart));
      worker.onmessage = ({ data }: MessageEvent<Files>) => resolve(data);
      worker.postMessage({ task, files } satisfies Request);
    }).finally(() => clearTimeout(timer));
  }

  return (task, files) => {
    const answer = last.then(() => run(task, files));
    last = answer.catch(() => {});
    return answer;
  };
}
