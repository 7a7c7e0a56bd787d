import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGunLog } from '../../../web/recorded/gun-log/read.ts';
import { packedLog } from '../gun-trials.ts';
import { fileOf, pipeOf } from '../records.ts';

const table = String(gunzipSync(packedLog('spinbot-1')))
  .split(/\r?\n/, 80)
  .map((line) => line.split(','));
const csv = (rows, delimiter = ',', newline = '\n') =>
  rows.map((cells) => cells.join(delimiter) + newline).join('');
const eachCell = (change) => table.map((cells) => cells.map(change));
const withCell = (line, column, text) =>
  table.with(line - 1, table[line - 1].with(column - 1, text));
const plain = csv(table);

async function rowsOf(stream) {
  const rows = [];
  for await (const batch of readGunLog(stream)) rows.push(...batch);
  return rows;
}
const read = (contents) => rowsOf(fileOf(contents));

test('a row is read by its columns’ names', async () => {
  const header = `${table[0]},arena_width,arena_height`;
  expect(await read(`${header}\n2,7,900,20,30,-4,50,60,70,80,8,90,1.5,45,hit,1000,400`)).toEqual([
    {
      round: 2,
      tick: 7,
      arena: { width: 1000, height: 400 },
      self: { x: 900, y: 20, heading: 30, speed: -4, energy: 50 },
      enemy: { x: 60, y: 70, heading: 80, speed: 8, energy: 90 },
      firePower: 1.5,
      fireHeading: 45,
      outcome: 'hit',
    },
  ]);
});

const commas = (cell) => cell.replace('.', ',');
const spreadsheet = `\uFEFFsep=;\r\nMy battle;;\r\n\r\n${csv(
  table.map((cells, at) => [...cells.map(commas), at ? '"two\r\nlines; é"' : 'Note']),
  ';',
  '\r\n',
)};;;\r\n`;

test.each(
  Object.entries({
    gzipped: gzipSync(plain),
    'in UTF-16': Buffer.from(`\uFEFF${plain}`, 'utf16le'),
    'in big-endian UTF-16': Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16(),
    'with a title in Windows-1252': Buffer.from(`Mêlée\n${plain}`, 'latin1'),
    'with old Mac line ends': csv(table, ',', '\r'),
    'with no last line end': plain.trimEnd(),
    'with true minus signs': plain.replaceAll('-', '−'),
    'with tabs': csv(table, '\t'),
    'with spaces after commas': csv(table, ', '),
    'with quoted decimal commas': csv(eachCell((cell) => `"${commas(cell)}"`)),
    'with titles for names': csv(eachCell((cell) => cell.toUpperCase().replace('_', ' '))),
    'with its columns reversed': csv(table.map((cells) => cells.toReversed())),
    'with an index column': csv(table.map((cells, at) => [at || '', ...cells])),
    'with empty last cells left off': plain.replace(/,+$/gm, ''),
    'with empty rows': plain.replaceAll('\n', '\n,,,\n\n'),
    'by a spreadsheet, with a title and notes': spreadsheet,
  }),
)('a log saved %s reads the same', async (_, contents) => {
  expect(await read(contents)).toEqual(await read(plain));
});

test('it does not matter where the stream is cut into pieces', async () => {
  const bytes = new TextEncoder().encode(spreadsheet);
  const expected = await read(plain);
  expect(expected).toHaveLength(79);
  const inPiecesOf = async (size) => {
    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    expect(await rowsOf(pipeOf(pieces))).toEqual(expected);
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 300 }), inPiecesOf), {
    seed: 1,
    numRuns: 10,
  });
});

test.each([
  [4, 11, 'fast', 'enemy_speed must be a number from -8 to 8, not "fast"'],
  [5, 3, '', 'x must be a number from 0 to 800, but it is empty'],
  [5, 5, '1e999', 'heading must be a number'],
  [5, 9, '601', 'enemy_y must be a number from 0 to 600, not "601". For another arena'],
  [6, 2, '1.5', 'tick must be a whole number'],
  [6, 2, '3', 'tick must be more than 3'],
  [7, 13, '0', 'fire_power must be a number from 0.001 to 3, not "0". Leave it empty'],
  [7, 15, 'maybe', 'outcome must be one of hit, miss, bullet, open'],
  [8, 5, '"1,234"', 'heading must be written with "." as its only mark'],
  [9, 4, '"12', 'a quote is not closed'],
  [1, 15, 'tick', 'tick is already column 2'],
])('line %i, column %i is named when it holds %j', async (line, column, text, problem) => {
  await expect(read(csv(withCell(line, column, text)))).rejects.toThrow(
    `Line ${line}, column ${column}: ${problem}`,
  );
});

test('only a number that is out of range gets the hint about arenas', async () => {
  await expect(read(csv(withCell(2, 3, '#DIV/0!')))).rejects.toThrow(/not "#DIV\/0!"\.$/);
});

test.each([
  ['a cell too many', csv(withCell(3, 15, ',x')), 'Line 3, column 16: the header has only 15'],
  ['a row cut short', `${plain}0,500,100`, 'Line 81, column 4: y must be'],
  ['a missing column', plain.replace('enemy_x', 'ex'), 'Line 1: the header has no column enemy_x'],
  ['no header', csv(table.slice(1)), 'Line 1: the file has no header'],
  ['half of its gzip', gzipSync(plain).subarray(0, 900), 'damaged or cut short'],
  ['lines within cells above', `${spreadsheet}x`, 'Line 164, column 1: round must be'],
])('a log with %s is refused', async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

describe('a log whose cells are sound', () => {
  const [header, ...rows] = String(gunzipSync(packedLog('random-orbiter-1')))
    .split(/\r?\n/, 900)
    .map((line) => line.split(','));
  const changed = (name, change) => {
    const at = header.indexOf(name);
    return rows.map((row) => row.with(at, change(Number(row[at]))));
  };
  const toRadians = (degrees) => (degrees * Math.PI) / 180;

  test.each([
    ['has only its firing rows', rows.filter((row) => row[header.indexOf('fire_power')])],
    ['more than 10 ticks apart', rows.filter((_, at) => at % 20 === 0)],
    ['the headings are in radians.', changed('enemy_heading', toRadians)],
    ['as in Tank Royale', changed('enemy_heading', (it) => (450 - it) % 360)],
    ['in radians, anticlockwise', changed('enemy_heading', (it) => toRadians(90 - it))],
    ['y points down', changed('enemy_y', (it) => 600 - it)],
    ['enemy_speed has lost its sign', changed('enemy_speed', Math.abs)],
  ])('is refused with “%s”', async (message, body) => {
    await expect(read(csv([header, ...body]))).rejects.toThrow(message);
  });

  test('is read if it only lacks every third row', async () => {
    const body = rows.filter((_, at) => at % 3 > 0);
    expect(await read(csv([header, ...body]))).toHaveLength(body.length);
  });
});
