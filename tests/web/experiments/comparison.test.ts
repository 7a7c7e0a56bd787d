import { expect, test, vi } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Comparison, contrast } from '../../../web/experiments/comparison.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { comparisonCsv, verdictOf } from '../../../web/experiments/report.ts';
import { play } from '../../../web/experiments/worker.ts';
import { duel, poolOf } from './workers.ts';

const headOn = duel({ gun: { type: 'head-on' } });
const design = { kind: 'compare', a: headOn, b: duel(), seeds: 5, rounds: 2 };
const comparisonOf = (changes = {}) => new Comparison(parseExperiment({ ...design, ...changes }));

async function played(comparison, pool = poolOf(2), options = {}) {
  await comparison.run(pool, options);
  return comparison;
}

test('a gun that learns is called better than head-on against a circler', async () => {
  expect((await played(comparisonOf())).result().verdict).toBe('better');
});

test('a verdict says when another measure disagrees with it', async () => {
  const weak = duel({ gun: { type: 'clustering', firePower: 0.1 } });
  const comparison = await played(comparisonOf({ a: duel(), b: weak, opponents: ['orbit'] }));
  expect(verdictOf(comparison)).toMatchObject({
    headline: 'B is better in hit rate',
    caution: expect.stringMatching(/^But score share went from .*, which is worse\.$/),
  });
});

test('a surfer with no gun is hit less than a bot that circles, which is better', async () => {
  const [a, b] = ['circle', 'surf'].map((type) => duel({ movement: { type }, gun: {} }));
  const comparison = await played(comparisonOf({ a, b, metric: 'enemy-hit-rate', seeds: 3 }));
  const { scene } = comparison.match({ variant: 1, opponent: 'scene', seed: 1 });
  const { hits, shots } = (await runBattle(scene, { rounds: 2 })).bots[1];
  expect([comparison.value(1, 1), comparison.result().verdict]).toEqual([hits / shots, 'better']);
});

test('results do not depend on how many workers there are, nor on which finishes first', async () => {
  const unevenly = async (job, worker) => {
    await new Promise((resume) => setTimeout(resume, 6 - 2 * worker));
    return play(job);
  };
  const one = await played(comparisonOf(), poolOf(1));
  const three = await played(comparisonOf(), poolOf(3, unevenly));
  expect(comparisonCsv(three)).toBe(comparisonCsv(one));
  expect(three.result()).toEqual(one.result());
});

test('the battle offered for watching is the one that was measured', async () => {
  const comparison = await played(
    comparisonOf({ opponents: ['orbit', 'circle'], bot: 1, seeds: 2 }),
  );
  const { scene, bot } = comparison.match({ variant: 1, opponent: 'orbit', seed: 2 });
  const { hits, shots } = (await runBattle(scene, { rounds: 2 })).bots[bot];
  expect(scene.bots.map(({ name }) => name)).toEqual(['Orbiter', 'Bot 2']);
  expect(comparison.value(1, 2, ['orbit'])).toBe(hits / shots);
  expect(comparisonCsv(comparison)).toMatch(/^seed,a,b,a circle,b circle,a orbit,b orbit\n1,/);
});

test('a failed worker is reported, and the others play its battle', async () => {
  const warnings = [];
  const frail = (job, worker) =>
    worker === 1 ? Promise.reject(new Error('no memory')) : play(job);
  const comparison = await played(comparisonOf(), poolOf(2, frail), {
    warn: (it) => warnings.push(it),
  });
  expect(warnings).toEqual([expect.stringContaining('no memory')]);
  expect(comparison.result()).toEqual((await played(comparisonOf())).result());
});

test('when every worker fails, what had finished is kept, with no verdict, and can be resumed', async () => {
  const comparison = comparisonOf();
  const frail = (job) =>
    job.scene.seed === 4 ? Promise.reject(new Error('no memory')) : play(job);
  const warn = vi.fn();
  await expect(comparison.run(poolOf(2, frail), { warn })).rejects.toThrow(
    'Every worker failed: no memory',
  );
  expect(warn).not.toHaveBeenCalled();
  expect(comparison.pairs().map(({ seed }) => seed)).toEqual([1, 2, 3]);
  expect(comparison.result()).toBeUndefined();

  const seeds = [];
  await comparison.run(poolOf(1, (job) => seeds.push(job.scene.seed) && play(job)));
  expect(seeds).toEqual([4, 4, 5, 5]);
  expect(comparison.result().verdict).toBe('better');
});

test('a signal ends a battle that would never finish', async () => {
  const controller = new AbortController();
  const running = comparisonOf().run(
    poolOf(2, () => new Promise(() => {})),
    controller,
  );
  controller.abort(new Error('cancelled'));
  await expect(running).rejects.toThrow('cancelled');
});

test('a second experiment uses the workers of the first', async () => {
  const used = new Set();
  const pool = poolOf(2, (job, worker) => used.add(worker) && play(job));
  await played(comparisonOf(), pool);
  await played(comparisonOf({ rounds: 1 }), pool);
  expect([...used]).toEqual([0, 1]);
});

test('in a melee the bot keeps its place among five others, and its share is of all six', async () => {
  const changes = { opponents: ['melee'], metric: 'score-share', bot: 1, seeds: 2, rounds: 1 };
  const comparison = await played(comparisonOf(changes));
  const { scene, bot } = comparison.match({ variant: 1, opponent: 'melee', seed: 2 });
  const scores = (await runBattle(scene, { rounds: 1 })).bots.map(({ score }) => score);
  expect([scores.length, scene.bots[bot].name, bot]).toEqual([6, 'Bot 2', 1]);
  expect(comparison.value(1, 2)).toBe(scores[1] / scores.reduce((sum, it) => sum + it));
});

test('real battles of one and the same bot are called different about 5% of the time', async () => {
  const bots = [
    { movement: { type: 'random' }, gun: { type: 'head-on' } },
    { movement: { type: 'random' } },
  ];
  const a = { version: 1, bots };
  const [trials, seeds] = [200, 5];
  const speeds = [];
  const comparison = comparisonOf({ a, b: a, seeds: 2 });
  for (let seed = 0; seed < 2 * trials * seeds; seed++) {
    const { scene } = comparison.match({ variant: 0, opponent: 'scene', seed });
    speeds.push((await runBattle(scene, { ticks: 200 })).bots[0].meanSpeed);
  }
  const verdicts = Array.from(
    { length: trials },
    () => contrast('mean-speed', speeds.splice(0, seeds), speeds.splice(0, seeds)).verdict,
  );
  const real = verdicts.filter((verdict) => verdict !== 'unclear').length;
  // 10 are expected, and 3 to 19 is the range of chance.
  expect(real).toBeGreaterThanOrEqual(3);
  expect(real).toBeLessThanOrEqual(19);
});

test.each([
  [{ seeds: 1 }, 'seeds must be a whole number from 2 to 10000, not 1'],
  [{ opponents: [] }, 'Choose at least one opponent'],
  [{ b: { version: 1, bots: [{ walls: { margin: 1 } }] } }, 'In B: bots[0].walls.margin'],
  [{ bot: 4 }, 'In A: bots[4] is missing'],
])('%j is refused by name', (changes, message) => {
  expect(() => comparisonOf(changes)).toThrow(message);
});
