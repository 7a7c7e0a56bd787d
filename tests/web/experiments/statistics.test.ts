import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { contrast } from '../../../web/experiments/comparison.ts';
import { pairedDifference, seedsToTell } from '../../../web/experiments/statistics.ts';

test('the interval agrees with Student’s own sleep data', () => {
  const a = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const b = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  const { mean, low, high } = pairedDifference(a, b);
  expect(mean).toBeCloseTo(1.58, 9);
  expect(low).toBeCloseTo(0.7001142, 6);
  expect(high).toBeCloseTo(2.4598858, 6);
});

test('two seeds give an interval of 12.706 standard errors', () => {
  expect(pairedDifference([0, 0], [1, 3]).high).toBeCloseTo(2 + 12.7062, 4);
});

function shareCalledReal(seeds, effect) {
  const normal = randomNormal.source(randomLcg(seeds))();
  const trials = 3000;
  let real = 0;
  for (let trial = 0; trial < trials; trial++) {
    const luck = Array.from({ length: seeds }, () => 10 * normal());
    const [a, b] = [0, effect].map((gain) => luck.map((it) => it + gain + normal() / Math.SQRT2));
    if (contrast('hit-rate', a, b).verdict !== 'unclear') real++;
  }
  return real / trials;
}

test.each([3, 20])(
  'with %i seeds, no true effect is called real about one time in twenty',
  (seeds) => {
    expect(Math.abs(shareCalledReal(seeds, 0) - 0.05)).toBeLessThan(0.012);
  },
);

test('the advised number of seeds finds a true effect about four times in five', () => {
  const seeds = seedsToTell({ mean: 0.5, spread: 1 }, 10_000);
  expect(seeds).toBe(34);
  expect(Math.abs(shareCalledReal(seeds, 0.5) - 0.8)).toBeLessThan(0.03);
  expect(seedsToTell({ mean: 0.001, spread: 1 }, 10_000)).toBeUndefined();
  expect(seedsToTell({ mean: 0, spread: 1 }, 10_000)).toBeUndefined();
});

test('a measure at either of its limits gives no verdict, unless only one side is there', () => {
  const verdict = (...given) => contrast(...given).verdict;
  expect(verdict('score-share', [1, 1, 1], [1, 1, 1])).toBe('stuck');
  expect(verdict('score-share', [0.995, 0.996, 0.995], [1, 1, 1])).toBe('stuck');
  expect(verdict('wall-hits', [0, 0, 0], [0, 0, 0])).toBe('stuck');
  expect(verdict('wall-hits', [0, 0, 0], [8, 9, 8])).toBe('worse');
  expect(verdict('hit-rate', [0, 0, 0], [1, 1, 1])).toBe('better');
});

test('fewer wall hits are better, and so is a higher hit rate', () => {
  const [more, fewer] = [
    [9, 8, 9],
    [1, 2, 1],
  ];
  expect(contrast('wall-hits', more, fewer).verdict).toBe('better');
  expect(contrast('hit-rate', more, fewer).verdict).toBe('worse');
  expect(contrast('hit-rate', more, more)).toMatchObject({
    verdict: 'same',
    difference: { low: 0, high: 0 },
  });
});
