import { expect, test } from 'vitest';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { Tuning } from '../../../web/experiments/tuning.ts';
import { duel, poolOf } from './workers.ts';

const tuningOf = (changes = {}, results = undefined) =>
  new Tuning(parseExperiment({ kind: 'tune', a: duel(), ...changes }), results);
const answering = (hits) => (job) => ({
  summary: { bots: [{ shots: 100, hits: hits(job.scene.bots[0].gun.features, job.scene.seed) }] },
});

test('the search climbs to the best weights of a known landscape', async () => {
  const miss = ({ distance, wallDistance }) => Math.abs(Math.log(distance / wallDistance / 50));
  const tuning = tuningOf();
  await tuning.run(
    poolOf(
      2,
      answering((weights, seed) => 50 - miss(weights) + (seed % 7)),
    ),
  );
  expect(miss(tuning.scene.bots[0].gun.features)).toBeLessThan(0.7);
  expect(tuning.test.result().verdict).toBe('better');
  expect(tuning.done).toBe(tuning.total);
});

test('an unused feature is brought in if it helps, and left out if it harms', async () => {
  const merit = ({ turnRate = 0, speed = 0 }) => Math.log(1e-9 + turnRate) - Math.log(1e-9 + speed);
  const tuning = tuningOf({ everyFeature: true });
  await tuning.run(poolOf(2, answering(merit)));
  const { features } = tuning.test.variants[1].bots[0].gun;
  expect(features.turnRate).toBeGreaterThan(1);
  expect(features).not.toHaveProperty('speed');
  expect(features).toHaveProperty('wallDistance');
});

test('a gain that holds only on the searched seeds is not reported', async () => {
  const tuning = tuningOf();
  const overfit = ({ distance }, seed) => (tuning.test ? seed % 7 : Math.log(distance));
  await tuning.run(poolOf(2, answering(overfit)));
  expect(tuning.scene.bots[0].gun.features.distance).toBeGreaterThan(10);
  expect(tuning.test.result().verdict).toBe('same');
  expect(tuning.test.seeds.filter((seed) => tuning.searchedSeeds.includes(seed))).toEqual([]);
});

test('a search that is made again from its results ends where an unbroken one does', async () => {
  const answer = answering(({ distance }, seed) => Math.sin(distance + seed));
  const [whole, broken] = [tuningOf(), tuningOf()];
  await whole.run(poolOf(1, answer));
  const controller = new AbortController();
  const results = new Map();
  const played = (key, result) => results.set(key, result).size === 100 && controller.abort();
  await expect(
    broken.run(poolOf(3, answer), { signal: controller.signal, played }),
  ).rejects.toThrow();

  const again = tuningOf({}, results);
  expect([again.done, again.generation]).toEqual([broken.done, 2]);
  await again.run(poolOf(2, answer));
  expect(again.scene).toEqual(whole.scene);
  expect(tuningOf({}, results).finished).toBe(true);
});

test('any number is tuned, within its range, and the weights can be left alone', async () => {
  const settings = ['movement.distance', 'gun.firePower'];
  const tuning = tuningOf({ settings, weights: false });
  const merit = ({ movement, gun }) => 10 * gun.firePower - Math.abs(movement.distance - 250) / 10;
  const answer = ({ scene }) => ({
    summary: { bots: [{ shots: 100, hits: merit(scene.bots[0]) }] },
  });
  await tuning.run(poolOf(2, answer));
  const { movement, gun } = tuning.scene.bots[0];
  expect(Math.abs(movement.distance - 250)).toBeLessThanOrEqual(30);
  expect(gun.firePower).toBeGreaterThanOrEqual(2.8);
  expect(gun.features).toEqual(tuning.experiment.a.bots[0].gun.features);
});

test('a gun with no weights is refused', () => {
  expect(() => tuningOf({ a: duel({ gun: { type: 'linear' } }) })).toThrow('this gun is linear');
});
