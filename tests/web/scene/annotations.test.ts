import { describe, expect, test } from 'vitest';
import { editScene, withoutBot } from '../../../web/scene/edit.ts';
import { readSceneFile, writeSceneFile } from '../../../web/scene/file.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const at = { x: 300, y: 60 };
const letter = { type: 'text', at, text: 'M' };
const on = (bot) => ({ type: 'arrow', from: at, to: { x: 0, y: 0, bot } });
const sceneWith = (...annotations) => parseScene({ version: 1, bots: [{}, {}, {}], annotations });

describe('an annotation', () => {
  test('comes back from a saved file, with no warning', async () => {
    const scene = sceneWith(letter, on(3), { type: 'measure', from: at, to: at, text: '<b>&"\n' });
    const warnings = [];
    const file = new Blob([writeSceneFile(scene)]);
    expect(await readSceneFile(file, (it) => warnings.push(it))).toEqual(scene);
    expect(warnings).toEqual([]);
  });

  test.each([
    [{ ...letter, type: 'circle' }, '[0].type must be one of text, arrow, measure, not "circle"'],
    [{ at, text: 'M' }, '[0].type is missing'],
    ['M', '[0] must be an object'],
    [{ type: 'text', at }, '[0].text is missing'],
    [{ ...letter, text: 'M'.repeat(201) }, '[0].text must be text of at most 200 characters'],
    [{ ...letter, text: 'M\u0000' }, '[0].text must not hold control characters'],
    [{ type: 'arrow', from: at }, '[0].to is missing'],
    [{ ...letter, at: { x: '3', y: 0 } }, '[0].at.x must be a number'],
    [{ ...letter, colour: 'red' }, '[0] has no setting named "colour"'],
    [on(0), '[0].to.bot must be a whole number from 1'],
    [{ ...letter, at: { ...at, part: 'safe-west' } }, '[0].at has a part, and so needs a bot'],
  ])('that is wrong is refused by its field: %j', (annotation, message) => {
    expect(() => sceneWith(annotation)).toThrow(`annotations${message}`);
  });

  test('is one of at most a hundred', () => {
    expect(sceneWith(...Array(100).fill(letter)).annotations).toHaveLength(100);
    expect(() => sceneWith(...Array(101).fill(letter))).toThrow('a list of 0 to 100 annotations');
  });

  test('that follows a bot which the file does not have gets a warning', async () => {
    const warnings = [];
    await readSceneFile(new Blob([JSON.stringify(sceneWith(on(4)))]), (it) => warnings.push(it));
    expect(warnings).toEqual([
      'annotations[0] is not drawn, because its to.bot is 4, and the scene has 3 bots.',
    ]);
  });

  test('stays with its bot when another is removed, and goes with its own', () => {
    const { annotations } = withoutBot(sceneWith(on(1), on(2), on(3), letter), 1);
    expect(annotations).toEqual([on(1), on(2), letter]);
  });

  test('stays inside an arena that shrinks', () => {
    const scene = sceneWith({ ...letter, at: { x: 700, y: 60 } });
    expect(editScene(scene, ['arena', 'width'], 400).annotations[0].at).toEqual({ x: 400, y: 60 });
  });
});
