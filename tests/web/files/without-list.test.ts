import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutList } from '../../../web/files/without-list.ts';

const shortened = (json, size = 7, mostBytes = 1e6) =>
  text(withoutList(json.match(new RegExp(`[^]{1,${size}}`, 'gu')), 'ticks', mostBytes));

test('only the outermost list of that name is emptied, however the text is divided', async () => {
  const tricky = fc.constantFrom('ticks', '"ticks":[', ']}', '\\', '\\"', { ticks: [1] });
  const value = fc.oneof(tricky, fc.jsonValue({ maxDepth: 2 }));
  const parts = [value, fc.array(value), fc.array(value), fc.integer({ min: 1, max: 30 })];
  const property = fc.asyncProperty(...parts, async (name, ticks, ticks2, size) => {
    const json = JSON.stringify({ name, ticks, ticks2 }, null, size % 3);
    expect(JSON.parse(await shortened(json, size))).toEqual({ ...JSON.parse(json), ticks: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('what follows the list keeps its line and column', async () => {
  expect(await shortened('{"ticks":[1,\n2,\n{"a":3}],oops}')).toBe('{"ticks":[\n\n       ],oops}');
  expect(await shortened('{"ticks":[1,2],oops}')).toBe('{"ticks":[   ],oops}');
});

test('the limit is on what is kept', async () => {
  const long = `[\n${'1234567890,\n'.repeat(50)}0]`;
  expect(JSON.parse(await shortened(`{"ticks":${long}}`, 7, 100))).toEqual({ ticks: [] });
  await expect(shortened(`{"bots":${long}}`, 7, 100)).rejects.toThrow('without its ticks');
});
