import Papa from 'papaparse';
import { type FileSource, openFile } from '../../files/open.ts';
import { limits } from '../../scene/limits.ts';
import { Plausibility } from './plausibility.ts';
import { type GunLogRow, type LoggedBot, outcomes } from './row.ts';
import { noHeader, type Range, Table } from './table.ts';
import { GunLogError, wholeRows } from './text.ts';

const linesAboveHeader = 100;
const linesBetweenChecks = 10_000;
/** More than a spreadsheet has. */
const mostEmptyRows = 2_000_000;
const count: Range = { min: 0, max: limits.ticks, whole: true };
const side: Range = { min: limits.smallestArena, max: limits.largestArena };
const power: Range = { min: 0.001, max: 3, hint: 'Leave it empty where no bullet was fired' };

function readArena(table: Table, before: GunLogRow | undefined): GunLogRow['arena'] {
  const read = (name: 'width' | 'height', usual: number): number => {
    const column = `arena_${name}` as const;
    const known = before?.arena[name];
    if (!table.text(column)) return known ?? usual;
    const value = table.number(column, side);
    return value === (known ?? value) ? value : table.refuse(column, `${known}, as it is above`);
  };
  return { width: read('width', 800), height: read('height', 600) };
}

function readBot(table: Table, prefix: '' | 'enemy_', arena: GunLogRow['arena']): LoggedBot {
  const hint = 'For another arena, add the columns arena_width and arena_height';
  return {
    x: table.number(`${prefix}x`, { min: 0, max: arena.width, hint }),
    y: table.number(`${prefix}y`, { min: 0, max: arena.height, hint }),
    heading: table.number(`${prefix}heading`),
    speed: table.number(`${prefix}speed`, { min: -8, max: 8 }),
    energy: table.number(`${prefix}energy`),
  };
}

function readShot(table: Table): Pick<GunLogRow, 'firePower' | 'fireHeading' | 'outcome'> {
  const fireHeading = table.text('fire_heading') ? table.number('fire_heading') : undefined;
  const verdict = table.text('outcome').toLowerCase();
  const outcome = outcomes.find((known) => known === verdict);
  if (verdict && !outcome) table.refuse('outcome', `one of ${outcomes.join(', ')}`);
  const fired = table.text('fire_power') !== '' || fireHeading !== undefined;
  return { firePower: fired ? table.number('fire_power', power) : 0, fireHeading, outcome };
}

function readRow(table: Table, before: GunLogRow | undefined): GunLogRow {
  const round = table.number('round', count);
  const tick = table.number('tick', count);
  if (before && round < before.round) {
    table.refuse('round', `${before.round} or more, since rows are in the order of play`);
  }
  if (before && round === before.round && tick <= before.tick) {
    table.refuse('tick', `more than ${before.tick}, since rows are in the order of play`);
  }
  const arena = readArena(table, before);
  const self = readBot(table, '', arena);
  return { round, tick, arena, self, enemy: readBot(table, 'enemy_', arena), ...readShot(table) };
}

/** Keeps its place from one chunk of the text to the next. */
class Reader {
  table: Table | undefined;
  #line = 0;
  #emptyRows = 0;
  #last: GunLogRow | undefined;
  readonly #plausibility = new Plausibility();

  read(text: string): GunLogRow[] {
    const body = this.table ? text : this.#belowHeader(text);
    if (!this.table || body === undefined) return [];
    // Papa gives no row for an empty text, but it is a line all the same.
    const { data, errors } = Papa.parse<string[]>(body || ' ', {
      delimiter: this.table.delimiter,
      newline: '\n',
    });
    const rows: GunLogRow[] = [];
    for (const [index, cells] of data.entries()) {
      this.#line += 1;
      if (index === errors[0]?.row) {
        throw new GunLogError(`Line ${this.#line}, column ${cells.length}: a quote is not closed.`);
      }
      const joined = cells.join('');
      if (joined.trim()) {
        this.table.moveTo(cells, this.#line);
        rows.push(this.#next(this.table));
      } else if (++this.#emptyRows > mostEmptyRows) {
        throw new GunLogError(`Line ${this.#line}: more than ${mostEmptyRows} rows are empty.`);
      }
      this.#line += joined.split('\n').length - 1;
    }
    return rows;
  }

  checkPlausible(): void {
    const { fault } = this.#plausibility;
    if (fault) throw new GunLogError(fault);
  }

  #next(table: Table): GunLogRow {
    const row = readRow(table, this.#last);
    if (this.#last) this.#plausibility.add(this.#last, row);
    if (this.#line % linesBetweenChecks === 0) this.checkPlausible();
    this.#last = row;
    return row;
  }

  #belowHeader(text: string): string | undefined {
    const lines = text.split('\n');
    for (const [index, line] of lines.entries()) {
      if (++this.#line > linesAboveHeader) {
        throw new GunLogError(`Lines 1 to ${linesAboveHeader} hold ${noHeader}.`);
      }
      this.table = Table.headedBy(line, this.#line);
      if (this.table && index + 1 < lines.length) return lines.slice(index + 1).join('\n');
    }
    return undefined;
  }
}

/** @throws GunLogError, with the line and the column */
export async function* gunLogRows(text: AsyncIterable<string>): AsyncGenerator<GunLogRow[]> {
  const reader = new Reader();
  for await (const rows of wholeRows(text)) yield reader.read(rows);
  if (!reader.table) throw new GunLogError(`Line 1: the file has ${noHeader}.`);
  reader.checkPlausible();
}

/** Its header may come too late to be recognised at once. */
export const gunLogKinds = ['gun-log', 'text'] as const;

/**
 * Reads a gun log a batch of rows at a time.
 * @throws an error for the user
 */
export async function* readGunLog(file: FileSource): AsyncGenerator<GunLogRow[]> {
  const wanted = { name: 'a gun log', kinds: gunLogKinds, mostBytes: limits.logBytes };
  yield* gunLogRows((await openFile(file, wanted)).text);
}
