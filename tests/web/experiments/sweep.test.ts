import { expect, test } from 'vitest';
import { valuesAlong } from '../../../web/experiments/axes.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { readyExperiments } from '../../../web/experiments/ready.ts';
import { battlesCsv } from '../../../web/experiments/report.ts';
import { Sweep } from '../../../web/experiments/sweep.ts';
import { poolOf } from './workers.ts';

const sweepOf = (changes) =>
  new Sweep(parseExperiment({ ...readyExperiments.walls.experiment, seeds: 3, ...changes }));
const lookahead = { setting: 'walls.lookahead', from: 20, to: 180, steps: 2 };
const margin = { setting: 'walls.margin', from: 20, to: 80, steps: 2 };

test('a short probe in a thin margin hits far more walls than a long one in a wide margin', async () => {
  const sweep = sweepOf({ axes: [lookahead, margin] });
  await sweep.run(poolOf(2));
  expect(sweep.points).toEqual([
    [20, 20],
    [180, 20],
    [20, 80],
    [180, 80],
  ]);
  expect(sweep.estimate(0).mean).toBeGreaterThan(10 * sweep.estimate(3).mean);
  expect(sweep.best()).toContain(3);
  expect(sweep.best()).not.toContain(0);
  const rows = battlesCsv(sweep).trimEnd().split('\n');
  expect(rows[0]).toBe('walls.lookahead,walls.margin,opponent,seed,wall-hits');
  expect(rows.at(-1)).toBe(`180,80,scene,3,${sweep.value(3, 3)}`);
  expect(rows).toHaveLength(13);
});

test('values land on the setting’s steps, in rising order, without repeats', () => {
  const [bot] = sweepOf({}).experiment.a.bots;
  expect(valuesAlong({ setting: 'gun.k', from: 3, to: 1, steps: 9 }, bot)).toEqual([1, 2, 3]);
  expect(valuesAlong({ setting: 'gun.firePower', from: 0.1, to: 0.5, steps: 3 }, bot)).toEqual([
    0.1, 0.3, 0.5,
  ]);
});

test('a sweep that cannot be played is refused before any battle', () => {
  expect(() => sweepOf({ axes: [{ ...margin, to: 300 }] })).toThrow('leaves no safe rectangle');
  expect(() => sweepOf({ axes: [margin, margin] })).toThrow('two different settings');
  expect(() => sweepOf({ axes: [{ ...margin, setting: 'walls.guard' }] })).toThrow(
    'axes[0].setting',
  );
  expect(() => sweepOf({ axes: [{ ...margin, from: 25, to: 25.2 }] })).toThrow('only one value');
  expect(() => sweepOf({ axes: [{ ...margin, setting: 'gun.k' }] })).toThrow('no effect on Violet');
  expect(() => sweepOf({ seeds: 10_000 })).toThrow('480,000 battles');
});
