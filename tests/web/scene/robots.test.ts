import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { asPlayed } from '../../../web/scene/as-played.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { readSceneFile, writeSceneFile } from '../../../web/scene/file.ts';
import { limits } from '../../../web/scene/limits.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { withPageWording } from '../../../web/scene/page-wording.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { canChangeLive, playthroughOf } from '../../../web/scene/playthrough.ts';
import { sharedLink } from '../../../web/state/shared-link.ts';

const jarOf = (bytes) =>
  Buffer.concat([Buffer.from('PK\x03\x04'), randomBytes(bytes - 4)]).toString('base64');
const sceneOf = (robot, more = {}) => parseScene({ version: 1, bots: [{ robot, ...more }, {}] });
const source = { main: 'my.Bot', files: { 'my/Bot.java': 'class Bot {}' } };

test('a robot is source files, a jar, or the name of a sample, and gives its bot a name', () => {
  for (const robot of [source, { main: 'my.Bot', jar: jarOf(100) }]) {
    expect(sceneOf(robot).bots[0]).toMatchObject({ name: 'Bot', robot });
  }
  expect(sceneOf({ main: 'sample.Walls' }).bots[0].name).toBe('Walls');
});

const manyFiles = Array.from({ length: limits.robotFiles + 1 }, (_, at) => [`A${at}.java`, '']);

test.each([
  [{ files: source.files }, 'robot.main is missing'],
  [{ ...source, main: 'my/Bot.java' }, 'robot.main must be the full name of a class'],
  [{ main: 'my.Bot' }, 'robot needs files or a jar'],
  [{ ...source, jar: jarOf(100) }, 'robot must have files or a jar, and not both'],
  [{ ...source, files: {} }, 'robot.files must hold 1 to 500 files, not 0'],
  [{ ...source, files: Object.fromEntries(manyFiles) }, 'robot.files must hold 1 to 500 files'],
  [{ ...source, files: { '../Bot.java': '' } }, 'robot.files must be named by paths'],
  [{ ...source, files: { 'Bot.java': 1 } }, 'robot.files["Bot.java"] must be Java, as text'],
  [{ ...source, files: { 'Bot.java': 'é'.repeat(500_001) } }, 'robot.files must be at most 1 MB'],
  [{ main: 'my.Bot', jar: 'my.Bot_1.0.jar' }, 'robot.jar must be the bytes of a jar, in base64'],
  [{ main: 'my.Bot', jar: jarOf(2_000_010) }, 'robot.jar must be a jar of at most 2 MB'],
])('bad robot %# is refused by the name of its field', (robot, message) => {
  expect(() => sceneOf(robot)).toThrow(`bots[0].${message}`);
});

test('a robot is refused under the rules of Tank Royale, in a file and on the page', () => {
  const scene = sceneOf(source);
  expect(() => parseScene({ ...scene, rules: 'tank-royale' })).toThrow(
    'bots[0].robot needs rules to be "classic"',
  );
  expect(() => withPageWording(scene, (it) => editScene(it, ['rules'], 'tank-royale'))).toThrow(
    'Bot: A Java robot plays by Classic rules only',
  );
});

test('a robot switches off its bot’s own parts, which are kept, and a file that sets them is warned', async () => {
  const parts = { movement: { type: 'orbit' }, gun: { type: 'clustering' } };
  const warnings = [];
  const read = (text) => readSceneFile(new Blob([text]), (it) => warnings.push(it));
  const scene = await read(JSON.stringify({ version: 1, bots: [{ robot: source, ...parts }] }));
  expect(scene.bots[0]).toMatchObject(parts);
  expect(asPlayed(scene).bots[0]).toMatchObject({
    movement: { type: 'still' },
    walls: { smoothing: 'none', guard: false },
    gun: { type: 'none' },
  });
  expect(await read(writeSceneFile(scene))).toEqual(scene);
  expect(warnings).toEqual([
    'bots[0].movement and gun do nothing, because the bot is a Java robot.',
  ]);
});

test('new code for a robot starts the battle again', () => {
  const edited = { ...source, files: { 'my/Bot.java': 'class Bot { }' } };
  expect(canChangeLive(sceneOf(source), sceneOf(source, { energy: 50 }))).toBe(true);
  expect(canChangeLive(sceneOf(source), sceneOf(edited))).toBe(false);
});

test('a link holds a large robot once, however often its bot is moved', async () => {
  const scene = sceneOf({ main: 'my.Bot', jar: jarOf(500_000) });
  const inputs = Array.from({ length: 300 }, (_, tick) => ({
    tick,
    scene: editScene(scene, ['bots', 0, 'start'], { x: 100 + tick, y: 100 }),
    placed: [0],
  }));
  const link = encodeLink({ scene, inputs, tick: 300 });
  expect(link.length - encodeLink(playthroughOf(scene)).length).toBeLessThan(2000);
  const opened = await decodeLink(link);
  expect(opened.inputs).toHaveLength(300);
  expect([opened.scene, opened.inputs.at(-1)]).toEqual([scene, inputs.at(-1)]);
});

test('a robot that is too large for a link still goes in a scene file', async () => {
  const scene = sceneOf({ main: 'my.Bot', jar: jarOf(limits.robotJarBytes) });
  expect(() => sharedLink(playthroughOf(scene))).toThrow(
    /too much code for a link.*Save the scene/,
  );
  expect(await readSceneFile(new Blob([writeSceneFile(scene)]))).toEqual(scene);
});
