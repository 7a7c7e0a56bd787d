/** Refused for its size, as opposed to its contents. */
export class TooLargeError extends Error {}

export function checkSize(size: number, what: string, mostBytes: number): void {
  if (size > mostBytes) {
    throw new TooLargeError(`${what} is over the limit of ${mostBytes / 1e6} MB.`);
  }
}

/**
 * Reads JSON from a stream, and stops as soon as it passes the limit.
 * @param what names the source in messages, such as "The scene file"
 */
export async function readJson(
  bytes: ReadableStream<Uint8Array>,
  what: string,
  mostBytes: number,
): Promise<unknown> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collect = (chunk: Uint8Array): void => {
    size += chunk.length;
    checkSize(size, what, mostBytes);
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  };
  await bytes.pipeTo(new WritableStream({ write: collect }));

  const text = await new Blob(chunks).text();
  if (text.trim() === '') throw new Error(`${what} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, ' ');
    const typedLoosely = /\s\/[/*]|^\/[/*]|,\s*[}\]]/.test(text);
    const hint = typedLoosely ? ' JSON allows no comments, and no comma after a last item.' : '';
    throw new Error(`${what} is damaged or cut off: it is not valid JSON (${reason}).${hint}`);
  }
}
