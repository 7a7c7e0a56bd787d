import type { Call, CodeLine } from './moment.ts';

/** What a debugger's module means by the numbers that it gives for methods and lines. */
export class Symbols {
  /** Each line that can run. */
  readonly lines: readonly CodeLine[];
  readonly #methods: readonly Omit<Call, 'line'>[];

  /** Takes the two tables of Instrumented.java. */
  constructor(methods: string, lines: string) {
    const rowsOf = (table: string): string[][] =>
      table.split('\n').flatMap((row) => (row ? [row.split('\t')] : []));
    this.lines = rowsOf(lines).map(([file = '', line]) => ({ file, line: Number(line) }));
    this.#methods = rowsOf(methods).flatMap(([type = '', name = '', ...names]) => {
      const file = [...type.split('.').slice(0, -1), name].join('/');
      return names.map((method) => ({ file, method }));
    });
  }

  /** @param site as in CallStack.java */
  callAt(site: number): Call {
    const { file = '', method = '' } = this.#methods[(site >>> 16) - 1] ?? {};
    return { file, method, line: site & 0xffff };
  }
}
