import { describe, expect, test } from 'vitest';
import { classicRobot } from '../../../web/export/classic.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { scratchFile } from '../command.ts';
import { hasRealEngine } from '../real-engine.ts';
import { someBots } from './any-bot.ts';
import { compileJava } from './programs.ts';
import { writeFiles } from './write-files.ts';

const robotWith = (bot, packageName?, rules = 'classic') =>
  classicRobot(parseScene({ version: 1, rules, bots: [bot] }), 0, packageName);
const namesOf = ({ files }) => files.map(({ path }) => path.replace(/^.*\/|\.java$/g, ''));
const textOf = ({ files }, name) => files.find(({ path }) => path.endsWith(`/${name}`)).text;

describe('whatever the settings', () => {
  const robots = someBots(16).map((settings, index) =>
    robotWith({ ...settings, name: `Bot${index}` }),
  );

  test.skipIf(!hasRealEngine)('the robot compiles as Java 8, with no warning', () => {
    const folder = scratchFile('any');
    for (const { files } of robots) writeFiles(folder, files);
    compileJava(folder);
  });

  test('the code is ASCII, in lines of at most 100 characters', () => {
    const lines = robots
      .flatMap(({ files }) => files.filter(({ path }) => path.endsWith('.java')))
      .flatMap(({ text }) => text.split('\n'));
    expect([...new Set(lines.filter((line) => !/^[ -~]{0,100}$/.test(line)))]).toEqual([]);
  });
});

test('a file that the settings do not use is left out', () => {
  const learner = namesOf(robotWith({ movement: { type: 'surf' }, gun: { type: 'clustering' } }));
  const simple = namesOf(robotWith({ movement: { type: 'goto' }, gun: { type: 'head-on' } }));
  for (const name of ['SurfMovement', 'EnemyWaves', 'ClusteringGun', 'KdTree', 'FeatureIndex']) {
    expect(learner).toContain(name);
    expect(simple).not.toContain(name);
  }
  expect(learner).not.toContain('GotoMovement');
  expect(namesOf(robotWith({}))).not.toContain('Trigger');
});

test('the robot comes in the package that its author names, with its properties', () => {
  const robot = robotWith({ name: 'Blue' }, 'ann.blue');
  expect(robot.files.filter(({ path }) => !path.startsWith('ann/blue/'))).toEqual([]);
  expect(textOf(robot, 'Settings.java')).toMatch(/^package ann\.blue;/);
  expect(textOf(robot, 'BlueBot.properties')).toContain('robot.classname=ann.blue.BlueBot\n');
});

test('the three steps give both places of robocode.jar', () => {
  const readme = textOf(robotWith({ name: 'Blue' }), 'README.txt');
  expect(readme).toMatch(/^1\. .+\n2\. .+\n3\. .+bluebot\.BlueBot\.\n$/);
  expect(readme).toContain('javac --release 8 ');
  expect(readme).toMatch(/libs\/robocode\.jar.*\/usr\/share\/java\/robocode\.jar/);
});

test('only scripts are replaced, and all that stays behind is named', () => {
  const scripts = { movement: { type: 'script' }, gun: { type: 'script' } };
  const robot = robotWith({ ...scripts, start: { x: 50, y: 50 }, ghost: true }, 'a', 'tank-royale');
  const keysOf = (notes) => notes.map(({ inFile }) => inFile.split(' ')[0]);
  expect(keysOf(robot.scriptNotes)).toEqual(['movement.type', 'gun.type']);
  expect(keysOf(robot.notes)).toEqual(['rules', 'start', 'ghost']);
  expect(namesOf(robot)).toEqual(expect.arrayContaining(['RandomMovement', 'Trigger']));
  expect(textOf(robot, 'README.txt')).toContain('Movement "Your own code" cannot be exported');
});
