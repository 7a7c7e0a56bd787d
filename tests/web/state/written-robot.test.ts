import { expect, test } from 'vitest';
import { builtInChoices, sampleChoices } from '../../../web/state/bot-choices.ts';
import { fight, opponentIn } from '../../../web/state/choice-of-opponent.ts';
import { MyScenes } from '../../../web/state/my-scenes.ts';
import { createReaderState } from '../../../web/state/reader-state.ts';
import {
  faultInName,
  withNewClass,
  withRenamedClass,
  withText,
} from '../../../web/state/robot-source.ts';
import { SceneLibrary } from '../../../web/state/scene-library.ts';
import {
  makeRobot,
  starterRobot,
  writeAnew,
  writtenBot,
} from '../../../web/state/written-robot.ts';
import { memoryStore } from './reader.ts';

const path = 'my/MyRobot.java';
const code = starterRobot.files[path];
const paths = [['bots', 0, 'robot']];

/** Its battle is never started, so nothing is compiled. */
function visit(store = memoryStore()) {
  const state = createReaderState();
  const scenes = new MyScenes(state, new SceneLibrary(store), memoryStore());
  scenes.resume();
  return { ...state, scenes };
}

test('a file and the main class follow the name that is typed, unless another file has it', () => {
  const { source } = withNewClass(starterRobot, 'Aim');
  const renamed = withText(source, path, code.replace('MyRobot', 'Zed').replace('my;', 'a.b;'));
  expect(renamed.source.main).toBe('a.b.Zed');
  expect(Object.keys(renamed.source.files)).toEqual(['a/b/Zed.java', 'my/Aim.java']);

  const clash = withText(source, path, code.replace('MyRobot', 'Aim'));
  expect(clash.path).toBe(path);
  expect(clash.source.files['my/Aim.java']).toBe(source.files['my/Aim.java']);
  expect(faultInName(source, path, 'aim')).toBe('There is already a file called Aim.java.');
  expect(faultInName(source, path, '2 fast')).toMatch(/only letters/);
  expect(faultInName(source, path, 'Gun2')).toBeUndefined();
});

test('renaming a class changes every use of it, but no string and no longer name', () => {
  const files = {
    'A.java': 'public class A extends Robot { Aim a = new Aim("Aim"); int Aimed; }',
    'Aim.java': 'class Aim { Aim(String s) {} }',
  };
  expect(withRenamedClass({ main: 'A', files }, 'Aim.java', 'Gun').source.files).toEqual({
    'A.java': 'public class A extends Robot { Gun a = new Gun("Aim"); int Aimed; }',
    'Gun.java': 'class Gun { Gun(String s) {} }',
  });
});

test('Java that was typed and never run survives a reload, and is one step of Undo', async () => {
  const store = memoryStore();
  const first = visit(store);
  writeAnew(first);
  const typed = withText(starterRobot, path, 'public class Zed extends Robot { half').source;
  first.doc.type(paths, JSON.stringify(typed));

  const { doc } = visit(store);
  expect(JSON.parse(doc.draftOf(paths))).toEqual(typed);
  expect(doc.canGo('undo')).toBe(true);
  await doc.go('undo');
  expect([doc.drafts, doc.scene.bots[0].robot]).toEqual([[], starterRobot]);
  await doc.go('redo');
  expect(doc.scene.bots[0]).toMatchObject({ name: 'Zed', robot: typed });
});

test('choosing an opponent replaces a built-in one, and leaves the reader’s own in My scenes', () => {
  const state = visit();
  const { doc, scenes } = state;
  const choices = [...builtInChoices, ...sampleChoices];
  const choose = (name) => fight(state, 0, choices.find((it) => it.name === name).bots);
  writeAnew(state);
  expect(opponentIn(doc.scene, 0)).toBe('sample.Crazy');
  for (const name of ['melee', 'sample.Walls', 'champion']) {
    choose(name);
    expect(opponentIn(doc.scene, 0)).toBe(name);
  }
  expect(scenes.library.entries).toHaveLength(1);

  doc.set([['bots', 1, 'robot']], withText(starterRobot, path, `${code}// Mine`).source);
  state.view.select(1);
  expect(writtenBot(state)).toBe(0);
  choose('circle');
  expect(opponentIn(doc.scene, 0)).toBe('circle');
  expect(JSON.stringify(scenes.library.entries)).toContain('// Mine');
});

test.each([
  ['a sample', { main: 'sample.Walls' }],
  ['a new robot', starterRobot],
  ['its settings', undefined],
])('a bot that is given to %s leaves the reader’s Java in My scenes', async (_, robot) => {
  const state = visit();
  const { doc, scenes } = state;
  const mine = withText(starterRobot, path, `${code}// Mine`).source;
  writeAnew(state);
  doc.type(paths, JSON.stringify(mine));
  makeRobot(state, 0, robot);
  expect(doc.scene.bots[0].robot).toEqual(robot);
  doc.set([['seed']], 5);
  expect(JSON.stringify(scenes.library.entries)).toContain('// Mine');
  await doc.go('undo');
  await doc.go('undo');
  expect(doc.scene.bots[0].robot).toEqual(mine);
});
