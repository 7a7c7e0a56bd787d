import { expect, test } from 'vitest';
import { parseScene } from '../../../web/scene/parse.ts';
import { fight } from '../../../web/state/choice-of-opponent.ts';
import { CodeComparison, experimentFor } from '../../../web/state/code-comparison.ts';
import { MyScenes } from '../../../web/state/my-scenes.ts';
import { createReaderState } from '../../../web/state/reader-state.ts';
import {
  changedFiles,
  codeInScenes,
  isSameCode,
  keepVersion,
  keptVersions,
  noteRun,
  oldCodeOf,
  removeVersion,
} from '../../../web/state/robot-versions.ts';
import { readBackup, writeBackup } from '../../../web/state/scene-backup.ts';
import { SceneLibrary } from '../../../web/state/scene-library.ts';
import { poolOf } from '../experiments/workers.ts';
import { memoryStore, originOf } from './reader.ts';

const code = (text, main = 'Mine') => ({ main, files: { [`${main}.java`]: text } });
const duck = { robot: { main: 'sample.SittingDuck' } };
const sceneWith = (...others) => ({
  version: 1,
  mode: 'battle',
  bots: [{ robot: code('1') }, ...others],
});

/** No battle is started, so nothing is compiled. */
function page(store = memoryStore(), scene = undefined) {
  const state = createReaderState();
  const scenes = new MyScenes(state, new SceneLibrary(store), memoryStore());
  scenes.resume();
  if (scene) void state.doc.open(originOf(scene));
  const write = (robot) => state.doc.set([['bots', 0, 'robot']], robot);
  return { ...state, scenes, write };
}

const keptIn = (doc, bot = 0) => keptVersions(doc, bot).map(({ source }) => source);

test('a kept version outlasts Undo, a reload and a backup, even in a scene that was never edited', async () => {
  const store = memoryStore();
  const { doc, write, scenes } = page(store, sceneWith(duck));
  keepVersion(doc, 0, code('1'));
  expect(keptIn(page(store).doc)).toEqual([code('1')]);
  write(code('2'));
  keepVersion(doc, 0, code('2'));
  keepVersion(doc, 0, code('2'));
  void doc.go('undo');
  expect(keptIn(page(store).doc)).toEqual([code('2'), code('1')]);

  const elsewhere = memoryStore();
  new SceneLibrary(elsewhere).restore(
    await readBackup(new Blob([writeBackup(scenes.library.entries)])),
  );
  expect(keptIn(page(elsewhere).doc)).toEqual([code('2'), code('1')]);
});

test('versions stay with their robot through a new name and a new opponent, and with no other', () => {
  const state = page(undefined, sceneWith({ robot: code('other', 'Other') }));
  const { doc, write } = state;
  keepVersion(doc, 0, code('1'));
  expect(keptIn(doc, 1)).toEqual([]);
  write(code('1', 'Renamed'));
  const { origin } = doc;
  fight(state, 0, parseScene(sceneWith(duck)).bots.slice(1));
  expect([doc.origin === origin, keptIn(doc)]).toEqual([false, [code('1')]]);
  void doc.open(originOf(sceneWith(duck)));
  expect(keptIn(doc)).toEqual([]);
});

test('another tab does not write over a version, and full storage is reported', () => {
  const store = memoryStore({}, 20_000);
  const first = page(store, sceneWith(duck));
  first.write(code('2'));
  const second = page(store);
  keepVersion(first.doc, 0, code('2'));
  second.write(code('3'));
  expect(second.scenes.library.entries.map(({ versions }) => versions?.length).sort()).toEqual([
    1,
    undefined,
  ]);
  keepVersion(first.doc, 0, code('x'.repeat(20_000)));
  expect([first.scenes.library.failures.value, keptIn(first.doc).length]).toEqual([1, 2]);
});

test('a removed version can be put back, and a number is not used twice meanwhile', () => {
  const { doc } = page(undefined, sceneWith(duck));
  keepVersion(doc, 0, code('1'));
  const putBack = removeVersion(doc, 1);
  expect(keptIn(doc)).toEqual([]);
  keepVersion(doc, 0, code('2'));
  putBack();
  expect(new Set(keptVersions(doc, 0).map(({ number }) => number)).size).toBe(2);
});

test('with nothing kept, earlier code is offered: each once, and never the present code', () => {
  const { doc } = page(undefined, sceneWith(duck));
  for (const text of ['1', '2', '3', '4']) noteRun(doc, code(text));
  const entries = [
    { scene: sceneWith(duck) },
    { scene: { bots: [{ robot: code('0') }, null] } },
    { scene: 7 },
  ];
  const listed = oldCodeOf(doc, 0, {
    present: code('2'),
    running: code('4'),
    elsewhere: codeInScenes(entries, 'Mine'),
  });
  expect(listed.map(({ kind, source }) => `${kind} ${source.files['Mine.java']}`)).toEqual([
    'running 4',
    'ran 3',
    'ran 1',
    'scene 0',
  ]);
});

test('the files that differ are found across a new name, and line ends make no difference', () => {
  const old = { main: 'A', files: { 'A.java': 'a', 'Gone.java': 'g', 'Same.java': 's\r\nt\r\n' } };
  const next = { main: 'B', files: { 'B.java': 'b', 'Same.java': 's\nt\n', 'New.java': 'n' } };
  expect(changedFiles(old, next)).toEqual([
    { path: 'B.java', before: 'a', after: 'b' },
    { path: 'New.java', after: 'n' },
    { path: 'Gone.java', before: 'g' },
  ]);
  expect(isSameCode(code('a\r\nb'), code('a\nb'))).toBe(true);
});

const asked = (scene, more = {}) => ({
  scene: parseScene(scene),
  bot: 0,
  old: code('1'),
  present: code('2'),
  ...more,
});

test('the two meet the chosen opponent, even one with no gun, and a robot that is alone is given one', () => {
  const { a, b, ...rest } = experimentFor(asked(sceneWith({})));
  expect([a.bots[0].robot, b.bots[0].robot]).toEqual([code('1'), code('2')]);
  expect(rest).toMatchObject({ metric: 'score-share', opponents: ['scene'], randomStarts: true });
  expect(experimentFor(asked({ ...sceneWith(), mode: 'practice' })).opponents).toEqual(['orbit']);
});

test('a result is out of date after a change of code or opponent, but not after Run or a drag', () => {
  const comparison = new CodeComparison(asked(sceneWith(duck)), poolOf(1));
  const dragged = { ...duck, start: { x: 100, y: 100, heading: 0 } };
  const questions = [
    asked({ ...sceneWith(), bots: [{ robot: code('2') }, dragged] }),
    asked(sceneWith(duck), { present: code('3') }),
    asked(sceneWith(duck), { old: code('0') }),
    asked(sceneWith({ robot: { main: 'sample.Walls' } })),
  ];
  expect(questions.map((it) => comparison.changeSince(it))).toEqual([
    undefined,
    'present',
    'old',
    'opponent',
  ]);
});
