// The fitter's search and its check, with sums in place of battles. robots/fitter.test.ts plays real ones.
import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { Field } from '../bench/field/field.ts';
import { fit, isBetter } from '../fitter/fit.ts';
import { search } from '../fitter/search.ts';
import { chooseRows, readRows, withValues } from '../fitter/table.ts';

const row = (name, value, step) => ({ name, value, step, meaning: '' });
const noise = (seed) => randomNormal.source(randomLcg(seed))();

describe('the search', () => {
  const options = { trials: 2000, seed: 1 };

  test('finds the best values through noise, and leaves one that is best already', async () => {
    const luck = noise(1);
    const merit = ({ a, b, c }) => -((a - 3) ** 2) - ((b - 70) / 10) ** 2 - (c - 5) ** 2 + luck();
    const rows = [row('a', 1, 0.5), row('b', 100, 5), row('c', 5, 0.5)];
    const found = await search(rows, async (one, other) => merit(one) - merit(other), options);
    expect(found.a).toBeCloseTo(3, 0);
    expect(Math.abs(found.b - 70)).toBeLessThan(4);
    expect(Number.isInteger(found.b)).toBe(true);
    expect(found.c).toBe(5);
  });

  test('never tries 0 or the other sign', async () => {
    const tried = [];
    const smaller = async (one, other) => {
      tried.push(one.a, other.a, -one.b, -other.b);
      return other.a - one.a + one.b - other.b;
    };
    const found = await search([row('a', 2, 0.4), row('b', -2, 0.4)], smaller, options);
    expect(Math.min(...tried)).toBe(0.2);
    expect(found).toEqual({ a: 0.2, b: -0.2 });
  });
});

describe('a fit by score share', () => {
  const robots = range(6);
  const options = { trials: 200, checks: 20, rounds: 1, seed: 1 };
  /** `bestFor` gives the value that does best against a robot. The robot 5 always has a fault. */
  async function fitTo(bestFor) {
    const luck = noise(2);
    const play = async ({ rivals: [robot], values }) =>
      robot === 5 ? undefined : { share: 80 - (values.path_x - bestFor(robot)) ** 2 + luck() };
    return fit({ robots, play }, [row('path_x', 5, 0.5)], { path_x: 5 }, options);
  }

  test('is kept if it helps against robots that it has not seen', async () => {
    const { moved, gains, newRobots } = await fitTo(() => 8);
    expect(moved.path_x).toBeCloseTo(8, 0);
    expect([newRobots, isBetter(gains)]).toEqual([true, true]);
  });

  test('is refused if it helps only against those that it has', async () => {
    const { moved, gains } = await fitTo((robot) => (robot < 2 ? 5 : 8));
    expect(moved.path_x).toBeCloseTo(8, 0);
    expect(isBetter(gains)).toBe(false);
  });
});

test('a gain in likelihood is kept unless score share clearly falls', () => {
  const [gain, unclear, loss] = [2, 0, -2].map((mean) => ({ mean, low: mean - 1, high: mean + 1 }));
  expect(isBetter({ likelihood: gain, share: unclear })).toBe(true);
  expect(isBetter({ likelihood: gain, share: loss })).toBe(false);
  expect(isBetter({ likelihood: unclear, share: unclear })).toBe(false);
  expect(isBetter({ share: unclear })).toBe(false);
});

describe('the table', () => {
  const rows = [row('path_a', 1, 1), row('path_b', 1, 0), row('power_c', 1, 1)];
  const chosen = (...starts) => chooseRows(rows, starts).map(({ name }) => name);

  test('gives the rows with a step, by the start of their names', () => {
    expect(chosen()).toEqual(['path_a', 'power_c']);
    expect(chosen('path')).toEqual(['path_a']);
    expect(() => chosen('powr_c')).toThrow('Did you mean "power_c"?');
    expect(() => chosen('path_b')).toThrow('path_b has a step of 0');
  });

  test('is refused if a row is wrong', () => {
    const read = (line) => () => readRows(`name,value,step,meaning\n${line}`);
    expect(read('luck,1,1,Luck.')).toThrow('Row 1 of the table names no number');
    expect(read('path_beam,five,1,Paths.')).toThrow('needs a number for its value');
    expect(read('')).toThrow('no rows');
  });

  test('keeps its text but for the new values', () => {
    expect(withValues('a.b,1,2,"x, y"\na,1,2,z\n', { a: 7 })).toBe('a.b,1,2,"x, y"\na,7,2,z\n');
  });
});

test('a folder that is missing is named', async () => {
  await expect(Field.with('no/such', { threads: 1 }, null)).rejects.toThrow(
    'no/such is not a folder',
  );
});
