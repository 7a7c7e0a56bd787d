import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf, takenFromFile } from '../../../web/experiments/draft.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import {
  decodeForm,
  encodeForm,
  experimentOf,
  formOf,
  parseForm,
  storedForm,
  withChanges,
  withoutChoice,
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
import { titlesOf } from '../../../web/experiments/titles.ts';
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

const typed = (form, setting, ...texts) =>
  texts.reduce((it, text) => withText(it, fieldOfB(it, setting), text), form);

test('a chosen measure stays while a number is typed through A’s value, also from its link', async () => {
  const chosen = withChanges(typed(comparing, 'gun.firePower', '1'), { metric: 'hit-rate' });
  const shared = await decodeForm(await encodeForm(typed(chosen, 'gun.firePower', '2')));
  const after = typed(shared, 'gun.firePower', '2.', '2.5');
  expect(after.draft.metric).toBe('hit-rate');
  expect(withoutChoice(after, 'metric').draft.metric).toBe('score-share');
});

test('trying unused features leaves the measure, whether or not it was chosen', () => {
  const tuning = withChanges(comparing, { kind: 'tune' });
  const metricOf = (form) => withChanges(form, { everyFeature: true }).draft.metric;
  expect(metricOf(tuning)).toBe('hit-rate');
  expect(metricOf(withChanges(tuning, { metric: 'score-share' }))).toBe('score-share');
});

test('opponents follow the measure until they are chosen', () => {
  const a = { version: 1, bots: [duel().bots[0], { movement: { type: 'circle' } }] };
  const form = formOf(parseExperiment({ kind: 'compare', a }));
  const opponentsAt = (from, ...powers) => typed(from, 'gun.firePower', ...powers).draft.opponents;
  expect([opponentsAt(form, '1'), opponentsAt(form, '1', '2')]).toEqual([['orbit'], ['scene']]);
  expect(opponentsAt(withChanges(form, { opponents: ['scene'] }), '1')).toEqual(['scene']);
});

test('a released form does not say what was chosen, and still keeps its measure and opponents', () => {
  const b = duel({ gun: { type: 'clustering', firePower: 1 } });
  const design = { kind: 'compare', a: scene, b, metric: 'hit-rate', opponents: ['surf'] };
  const { chosen: _, ...released } = storedForm(formOf(parseExperiment(design)));
  const form = parseForm(released);
  expect(experimentOf(form)).toEqual(parseExperiment(design));
  const { draft } = typed(form, 'gun.firePower', '2', '2.5');
  expect([draft.metric, draft.opponents]).toEqual(['hit-rate', ['surf']]);
});

test.each([0, 1])('a file with one bot gives B in place %i, and A stays', (bot) => {
  const { draft } = formOf(parseExperiment({ kind: 'compare', a: scene, bot }));
  const file = parseScene({ version: 1, bots: [{ name: 'Mine', gun: { type: 'linear' } }] });
  const changed = { ...scene, bots: scene.bots.with(bot, file.bots[0]) };
  expect(takenFromFile(draft, 'b', file)).toEqual({ a: scene, b: changed, bot });
  expect(takenFromFile(draft, 'a', file)).toEqual({ a: changed, b: scene, bot });
});

test('a file’s bot is found by its name, and one in the same place brings its scene', () => {
  const { draft } = comparing;
  const file = parseScene({ ...duel({ gun: { type: 'linear' } }), arena: { width: 1000 } });
  expect(takenFromFile(draft, 'b', file).b).toEqual(file);
  const { b } = takenFromFile(draft, 'b', { ...file, bots: file.bots.toReversed() });
  expect(b).toEqual({ ...scene, bots: file.bots });
});

test('code that is switched off goes into no experiment, from the playground or from a file', () => {
  const own = parseScene(duel({ gun: { type: 'linear', source: '// My secret' } }));
  const form = draftOf({ kind: 'compare', scene: own, bot: 0, kept: own.bots[0] });
  const taken = takenFromFile(comparing.draft, 'b', own);
  expect(own.bots[0].gun.source).toBe('// My secret');
  expect(JSON.stringify([form, taken])).not.toContain('secret');
});

test('recent experiments of one minute all have titles of their own', () => {
  const weak = typed(comparing, 'gun.firePower', '1');
  const forms = [
    typed(comparing, 'gun.firePower', '3'),
    withChanges(weak, { seeds: 40 }),
    weak,
    typed(comparing, 'gun.firePower', '1.0'),
  ];
  const titles = titlesOf(forms.map((form) => ({ form, time: 0 })));
  expect(titles.map((title) => title.replace(/ \(.*\)/, ''))).toEqual([
    'Compare Bot 1: Fire power 2 → 3',
    'Compare Bot 1: Fire power 2 → 1 · 40 seeds',
    'Compare Bot 1: Fire power 2 → 1 · 20 seeds, version 2',
    'Compare Bot 1: Fire power 2 → 1 · 20 seeds, version 1',
  ]);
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
