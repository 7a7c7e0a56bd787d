/** A byte can unpack to a thousand, and a browser unpacks each chunk that it is given whole. */
const chunkBytes = 16_384;

export function inSmallChunks(): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  return new TransformStream({
    transform(chunk, out) {
      for (let at = 0; at < chunk.length; at += chunkBytes) {
        out.enqueue(chunk.subarray(at, at + chunkBytes));
      }
    },
    // A stream that fails drops what it still holds. This write waits until that has been read.
    flush: (out) => out.enqueue(new Uint8Array()),
  });
}
