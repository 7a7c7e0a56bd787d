// Unpacking is far quicker than reading, so a gzip file is measured before most of it is read.
import { limits } from '../../scene/limits.ts';
import { inSmallChunks } from '../../scene/small-chunks.ts';
import { type Bytes, tooLarge } from './unpack.ts';

/** Deflate packs at most so many bytes into one. */
const bestRatio = 1032;
/** The reader gets these first bytes at once, and so can refuse nonsense sooner still. */
const headStart = 32_768;

/** A plain or a damaged file passes, and is left to its reader. */
async function checkUnpackedSize(file: Bytes, signal: AbortSignal): Promise<void> {
  let size = 0;
  const count = ({ length }: Uint8Array): void => {
    size += length;
    if (size > limits.logBytes) throw new Error(tooLarge);
  };
  await file
    .pipeThrough(inSmallChunks())
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(new WritableStream({ write: count }), { signal })
    .catch((error: unknown) => {
      if (size > limits.logBytes) throw error;
    });
}

/** Reads a battle record or a gun log, or refuses it quickly if it is past the limit. */
export async function readWithinLimit<Result>(
  file: Pick<Blob, 'size' | 'stream'>,
  read: (bytes: Bytes) => Promise<Result>,
): Promise<Result> {
  if (file.size > limits.logBytes) throw new Error(tooLarge);
  if (file.size * bestRatio <= limits.logBytes) return read(file.stream());
  const control = new AbortController();
  const measured = checkUnpackedSize(file.stream(), control.signal);
  let given = 0;
  const gate = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    async transform(chunk, out) {
      given += chunk.length;
      if (given > headStart) await measured;
      out.enqueue(chunk);
    },
  });
  try {
    const bytes = file.stream().pipeThrough(inSmallChunks()).pipeThrough(gate);
    const [result] = await Promise.all([read(bytes), measured]);
    return result;
  } finally {
    control.abort();
  }
}
