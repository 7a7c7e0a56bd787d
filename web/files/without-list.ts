// Lets a JSON file be parsed although most of it is a list that is too long to hold.
import { checkSize } from './errors.ts';

const [quote, backslash, newline] = ['"', '\\', '\n'].map((it) => it.charCodeAt(0));
const [openList, closeList] = ['[', ']'].map((it) => it.charCodeAt(0));
const [openObject, closeObject] = ['{', '}'].map((it) => it.charCodeAt(0));
/** No editor shows a line so long, so a column beyond it need not be exact. */
const widestPadding = 10_000_000;

class ListRemover {
  readonly #key: string;
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The start of the last string in the outermost object. Before a list, that is its key. */
  #lastString = '';
  /** What has been left out, while in the list. */
  #removed: { lines: number; columns: number } | undefined;

  constructor(key: string) {
    this.#key = key;
  }

  /** White space in place of the list, so that a later fault keeps its line and column. */
  padding(): string {
    const { lines = 0, columns = 0 } = this.#removed ?? {};
    return (
      '\n'.repeat(Math.min(lines, widestPadding)) + ' '.repeat(Math.min(columns, widestPadding))
    );
  }

  keptOf(text: string): string {
    let [kept, from] = ['', 0];
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const removed = this.#removed;
      if (this.#inString) {
        this.#followString(code);
      } else if (code === quote) {
        this.#inString = true;
        if (this.#depth === 1) this.#lastString = '';
      } else if (code === openList || code === openObject) {
        if (++this.#depth === 2 && code === openList && this.#lastString === this.#key) {
          kept += text.slice(from, at + 1);
          this.#removed = { lines: 0, columns: 0 };
        }
      } else if ((code === closeList || code === closeObject) && --this.#depth === 1 && removed) {
        kept += this.padding();
        this.#removed = undefined;
        from = at;
      }
      if (!removed) continue;
      if (code === newline) removed.lines++;
      removed.columns = code === newline ? 0 : removed.columns + 1;
    }
    return this.#removed ? kept : kept + text.slice(from);
  }

  #followString(code: number): void {
    this.#inString = this.#escaped || code !== quote;
    this.#escaped = !this.#escaped && code === backslash;
    if (this.#inString && this.#depth === 1 && this.#lastString.length <= this.#key.length) {
      this.#lastString += String.fromCharCode(code);
    }
  }
}

/**
 * The JSON of an object, with the list under `key` made empty.
 * @throws an error for the user, if the rest is over `mostBytes`
 */
export async function* withoutList(
  json: AsyncIterable<string>,
  key: string,
  mostBytes: number,
): AsyncGenerator<string> {
  const remover = new ListRemover(key);
  let size = 0;
  for await (const text of json) {
    const kept = remover.keptOf(text);
    size += kept.length;
    checkSize(size, mostBytes, `without its ${key}`);
    yield kept;
  }
  yield remover.padding();
}
