// A gun log's header and cells, as people and spreadsheets write them.
import Papa from 'papaparse';
import { GunLogError } from './text.ts';

const required = [
  'round',
  'tick',
  'x',
  'y',
  'heading',
  'speed',
  'energy',
  'enemy_x',
  'enemy_y',
  'enemy_heading',
  'enemy_speed',
  'enemy_energy',
  'fire_power',
] as const;
const columns = [...required, 'fire_heading', 'outcome', 'arena_width', 'arena_height'] as const;
export type Column = (typeof columns)[number];

export const noHeader = `no header. A gun log is CSV with the columns ${required.join(', ')}`;

const plainName = (name: string): string => name.toLowerCase().replace(/[\s_"-]/g, '');
const decimal = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

export interface Range {
  min: number;
  max: number;
  whole?: boolean;
  /** Added to the refusal of a number that is out of range. */
  hint?: string;
}

/** Reads the cells of one row after another by their column's name. */
export class Table {
  readonly delimiter: string;
  readonly #places = new Map<Column, number>();
  readonly #width: number;
  #cells: readonly string[] = [];
  #line: number;
  #decimalMark: string | undefined;

  /** The table that this line heads, unless it is a title or a note. */
  static headedBy(text: string, line: number): Table | undefined {
    for (const delimiter of [',', ';', '\t', '|']) {
      const names = (Papa.parse<string[]>(text, { delimiter }).data[0] ?? []).map(plainName);
      const known = columns.filter((column) => names.includes(plainName(column)));
      if (known.length >= 4) return new Table(delimiter, names, line);
    }
    return undefined;
  }

  private constructor(delimiter: string, names: readonly string[], line: number) {
    this.delimiter = delimiter;
    this.#width = names.length;
    this.#line = line;
    for (const column of columns) {
      const place = names.indexOf(plainName(column));
      if (place >= 0) this.#places.set(column, place);
      const again = names.lastIndexOf(plainName(column));
      if (again !== place) this.#refuseAt(again, `${column} is already column ${place + 1}`);
    }
    const missing = required.filter((column) => !this.#places.has(column));
    if (missing.length > 0) {
      throw new GunLogError(`Line ${line}: the header has no column ${missing.join(', ')}.`);
    }
  }

  moveTo(cells: readonly string[], line: number): void {
    this.#cells = cells;
    this.#line = line;
    const extra = cells.findLastIndex((cell) => cell.trim() !== '');
    if (extra >= this.#width) {
      this.#refuseAt(extra, `the header has only ${this.#width} columns`);
    }
  }

  /** Empty for a cell or column that is not there. */
  text(column: Column): string {
    return this.#cells[this.#places.get(column) ?? -1]?.trim() ?? '';
  }

  number(column: Column, range?: Range): number {
    // Nordic spreadsheets write a true minus sign.
    const text = this.text(column).replaceAll('−', '-');
    const value = decimal.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
    const fits =
      !range || (value >= range.min && value <= range.max && (!range.whole || value % 1 === 0));
    if (!Number.isFinite(value) || !fits) {
      const limits = range ? ` from ${range.min} to ${range.max}` : '';
      const hint = Number.isFinite(value) ? range?.hint : undefined;
      this.refuse(column, `a ${range?.whole ? 'whole ' : ''}number${limits}`, hint);
    }
    // Were both marks allowed in one file, 1,234 could be either of two numbers.
    const mark = /[.,]/.exec(text)?.[0];
    this.#decimalMark ??= mark;
    if (mark && mark !== this.#decimalMark) {
      this.refuse(column, `written with "${this.#decimalMark}" as its only mark, like those above`);
    }
    return value;
  }

  refuse(column: Column, expected: string, hint?: string): never {
    const text = this.text(column);
    const found = text ? `not ${JSON.stringify(text.slice(0, 40))}` : 'but it is empty';
    const problem = `${column} must be ${expected}, ${found}${hint ? `. ${hint}` : ''}`;
    return this.#refuseAt(this.#places.get(column) ?? 0, problem);
  }

  #refuseAt(place: number, problem: string): never {
    throw new GunLogError(`Line ${this.#line}, column ${place + 1}: ${problem}.`);
  }
}
