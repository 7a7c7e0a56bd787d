// Runs the compiler module (web/java/compiler) on this thread.
import { instantiate } from './module.ts';
import { bytesOf, decompress, type Files, pack, unpack } from './pack.ts';

/** Entry.java says what each takes and gives. */
export type Task = 'compile' | 'link';

/** It never rejects for what it is given: its answer then holds a `fault`. */
export type Compiler = (task: Task, files: Files) => Promise<Files>;

type Instance = (task: Task | 'load', input: Uint8Array<ArrayBuffer>) => Files;

async function start(
  module: WebAssembly.Module,
  archive: Uint8Array<ArrayBuffer>,
): Promise<Instance> {
  let input = new Int32Array();
  let taken = 0;
  let output: number[] = [];
  let thrownAt: Error | undefined;
  const tanklab = {
    read: () => input[taken++],
    write: (word: number) => output.push(word),
    noteStack() {
      thrownAt = new Error();
    },
  };
  const { exports } = await instantiate(module, {
    math: Math,
    now: Date.now,
    print() {},
    imports: { tanklab },
  });
  const run: Instance = (task, bytes) => {
    [input, taken, output] = [new Int32Array(bytes.buffer), 0, []];
    (exports[task] as () => void)();
    const answer = unpack(new Uint8Array(Int32Array.from(output).buffer));
    return answer.fault ? { ...answer, stack: bytesOf(thrownAt?.stack ?? '') } : answer;
  };
  run('load', archive);
  return run;
}

/** Takes the two files as they were downloaded. */
export async function loadCompiler(compiler: Uint8Array, classes: Uint8Array): Promise<Compiler> {
  const [module, archive] = await Promise.all([
    decompress(compiler).then((wasm) => WebAssembly.compile(wasm)),
    decompress(classes),
  ]);
  let instance: Promise<Instance> | undefined;
  return async (task, files) => {
    instance ??= start(module, archive);
    const answer = await instance
      .then((run) => run(task, pack(files)))
      .catch(
        (error: unknown): Files => ({
          fault: bytesOf(String(error)),
          stack: bytesOf((error as Error).stack ?? ''),
        }),
      );
    // It may have stopped half way through a change to what it keeps.
    if (answer.fault) instance = undefined;
    return answer;
  };
}
