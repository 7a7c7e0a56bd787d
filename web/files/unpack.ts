// The bytes of a plain, gzipped or zipped file.

import { checkSize, UnpackError } from './errors.ts';
import { loadPart } from './own-parts.ts';
import { inSmallChunks } from './small-chunks.ts';

export type Chunk = Uint8Array<ArrayBuffer>;
export type Bytes = ReadableStream<Chunk>;

/** A pipe's size is 0, and it can be streamed only once. */
export type FileSource = Pick<Blob, 'size' | 'stream'>;

export interface Reading {
  /** Once unpacked. */
  mostBytes: number;
  /** Told how much has been read, from 0 to 1. */
  progress?: ((share: number) => void) | undefined;
}

/** Deflate packs at most so many bytes into one. */
const bestRatio = 1032;
/** A reader gets so many bytes before the rest is measured, and can refuse nonsense sooner. */
const headStart = 10_000_000;

/** Safari cannot loop over a stream. */
async function* chunksOf(bytes: Bytes, packed: boolean): AsyncGenerator<Chunk> {
  const reader = bytes.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    throw packed ? new UnpackError(error) : error;
  } finally {
    reader.cancel().catch(() => {});
  }
}

const gunzipped = (bytes: Bytes): AsyncGenerator<Chunk> =>
  chunksOf(bytes.pipeThrough(inSmallChunks()).pipeThrough(new DecompressionStream('gzip')), true);

function metered(bytes: Bytes, size: number, { progress }: Reading): Bytes {
  let read = 0;
  const transform = (chunk: Chunk, out: TransformStreamDefaultController<Chunk>): void => {
    read += chunk.length;
    progress?.(read / size);
    out.enqueue(chunk);
  };
  return bytes.pipeThrough(inSmallChunks()).pipeThrough(new TransformStream({ transform }));
}

/** Unpacking is far quicker than reading, so a file past the limit is found out by this. */
async function measureGzip(file: FileSource, mostBytes: number): Promise<void> {
  let size = 0;
  try {
    for await (const { length } of gunzipped(file.stream())) {
      size += length;
      checkSize(size, mostBytes, true);
    }
  } catch (error) {
    // A damaged file is left to its reader.
    if (!(error instanceof UnpackError)) throw error;
  }
}

async function* fromGzip(file: FileSource, bytes: Bytes, reading: Reading): AsyncGenerator<Chunk> {
  let measured = file.size * bestRatio <= reading.mostBytes;
  let size = 0;
  for await (const chunk of gunzipped(metered(bytes, file.size, reading))) {
    size += chunk.length;
    if (size > headStart && !measured) await measureGzip(file, reading.mostBytes);
    measured ||= size > headStart;
    yield chunk;
  }
}

async function* fromZip(file: FileSource, bytes: Bytes, reading: Reading): AsyncGenerator<Chunk> {
  checkSize(file.size, reading.mostBytes);
  const { onlyFileIn } = await loadPart(import('./zip.ts'));
  const entry = await onlyFileIn(await new Response(bytes).blob());
  checkSize(entry.size, reading.mostBytes, true);
  yield* chunksOf(metered(entry.stream(), entry.size, reading), true);
}

/** @throws an error for the user, if the file is damaged or past the limit */
export async function* unpacked(file: FileSource, reading: Reading): AsyncGenerator<Chunk> {
  const [probe, bytes] = file.stream().tee();
  const reader = probe.getReader();
  const { value = new Uint8Array() } = await reader.read();
  // It settles only once the other half has ended too, and that half reports any failure.
  reader.cancel().catch(() => {});
  const signature = String.fromCharCode(...value.subarray(0, 3));
  const unpack = { '\x1f\x8b\x08': fromGzip, 'PK\x03': fromZip }[signature];
  const chunks =
    unpack?.(file, bytes, reading) ?? chunksOf(metered(bytes, file.size, reading), false);
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size, reading.mostBytes, unpack !== undefined);
    yield chunk;
  }
}
