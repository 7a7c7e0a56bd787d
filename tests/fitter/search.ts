// SPSA: simultaneous perturbation stochastic approximation. A trial moves every number a step up or
// down at random, and compares that table with its mirror image. All then move a little towards the
// better of the two. Only the sign of the result counts, so every robot has the same say.
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { TunedNumber } from '../../web/export/tuning.ts';
import type { Values } from '../bench/field/field.ts';

/** Above 0 if the first values did better in that trial, and 0 if it told nothing. */
export type Compare = (first: Values, second: Values, trial: number) => Promise<number>;

/** So many trials run side by side, however many threads there are. */
const batch = 8;
/** By chance alone a number wanders about so many steps in a search. */
const wander = 1.5;

/** A number keeps its sign, and one that is not 0 stays clear of it, since it may be a divisor. */
function allowed({ value, step }: TunedNumber, wanted: number): number {
  const least = Math.min(Math.abs(value), step / 2);
  return value < 0 ? Math.min(wanted, -least) : Math.max(wanted, least);
}

/** A move of under half a step is dropped. A row with a whole step keeps a whole value. */
function tidy({ value, step }: TunedNumber, found: number): number {
  if (Math.abs(found - value) < step / 2) return value;
  const decimals = Number.isInteger(step) ? 0 : Math.ceil(-Math.log10(step / 2));
  return Number(found.toFixed(Math.max(decimals, 0)));
}

export async function search(
  rows: TunedNumber[],
  compare: Compare,
  { trials, seed, onProgress = (_done: number) => {} },
): Promise<Values> {
  const random = randomLcg(seed);
  const named = (choose: (row: TunedNumber, at: number) => number) =>
    Object.fromEntries(rows.map((row, at) => [row.name, choose(row, at)]));
  const rate = wander / Math.sqrt(trials);
  const centre = rows.map(({ value }) => value);
  const late: number[][] = [];

  for (let done = 0; done < trials; ) {
    const next = range(done, Math.min(done + batch, trials)).map(async (trial) => {
      const steps = rows.map(({ step }) => (random() < 0.5 ? -step : step));
      const along = (way: number) => named((row, at) => allowed(row, centre[at] + way * steps[at]));
      const way = Math.sign(await compare(along(1), along(-1), trial));
      return steps.map((step) => rate * way * step);
    });
    for (const moves of await Promise.all(next)) {
      for (const [at, row] of rows.entries()) centre[at] = allowed(row, centre[at] + moves[at]);
    }
    done += next.length;
    if (done > trials / 2) late.push([...centre]);
    onProgress(done);
  }
  // The mean of the second half is steadier than the last place.
  return named((row, at) => tidy(row, late.reduce((sum, it) => sum + it[at], 0) / late.length));
}
