import { expect, test } from 'vitest';
import { builtInExercise } from '../../../web/exercises/built-in.ts';
import {
  newDraft,
  withBattleCount,
  withGoalAdded,
  withOpponents,
} from '../../../web/exercises/draft.ts';
import { Maker } from '../../../web/panels/exercise-maker/maker.ts';
import { botSchema } from '../../../web/scene/schema.ts';
import { carriedInto } from '../../../web/state/carried-code.ts';
import { allWork, ExerciseWork, standardOf, workName } from '../../../web/state/exercise-work.ts';
import { myExercises, newDraftKey, saveDraft } from '../../../web/state/my-exercises.ts';
import { memoryStore } from './reader.ts';

const code = (text) => ({ main: 'A', files: { 'A.java': text } });
const tab = (store) => new ExerciseWork(store, 'laps', 'Laps');
const earlierIn = (work) => work.earlier.map(({ source }) => source.files['A.java']);

test('code, hints and a pass are there on the next visit', () => {
  const store = memoryStore();
  tab(store).save(code('one'));
  tab(store).note({ hints: 2, passed: 'yes' });
  expect(tab(store).present).toMatchObject({ source: code('one'), hints: 2, passed: 'yes' });
  expect(allWork(store).map(([name, { title }]) => [name, title])).toEqual([['laps', 'Laps']]);
});

test('a tab that has not heard of another’s typing keeps that code before it writes its own', () => {
  const store = memoryStore();
  tab(store).save(code('one'));
  const [left, right] = [tab(store), tab(store)];
  left.save(code('one left'));
  right.note({ hints: 1 });
  expect(tab(store).present.source).toEqual(code('one left'));
  right.save(code('one right'));
  expect([tab(store).present.source, earlierIn(left)]).toEqual([code('one right'), ['one left']]);
});

test('typing keeps no earlier code, and typing over everything does', () => {
  const work = tab(memoryStore());
  for (const text of ['a long', 'a long program', 'a long progra', 'x']) work.save(code(text));
  expect(earlierIn(work)).toEqual(['a long progra']);
});

test('what a newer release stored is put aside, and not written over', () => {
  const store = memoryStore();
  const newer = JSON.stringify({ version: 2, code: 'dear' });
  store.set('tanklab.exercise.laps', newer);
  tab(store).save(code('one'));
  expect(store.keys().map((key) => store.get(key))).toContain(newer);
});

test('with no room to store it, the work says so and holds until the page closes', () => {
  const work = tab({ ...memoryStore(), set: () => false });
  work.save(code('one'));
  work.keep(code('zero'), 'Before');
  work.refresh();
  expect([work.failed, work.present.source, earlierIn(work)]).toEqual([
    true,
    code('one'),
    ['zero'],
  ]);
});

test('a shared exercise keeps its work through a correction, and a pass only through a harmless one', () => {
  const draft = { ...newDraft(), id: 'beat-sitting-duck' };
  const corrected = { ...draft, title: 'Better', text: 'Clearer' };
  expect([workName(corrected, false), standardOf(corrected)]).toEqual([
    workName(draft, false),
    standardOf(draft),
  ]);
  expect(workName(draft, false)).not.toBe(workName(draft, true));
  expect(standardOf({ ...draft, ticks: 10 })).not.toBe(standardOf(draft));
  const harder = withOpponents(draft, [botSchema.parse({ name: 'Champion' })]);
  expect(standardOf(harder)).not.toBe(standardOf(draft));
});

test('a teacher’s copy is the same exercise until it is given another title', () => {
  const store = memoryStore();
  const original = newDraft();
  saveDraft(store, 'tanklab.exercise-draft.0', original);
  const maker = new Maker(store);
  maker.beginCopy(original);
  maker.edit({ text: 'Clearer' });
  expect(maker.draft.id).toBe(original.id);
  const [copy] = maker.saved.value;
  maker.open(maker.saved.value[1]);
  maker.edit({ title: 'Week 1' });
  expect(maker.draft.id).toBe(original.id);
  maker.open(copy);
  maker.edit({ title: 'Week 2' });
  expect(maker.draft.id).not.toBe(original.id);
});

test('a copy of somebody else’s exercise has its id only while it has its title, after a reload too', () => {
  const [store, original] = [memoryStore(), newDraft()];
  new Maker(store).beginCopy(original);
  const maker = new Maker(store);
  const idWith = (title) => {
    maker.edit({ title });
    return maker.draft.id;
  };
  const own = idWith('Week');
  expect(own).not.toBe(original.id);
  expect([idWith('Week 2'), idWith(original.title)]).toEqual([own, original.id]);
});

test('a copy’s goal sentence goes when its task changes, and a sentence that was typed stays', () => {
  const original = builtInExercise('drive-ahead');
  const sentenceAfter = (...changes) => {
    const maker = new Maker(memoryStore());
    maker.beginCopy(original);
    for (const change of changes) maker.edit(change(maker.draft));
    expect(maker.draft.id).not.toBe(original.id);
    return maker.draft.goal;
  };
  const addGoal = (draft) => withGoalAdded(draft, 'Keep a speed');
  expect(sentenceAfter((draft) => withBattleCount(draft, 7))).toMatch(/^Drive to the ring/);
  expect(sentenceAfter(addGoal)).toBeUndefined();
  expect(sentenceAfter(() => ({ ticks: 77 }))).toBeUndefined();
  expect(sentenceAfter(() => ({ goal: 'Mine.' }), addGoal)).toBe('Mine.');
});

test('carried code keeps its own files, and gains the starter’s new ones in its own package', () => {
  const files = {
    'my/MyRobot.java': 'theirs',
    'my/Gun.java': 'theirs',
    'my/Wave.java': 'package my;\n\nclass Wave {}',
  };
  const own = { main: 'ada.Ace', files: { 'ada/Ace.java': 'mine', 'ada/Gun.java': 'mine' } };
  expect(carriedInto({ main: 'my.MyRobot', files }, own)).toEqual({
    main: 'ada.Ace',
    files: { ...own.files, 'ada/Wave.java': 'package ada;\n\nclass Wave {}' },
  });
});

test('a teacher’s unfinished exercise is kept as it is', () => {
  const store = memoryStore();
  const { scene, ...rest } = newDraft();
  const draft = {
    ...rest,
    goals: [],
    scene: { ...scene, mode: 'battle', bots: scene.bots.slice(0, 1) },
  };
  saveDraft(store, newDraftKey(), draft);
  expect(myExercises(store).map((it) => it.draft)).toEqual([draft]);
});
