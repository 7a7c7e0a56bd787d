// Named files as 32-bit words, as in Pack.java: their count, then each name and content. Each of
// those is its length and its bytes, padded to a whole word.

export type Files = Record<string, Uint8Array>;

const padded = (length: number): number => 4 + Math.ceil(length / 4) * 4;

export const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
export const textOf = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

export function pack(files: Files): Uint8Array<ArrayBuffer> {
  const parts = Object.entries(files).flatMap(([name, content]) => [bytesOf(name), content]);
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + padded(part.length), 4));
  const words = new DataView(bytes.buffer);
  words.setInt32(0, parts.length / 2, true);
  let at = 4;
  for (const part of parts) {
    words.setInt32(at, part.length, true);
    bytes.set(part, at + 4);
    at += padded(part.length);
  }
  return bytes;
}

export function unpack(bytes: Uint8Array): Files {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 4;
  function next(): Uint8Array {
    const [start, length] = [at + 4, words.getInt32(at, true)];
    at += padded(length);
    return bytes.slice(start, start + length);
  }
  return Object.fromEntries(
    Array.from({ length: words.getInt32(0, true) }, () => [textOf(next()), next()]),
  );
}

export async function decompress(gzipped: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([gzipped as Uint8Array<ArrayBuffer>]).stream();
  return new Uint8Array(
    await new Response(stream.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer(),
  );
}
