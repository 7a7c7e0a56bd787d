import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf } from '../../../web/experiments/draft.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import {
  decodeForm,
  encodeForm,
  experimentOf,
  formOf,
  withChanges,
} from '../../../web/experiments/form.ts';
import {
  axisFields,
  boxesAreValid,
  countField,
  fieldOfB,
  problemOf,
  textOf,
  withText,
} from '../../../web/experiments/number-fields.ts';
import { Tuning } from '../../../web/experiments/tuning.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { duel } from './workers.ts';

const scene = parseScene(duel());
const comparing = formOf(parseExperiment({ kind: 'compare', a: scene }));
const seeds = (form) => countField(form, 'seeds');

test.each(['1', '', '2.5', '10001'])(
  'Seeds of "%s" stays in its box, is refused there, and is shared',
  async (text) => {
    const form = withText(withChanges(comparing, { opponents: [] }), seeds(comparing), text);
    expect(textOf(form, seeds(form))).toBe(text);
    expect(problemOf(form, seeds(form))).toBe('Seeds must be a whole number from 2 to 10,000.');
    expect(boxesAreValid(form)).toBe(false);
    expect(await decodeForm(await encodeForm(form))).toEqual(form);
  },
);

test('a good value acts as it is typed, and its text is left alone', () => {
  const form = withText(comparing, fieldOfB(comparing, 'gun.firePower'), '1.50');
  expect(experimentOf(form).b.bots[0].gun.firePower).toBe(1.5);
  expect(textOf(form, fieldOfB(form, 'gun.firePower'))).toBe('1.50');
});

test('a sweep from 5 to 5 is refused at its box, and a box that is off show stops nothing', () => {
  const axes = [{ setting: 'gun.k', from: 5, to: 5, steps: 8 }];
  const form = withChanges(comparing, { kind: 'sweep', axes });
  expect(problemOf(form, axisFields(form, 0)[1])).toContain('only one value');
  expect(boxesAreValid(withChanges(form, { kind: 'compare' }))).toBe(true);
});

test('two aims are compared by hit rate, and two whole bots by score share, unless one chooses', () => {
  const metricWith = (form, own) => withChanges(form, { b: parseScene(duel(own)) }).draft.metric;
  expect(metricWith(comparing, { gun: { type: 'linear' } })).toBe('hit-rate');
  expect(metricWith(comparing, { movement: { type: 'surf' } })).toBe('score-share');
  expect(metricWith(comparing, { gun: { type: 'clustering', firePower: 1 } })).toBe('score-share');
  const chosen = withChanges(comparing, { metric: 'wall-hits' });
  expect(metricWith(chosen, { movement: { type: 'surf' } })).toBe('wall-hits');
});

test('a new draft has the choices of the last form, and A keeps its name', () => {
  const choices = { opponents: ['surf'], seeds: 7, rounds: 3, metric: 'mean-speed' };
  const kept = { ...scene.bots[0], name: 'Old' };
  const { draft } = draftOf(
    { kind: 'compare', scene, bot: 1, kept },
    withChanges(comparing, choices),
  );
  expect(draft).toMatchObject({ ...choices, bot: 1, b: scene });
  expect(draft.a.bots).toEqual([scene.bots[0], kept]);
});

test('a version 1 link opens as the same experiment', async () => {
  const link = readFileSync(new URL('../../fixtures/v1/experiment.txt', import.meta.url), 'utf8');
  const tuning = new Tuning(experimentOf(await decodeForm(link)));
  expect(tuning.experiment).toMatchObject({ opponents: ['circle'], seeds: 3, everyFeature: true });
  expect(tuning.total).toBe(16 * 3 + 2 * 3);
  expect(tuning.space.settings).toContain('gun.features.turnRate');
});
