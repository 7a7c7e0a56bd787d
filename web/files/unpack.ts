// The bytes of a plain, gzipped or zipped file.
import { checkSize, UnpackError } from './errors.ts';
import { headBytes } from './kind.ts';
import { loadPart } from './own-parts.ts';
import { inSmallChunks } from './small-chunks.ts';

export type Chunk = Uint8Array<ArrayBuffer>;
export type Bytes = ReadableStream<Chunk>;

/** A pipe's size is 0, and it can be streamed only once. */
export interface FileSource extends Pick<Blob, 'size' | 'stream'> {
  /** For a file on a disk that is not a Blob already. Its bytes stay on the disk. */
  asBlob?: (() => Promise<Blob>) | undefined;
}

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
/** An archive up to this size is looked into whatever the limit, to say what it holds. */
const smallArchive = 20_000_000;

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
      checkSize(size, mostBytes, 'once unpacked');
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

/** An archive is read from its end, so one that comes through a pipe must be held whole. */
async function blobOf(file: FileSource, bytes: Bytes): Promise<Blob> {
  const onDisk = file instanceof Blob ? file : await file.asBlob?.();
  if (!onDisk) return new Response(bytes).blob();
  bytes.cancel().catch(() => {});
  return onDisk;
}

async function* fromZip(file: FileSource, bytes: Bytes, reading: Reading): AsyncGenerator<Chunk> {
  if (file.size > smallArchive) checkSize(file.size, reading.mostBytes);
  const { onlyFileIn } = await loadPart(import('./zip.ts'));
  const entry = await onlyFileIn(await blobOf(file, bytes));
  let size = 0;
  for await (const chunk of chunksOf(metered(entry.stream(), entry.size, reading), true)) {
    yield chunk;
    size += chunk.length;
    // By now its kind is known, which helps more than knowing its size.
    if (size >= headBytes) checkSize(entry.size, reading.mostBytes, 'once unpacked');
  }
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
    checkSize(size, reading.mostBytes, unpack && 'once unpacked');
    yield chunk;
  }
}
