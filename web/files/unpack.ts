import { limits } from '../../scene/limits.ts';
import { inSmallChunks } from '../../scene/small-chunks.ts';

export type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

/** A gzip file that is cut short or corrupt. All the text before the fault has been given. */
export class BrokenGzipError extends Error {
  override name = 'BrokenGzipError';
}

/** The bytes of a plain or gzipped file. */
export async function unpacked(file: Bytes): Promise<Bytes> {
  const [probe, bytes] = file.tee();
  const reader = probe.getReader();
  const { value } = await reader.read();
  // It settles only once the other half has ended too, and that half reports any failure.
  reader.cancel().catch(() => {});
  const chunks = bytes.pipeThrough(inSmallChunks());
  return value?.[0] === 0x1f ? chunks.pipeThrough(new DecompressionStream('gzip')) : chunks;
}

export const tooLarge = 'It is larger than 1 GB once unpacked, which is the most that can be read.';

/** The text of a plain or gzipped UTF-8 file, a chunk at a time. */
export async function* unpackedText(file: Bytes): AsyncGenerator<string> {
  const reader = (await unpacked(file)).getReader();
  const decoder = new TextDecoder();
  let size = 0;
  try {
    for (;;) {
      const { value } = await reader.read().catch((cause: unknown) => {
        throw new BrokenGzipError('It is damaged or cut short, and cannot be unpacked.', { cause });
      });
      if (!value) return;
      size += value.length;
      if (size > limits.logBytes) throw new Error(tooLarge);
      yield decoder.decode(value, { stream: true });
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
