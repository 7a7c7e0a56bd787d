// Entries that need no Java to run. Robots play in tests/web/robots/command.test.ts.
import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failureOf, fixture, jsonFrom, scratchFile } from '../command.ts';

const orbiter = { name: 'Ann', movement: { type: 'orbit' }, gun: { type: 'linear' } };
const circler = { name: 'Circler', movement: { type: 'circle' }, gun: { type: 'head-on' } };
const botFile = scratchFile('my bot.json', orbiter);
const placed = { ...orbiter, start: { x: 1500, y: 100 }, ghost: true };
const sceneFile = scratchFile('scene.json', { version: 1, arena: { width: 2000 }, bots: [placed] });
const short = ['--seeds', '2', '--rounds', '1', '--jobs', '1'];

test('battle prints what run prints for a scene of its entries', () => {
  const bots = [{ ...orbiter, name: 'Ann (1)' }, circler, { ...orbiter, name: 'Ann (2)' }];
  const scene = scratchFile('three.json', { version: 1, mode: 'battle', bots });
  const options = ['--rounds', '2', '--seed', '7'];
  expect(jsonFrom('battle', sceneFile, 'circle', botFile, ...options)).toEqual(
    jsonFrom('run', scene, ...options),
  );
});

test('an entry among the opponents gives the figures of the same built-in one', () => {
  const rival = scratchFile('a rival.json', circler);
  const { opponents } = jsonFrom('roster', 'orbit', '--opponents', `${rival},Circle`, ...short);
  expect(Object.keys(opponents)).toEqual(['circle', rival]);
  expect(opponents[rival]).toEqual(opponents.circle);
});

test('a bot that is compared with a scene plays in that scene', () => {
  const duel = { version: 1, seed: 5, mode: 'battle', bots: [orbiter, circler] };
  const { a, b } = jsonFrom('compare', scratchFile('duel.json', duel), botFile, ...short);
  expect(a).toBeGreaterThan(0);
  expect(b).toBe(a);
});

mkdirSync(scratchFile('class'));
for (const name of ['A', 'B'])
  scratchFile(`class/${name}.java`, `public class ${name} extends robocode.Robot {}`);
const royale = scratchFile('royale.json', { version: 1, rules: 'tank-royale', bots: [orbiter] });

test.each([
  [['battle', 'orbit'], /A battle takes 2 to 40 entries, not 1/],
  [['battle', 'orbit', 'champ'], /champ: no such file.*champion/],
  [['battle', 'orbit', 'sample.Wall'], /no sample sample\.Wall\..*sample\.Walls/],
  [['battle', 'orbit', 'Gone.java'], /Gone\.java: no such file/],
  [['battle', 'orbit', scratchFile('class')], /2 robots here: A, B\. Name one, as in ".*class#A"/],
  [
    ['battle', 'orbit', `${fixture('other-files/Pebble.java')}#B`],
    /Its robot is demo\.Pebble, not B/,
  ],
  [['battle', 'orbit', fixture('other-files/Pebble.json')], /describes a Tank Royale bot/],
  [['roster', royale, '--opponents', 'sample.Walls'], /Against sample\.Walls: .*classic/],
])('a wrong entry gets one line that says what to do: %j', (args, message) => {
  expect(failureOf(...args)).toMatch(message);
});

test.runIf(Number.parseInt(process.versions.node, 10) < 22)(
  'an old Node is told what robots need',
  () => {
    expect(failureOf('battle', 'sample.Walls', 'orbit')).toContain(
      'Java robots need Node 22 or later',
    );
  },
);
