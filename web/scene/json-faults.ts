// Finds the line of a fault in JSON, and what JSON.parse passes over. It is loaded on demand.
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import * as z from 'zod/mini';

const causes: Record<string, string> = {
  InvalidSymbol: 'keys and text need straight double quotes, and numbers a decimal point',
  PropertyNameExpected: 'a key is missing here. JSON allows no comma after a last item',
  ValueExpected: 'a value is missing here. JSON allows no comma after a last item',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'more follows the end of the JSON',
  InvalidCommentToken: 'JSON allows no comments',
  UnexpectedEndOfString: 'a closing quote is missing, or a line break should be written \\n',
  InvalidEscapeCharacter: 'a backslash should be written \\\\',
  InvalidCharacter: 'a tab or a line break in text should be written \\t or \\n',
};

/** Visits until `stop` is called, since the text may be hundreds of megabytes long. */
function visitUntil(text: string, visitorOf: (stop: () => never) => JSONVisitor): void {
  const stopped = new RangeError();
  const stop = (): never => {
    throw stopped;
  };
  try {
    visit(text, visitorOf(stop), { disallowComments: true });
  } catch (error) {
    // Nesting that is too deep for the stack ends it too.
    if (!(error instanceof RangeError)) throw error;
  }
}

export function syntaxFaultIn(text: string): string | undefined {
  let fault: string | undefined;
  visitUntil(text, (stop) => ({
    onError(code, offset, length, line, column) {
      const name = printParseErrorCode(code);
      const cutOff =
        text.slice(offset + (name.startsWith('Unexpected') ? length : 0)).trim() === '';
      const cause = cutOff ? 'the file ends too soon, so it is damaged or cut off' : causes[name];
      fault = `Line ${line + 1}, column ${column + 1} is not valid JSON${cause ? `: ${cause}` : ''}.`;
      stop();
    },
  }));
  return fault;
}

/** The line of that value or, if it is missing, of the nearest one that should hold it. */
export function lineOf(text: string, place: readonly PropertyKey[]): number | undefined {
  let [found, depth] = [0, 0];
  visitUntil(text, (stop) => {
    const reach = (path: JSONPath, line: number): void => {
      if (path.length <= depth || path.some((key, at) => key !== place[at])) return;
      [found, depth] = [line + 1, path.length];
      if (depth === place.length) stop();
    };
    return {
      onObjectProperty: (key, _at, _length, line, _column, path) => reach([...path(), key], line),
      onObjectBegin: (_at, _length, line, _column, path) => reach(path(), line),
    };
  });
  return found || undefined;
}

const mostRepeats = 10;

/** A sentence for each key that an object has twice, since only the later one counts. */
export function repeatedKeysIn(text: string): string[] {
  const warnings: string[] = [];
  const linesByKey: Map<string, number>[] = [];
  visitUntil(text, (stop) => ({
    onObjectBegin: () => void linesByKey.push(new Map()),
    onObjectEnd: () => void linesByKey.pop(),
    onObjectProperty(key, _at, _length, line, _column, path) {
      const earlier = linesByKey.at(-1)?.get(key);
      linesByKey.at(-1)?.set(key, line + 1);
      if (earlier === undefined) return;
      const name = z.core.toDotPath([...path(), key]).slice(0, 80);
      const where = earlier === line + 1 ? `line ${earlier}` : `lines ${earlier} and ${line + 1}`;
      warnings.push(`${name} is written twice, on ${where}. The first does nothing: delete one.`);
      if (warnings.length === mostRepeats) stop();
    },
  }));
  return warnings;
}
