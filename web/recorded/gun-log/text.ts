// From a gun log's text to runs of whole lines.

/** A log that was refused. Its message is for the user. */
export class GunLogError extends Error {
  override name = 'GunLogError';
}

const longestLine = 1_000_000;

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

/** The text in chunks that end with a row, with \n between lines. */
export async function* wholeRows(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  let rest = '';
  for await (const text of chunks) {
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
