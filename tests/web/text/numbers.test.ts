import { expect, test } from 'vitest';
import { plural, times } from '../../../web/text/numbers.ts';

test('a noun agrees with the number as it is written', () => {
  const ticks = [0, 1, 1.2, 1204].map((number) => plural(number, 'tick'));
  expect(ticks).toEqual(['0 ticks', '1 tick', '1 tick', '1,204 ticks']);
  expect(plural(2, 'enemy', 'enemies')).toBe('2 enemies');
});

test('what happens one or two times happens once or twice', () => {
  expect([1, 2, 3].map(times)).toEqual(['once', 'twice', '3 times']);
});
