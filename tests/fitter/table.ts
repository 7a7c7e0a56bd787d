// Chooses rows of the champion's table, and writes new values into its text.
import { closest } from 'fastest-levenshtein';
import { parseTuning, type TunedNumber, tunedNumbers } from '../../web/export/tuning.ts';
import type { Values } from '../bench/field/field.ts';

export const valuesOf = (rows: readonly TunedNumber[]): Values =>
  Object.fromEntries(rows.map(({ name, value }) => [name, value]));

/** A copy of the table may have other values and steps, but no other names. */
export function readRows(csv: string): TunedNumber[] {
  const rows = parseTuning(csv);
  const known = valuesOf(tunedNumbers);
  for (const [index, { name, value, step }] of rows.entries()) {
    const row = `Row ${index + 1} of the table`;
    if (!Object.hasOwn(known, name)) throw new Error(`${row} names no number of the champion’s.`);
    if (!Number.isFinite(value) || !Number.isFinite(step) || step < 0) {
      throw new Error(`${row} needs a number for its value, and a step of 0 or more.`);
    }
  }
  if (rows.length === 0) throw new Error('The table has no rows.');
  return rows;
}

/** The rows with a step whose names start with one of `starts`. With none given, all with a step. */
export function chooseRows(rows: TunedNumber[], starts: string[]): TunedNumber[] {
  const wanted = starts.length > 0 ? starts : [''];
  for (const start of wanted) {
    const named = rows.filter(({ name }) => name.startsWith(start));
    if (named.length === 0) {
      const nearest = closest(start, Object.keys(valuesOf(rows)));
      throw new Error(`No row’s name starts with "${start}". Did you mean "${nearest}"?`);
    }
    if (named.every(({ step }) => step === 0)) {
      throw new Error(`${named[0].name} has a step of 0. To fit it, give it a step in the table.`);
    }
  }
  return rows.filter(({ name, step }) => step > 0 && wanted.some((it) => name.startsWith(it)));
}

/** Nothing else in the text changes. */
export const withValues = (csv: string, values: Values): string =>
  csv.replace(/^([\w.]+),[^,]*/gm, (start, name) =>
    Object.hasOwn(values, name) ? `${name},${values[name]}` : start,
  );
