// The champion's table of numbers, which the core is built from too.
import Papa from 'papaparse';
import table from '../../cpp/tuning/champion.csv?raw';
import { indented } from './constants.ts';

export interface TunedNumber {
  name: string;
  value: number;
  /** A change that makes a difference, which the fitter tries. It leaves a row with 0 alone. */
  step: number;
  meaning: string;
}

export const parseTuning = (csv: string): TunedNumber[] =>
  Papa.parse<TunedNumber>(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

export const tunedNumbers: readonly TunedNumber[] = parseTuning(table);

/** Rows named `list.item` make one array, so they share a name. */
const javaName = ({ name }: TunedNumber): string => name.replace(/\..*/, '').toUpperCase();

const commentOn = ({ meaning }: TunedNumber): string[] =>
  (meaning.match(/\S.{0,88}(?= |$)/g) ?? []).map((line) => `// ${line}`);

function fieldNamed(name: string): string[] {
  const rows = tunedNumbers.filter((row) => javaName(row) === name);
  if (rows.length === 1) {
    return rows.flatMap((row) => [
      ...commentOn(row),
      `static final double ${name} = ${row.value};`,
    ]);
  }
  const items = rows.flatMap((row) => [...commentOn(row), `${row.value},`]);
  return [`static final double[] ${name} = {`, ...indented(items), '};'];
}

/** The class `Tuning`, with just the numbers that those Java lines name. Nothing if they name none. */
export function tuningClass(lines: string[]): string[] | undefined {
  const named = new Set(lines.join('\n').match(/(?<=\bTuning\.)\w+/g));
  const fields = [...new Set(tunedNumbers.map(javaName))]
    .filter((name) => named.has(name))
    .flatMap(fieldNamed);
  if (fields.length === 0) return undefined;
  const head = ["/** The champion's numbers, each with its meaning. */", 'final class Tuning {'];
  return [...head, ...indented(fields), '}', ''];
}
