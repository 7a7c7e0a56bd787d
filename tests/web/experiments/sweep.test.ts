import { expect, test } from 'vitest';
import { onStep, usualAxis, valuesAlong } from '../../../web/experiments/axes.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { readyExperiments } from '../../../web/experiments/ready.ts';
import { battlesCsv } from '../../../web/experiments/report.ts';
import { SearchSpace } from '../../../web/experiments/search-space.ts';
import { Sweep } from '../../../web/experiments/sweep.ts';
import { labelOf } from '../../../web/scene/bot-settings.ts';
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

const withSlider = (declaration) => {
  const source = `let margin = slider(${declaration});\nfunction tick() {}`;
  const a = { version: 1, bots: [{ movement: { type: 'script', source } }] };
  return parseExperiment({ kind: 'sweep', a, settings: [slider] });
};
const slider = 'movement.sliders.margin';

test('a slider is swept and tuned on its own steps, which count from its least value', () => {
  const experiment = withSlider('150, { min: 25, max: 275, step: 50 }');
  const [bot] = experiment.a.bots;
  const steps = [25, 75, 125, 175, 225, 275];
  const axis = usualAxis(slider, bot, experiment.a);
  expect([axis.steps, new Sweep({ ...experiment, axes: [axis] }).scales]).toEqual([6, [steps]]);
  const space = new SearchSpace(experiment);
  const tuned = [-9, -2, -0.5, 0.5, 2, 9].map((at) => space.sceneAt(space.clamp([at])));
  const valueIn = ({ bots }) => Number(/slider\((\d+)/.exec(bots[0].movement.source)[1]);
  expect(tuned.map(valueIn)).toEqual(steps);
  expect(() => new Sweep({ ...experiment, axes: [{ ...axis, to: 400 }] })).toThrow('25 to 275');
});

test.each([
  ['0, { min: 0, max: 10, step: 4 }', 10, 8],
  ['0, { min: -0.3, max: 0.3, step: 0.1 }', 0.01, 0],
  ['0, { min: -0.3, max: 0.3, step: 0.1 }', 0.3, 0.3],
])('on slider(%s), %d comes to %d', (declaration, value, nearest) => {
  expect(onStep(slider, withSlider(declaration).a.bots[0], value)).toBe(nearest);
});

test('a slider with the label of another setting names its script', () => {
  const [bot] = withSlider('1, { min: 0, max: 2 }').a.bots;
  const labels = [slider, 'walls.margin'].map((name) => labelOf(name, bot));
  expect(labels).toEqual(['Margin (movement script)', 'Margin']);
});

test('a sweep whose measure stays at its limit names no best value', async () => {
  const a = { version: 1, bots: [{ movement: { type: 'random' } }] };
  const sweep = sweepOf({ a, axes: [margin], rounds: 1 });
  await sweep.run(poolOf(1));
  expect([sweep.stuck, sweep.best()]).toEqual([true, []]);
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
