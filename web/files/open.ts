// From any file that a user gives to its text.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { checkSize, UnpackError } from './errors.ts';
import { type FileKind, headBytes, kindOf, wrongKind } from './kind.ts';
import { type Chunk, type FileSource, type Reading, unpacked } from './unpack.ts';

export type { FileSource };

export interface Wanted extends Reading {
  /** Such as "a scene". */
  name: string;
  kinds: readonly FileKind[];
  /** Takes what is not needed out of the text as it passes. */
  shorten?: (text: AsyncIterable<string>) => AsyncIterable<string>;
}

export interface OpenFile {
  kind: FileKind;
  /** A chunk at a time, and only once. */
  text: AsyncIterable<string>;
  /** The same before it is decoded. Read only one of the two. */
  bytes: AsyncIterable<Chunk>;
}

/** Looks at the first bytes without using them up. A fault among them is put off until after them. */
async function peek(chunks: AsyncGenerator<Chunk>): Promise<[Uint8Array, AsyncGenerator<Chunk>]> {
  const first: Chunk[] = [];
  let fault: UnpackError | undefined;
  try {
    for (let size = 0; size < headBytes; ) {
      const { done, value } = await chunks.next();
      if (done) break;
      first.push(value);
      size += value.length;
    }
  } catch (error) {
    if (!(error instanceof UnpackError) || first.length === 0) throw error;
    fault = error;
  }
  async function* whole(): AsyncGenerator<Chunk> {
    try {
      yield* first;
      if (fault) throw fault;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return [new Uint8Array(await new Blob(first).slice(0, headBytes).arrayBuffer()), whole()];
}

async function* decoded(
  chunks: AsyncIterable<Chunk>,
  decoder: TextDecoder,
): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch (cause) {
      const encoding = decoder.encoding.toUpperCase();
      throw new Error(
        `It is not valid ${encoding}. If it was saved as Windows-1252 (ANSI) or in another encoding, save it again as UTF-8.`,
        { cause },
      );
    }
    yield text;
  }
}

/**
 * Opens a plain, gzipped or zipped file, in UTF-8 or in the encoding that its byte-order mark gives.
 * @throws an error for the user, which names the kind of file if that is not wanted
 */
export async function openFile(file: FileSource, wanted: Wanted): Promise<OpenFile> {
  const source = unpacked(file, wanted);
  const [head, chunks] = await peek(source);
  const encoding = getBOMEncoding(head) ?? 'utf-8';
  const kind = kindOf(new TextDecoder(encoding).decode(head));
  const isWanted = wanted.kinds.includes(kind);
  try {
    // Knowing what a file is helps more than knowing its size.
    if (isWanted || kind === 'binary') checkSize(file.size, wanted.mostBytes);
    if (!isWanted) throw await wrongKind(kind, head, wanted.name);
  } catch (error) {
    await source.return(undefined);
    throw error;
  }
  // Only numbers are read from a gun log, so its title and notes may be in any encoding.
  // Java writes the comments of a set-up in Latin-1.
  const fatal = !['gun-log', 'battle-setup', 'text'].includes(kind);
  const text = decoded(chunks, new TextDecoder(encoding, { fatal }));
  return { kind, text: wanted.shorten?.(text) ?? text, bytes: chunks };
}

export async function wholeText({ text }: OpenFile): Promise<string> {
  let whole = '';
  for await (const chunk of text) whole += chunk;
  return whole;
}

export async function isBattleSetup(file: Blob): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, headBytes).arrayBuffer());
  return kindOf(new TextDecoder(getBOMEncoding(head) ?? 'utf-8').decode(head)) === 'battle-setup';
}
