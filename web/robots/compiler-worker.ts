// Its first message holds the compiler's files, and each of the rest a task.
import { type Compiler, loadCompiler, type Task } from './compiler.ts';
import { bytesOf, type Files } from './pack.ts';

export type Request = { load: [Uint8Array, Uint8Array] } | { task: Task; files: Files };

let compiler: Promise<Compiler>;

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  if ('load' in data) compiler = loadCompiler(...data.load);
  else {
    const answer = compiler.then((run) => run(data.task, data.files));
    postMessage(await answer.catch((error: unknown) => ({ fault: bytesOf(String(error)) })));
  }
});
