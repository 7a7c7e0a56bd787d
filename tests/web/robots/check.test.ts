// `tanklab check`, as a teacher runs it.
import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseExercise } from '../../../web/exercises/exercise.ts';
import { encodeExerciseLink } from '../../../web/exercises/file.ts';
import { failureOf, jsonFrom, scratchFile } from '../command.ts';
import { written } from '../exercises/exercises.ts';

const robot = (name, run, more = '') =>
  `public class ${name} extends robocode.Robot {\n  public void run() {\n    ${run}\n  }\n  ${more}\n}\n`;

const hunter = robot(
  'Ada',
  'while (true) turnGunRight(10);',
  'public void onScannedRobot(robocode.ScannedRobotEvent e) { turnGunRight(robocode.util.Utils.normalRelativeAngleDegrees(getHeading() + e.getBearing() - getGunHeading())); fire(3); scan(); }',
);

test('each answer in a folder is judged by itself, and a broken one is told by file and line', () => {
  mkdirSync(scratchFile('class'));
  const answers = {
    'Ada.java': hunter,
    'Broken.java': robot('Broken', 'ahead(100)'),
    'Hangs.java': robot('Hangs', 'while (true) {}'),
    'Throws.java': robot('Throws', 'ahead(Integer.parseInt(getName()));'),
    'Sly.bot.json': { version: 1, bot: { name: 'Sly', gun: { type: 'head-on' } } },
  };
  for (const [name, text] of Object.entries(answers)) scratchFile(`class/${name}`, text);
  const { results } = jsonFrom(
    'check',
    'beat-sitting-duck',
    'sample.SittingDuck',
    scratchFile('class'),
    'Missing.java',
    'champion',
    scratchFile('walls.json', { version: 1, bots: [{ robot: { main: 'sample.Walls' } }] }),
  );
  const failed = (name, reason) => ({ name, passed: false, reason: expect.stringMatching(reason) });
  const passed = (name) => ({
    name,
    passed: true,
    reason: expect.stringContaining('met the goal'),
  });
  expect(results).toEqual([
    failed('SittingDuck', /round/),
    passed('Ada'),
    failed('Broken', /Broken\.java, line 3/),
    failed('Hangs', /Hangs\.java, line 3.*too long/),
    failed('Throws', /Throws\.java, line 3.*NumberFormatException/),
    failed('Sly', /written in Java/),
    failed('Missing', /Missing\.java: no such file/),
    passed('Champion'),
    { ...passed('Walls'), reason: expect.stringContaining('the game’s own sample.Walls') },
  ]);
});

test('an exercise may be a file or a link, and only the allowed settings of an answer count', () => {
  const goals = [{ type: 'keep', what: 'speed', atLeast: 4 }];
  const exercise = written(goals, [{}], {
    starter: undefined,
    settings: ['movement.type'],
    ticks: 100,
  });
  const link = `https://example.org/exercise/#${encodeExerciseLink(parseExercise(exercise))}`;
  const slow = scratchFile('slow.json', {
    name: 'Slow',
    movement: { type: 'circle', maxSpeed: 1 },
  });
  const still = scratchFile('still.json', { name: 'Still', movement: { type: 'still' } });
  for (const given of [scratchFile('laps.json', exercise), link]) {
    const { results } = jsonFrom('check', given, still, slow);
    expect(results.map(({ passed }) => passed)).toEqual([false, true]);
  }
});

test('a wrong exercise or a lone missing answer stops the command, with one line that says why', () => {
  expect(failureOf('check', 'beat-duck', 'champion')).toContain('beat-sitting-duck');
  expect(failureOf('check', 'dodge-by-hand', 'champion')).toContain('driven by hand');
  expect(failureOf('check', 'beat-sitting-duck', 'Missing.java')).toContain('Missing.java');
});
