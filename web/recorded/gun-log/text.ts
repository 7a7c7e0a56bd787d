// From a gun log's bytes to runs of whole lines.
import { limits } from '../../scene/limits.ts';
import { unpacked } from '../file/unpack.ts';

/** A log that was refused. Its message is for the user. */
export class GunLogError extends Error {
  override name = 'GunLogError';
}

const longestLine = 1_000_000;

async function* decoded(file: ReadableStream<Uint8Array<ArrayBuffer>>): AsyncGenerator<string> {
  const bytes = await unpacked(file);
  try {
    yield* bytes.pipeThrough(new TextDecoderStream());
  } catch (cause) {
    const reason = cause instanceof Error && cause.message ? ` (${cause.message})` : '';
    throw new GunLogError(`The log is damaged or cut short${reason}.`, { cause });
  }
}

/** Where the last whole row ends. A line break inside quotes does not end one. */
function endOfRows(text: string): number {
  let end = 0;
  let quoted = false;
  for (const { 0: mark, index } of text.matchAll(/"|\n|\r(?=[^\n])/g)) {
    if (mark === '"') quoted = !quoted;
    else if (!quoted) end = index + 1;
  }
  return end;
}

/** The text of a plain or gzipped file, in chunks that end with a row, with \n between lines. */
export async function* wholeRows(
  file: ReadableStream<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<string> {
  const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  let size = 0;
  let rest = '';
  for await (const text of decoded(file)) {
    size += text.length;
    if (size > limits.logBytes) throw new GunLogError('The log is larger than 1 GB once unpacked.');
    rest += text;
    const end = endOfRows(rest);
    if (end > 0) yield tidy(rest.slice(0, end));
    rest = rest.slice(end);
    if (rest.length > longestLine) {
      // Whoever counts the lines can say where the row or its open quote began.
      yield tidy(rest);
      throw new GunLogError('The log has a row of more than 1 MB.');
    }
  }
  if (rest) yield tidy(rest);
}
