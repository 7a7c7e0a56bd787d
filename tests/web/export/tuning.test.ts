// The champion's table of numbers, and the two languages that read it.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tunedNumbers, tuningClass } from '../../../web/export/tuning.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const names = tunedNumbers.map(({ name }) => name);
const fieldOf = (name) => name.split('.')[0];
const itemsOf = (field) =>
  names.filter((it) => fieldOf(it) === field).map((it) => it.split('.')[1]);

function namedIn(folder, files, pattern) {
  const paths = readdirSync(root + folder, { recursive: true }).filter((it) => files.test(it));
  const code = paths.map((path) => readFileSync(`${root}${folder}/${path}`, 'utf8')).join('\n');
  return [...new Set(code.match(pattern).map((it) => it.toLowerCase()))].sort();
}

test('every row has a name of its own, a value, a step and a sentence', () => {
  const csv = readFileSync(`${root}cpp/tuning/champion.csv`, 'utf8');
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).errors).toEqual([]);
  // CMake would split a row at a semicolon or join rows at a bracket, and the Java must be ASCII.
  expect(csv.match(/[^\n -~]|[;[\]\\]/g)).toBeNull();
  expect(names).toEqual([...new Set(names)]);
  for (const { name, value, step, meaning } of tunedNumbers) {
    expect(name).toMatch(/^[a-z][a-z0-9_]*(\.[a-z0-9_]+)?$/);
    expect(value, name).toBeTypeOf('number');
    expect(step, name).toBeGreaterThanOrEqual(0);
    expect(meaning, name).toMatch(/^[A-Z].*\.$/);
  }
});

test('the rows of a list stand together, since the core finds a number by its place', () => {
  const fields = names.map(fieldOf);
  expect(fields.filter((field, at) => field !== fields[at - 1])).toEqual([...new Set(fields)]);
});

test('the lists of danger weights name the same features in the same order', () => {
  const [first, ...others] = ['bullets', 'dodges', 'recent', 'lasting'].map((log) =>
    itemsOf(`danger_${log}_weights`),
  );
  expect(first).toHaveLength(12);
  expect(others).toEqual([first, first, first]);
});

test.each([
  ['C++', 'cpp', /\.[ch]pp$/, /(?<=\btuning\.)\w+/g],
  ['Java', 'web/export/sources', /\.java$/, /(?<=\bTuning\.)\w+/g],
])('the %s reads every row, and no other', (_, folder, files, pattern) => {
  expect(namedIn(folder, files, pattern)).toEqual([...new Set(names.map(fieldOf))].sort());
});

test('an export gets only the numbers that it names, and a list as an array in its order', () => {
  const code = tuningClass(['Tuning.POWER_CHOICES[0] * Tuning.SHADOW_CURVE_STRIDE'])
    .filter((line) => !/^\s*\//.test(line))
    .join('')
    .replace(/\s+/g, ' ');
  expect(code).toBe(
    'final class Tuning { static final double SHADOW_CURVE_STRIDE = 3; ' +
      'static final double[] POWER_CHOICES = { 0.1, 0.3, 0.49, 0.99, 1.49, 1.99, 2.49, 2.99, };}',
  );
  expect(tuningClass(['int speed = 8;'])).toBeUndefined();
});
