// Finding the robots of a .battle set-up. Only the samples play, so nothing is compiled.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadSetup } from '../../../web/cli/battle-setup.ts';
import { failureOf, fixture, jsonFrom, scratchFile } from '../command.ts';

function file(path, contents) {
  mkdirSync(dirname(scratchFile(path)), { recursive: true });
  return scratchFile(path, contents);
}

const source = (name, mark) =>
  `package my; public class ${name} extends robocode.Robot {} // ${mark}`;
const jar = (version) =>
  zipSync({
    'my/Packed.class': new Uint8Array(1),
    'my/Packed.properties': strToU8(`robot.classname=my.Packed\nrobot.version=${version}\n`),
  });
const setupOf = (robots) =>
  file('game/battles/a.battle', `robocode.battle.selectedRobots=${robots}`);

file('game/robots/my/Ace.java', source('Ace', 'robots'));
file('game/robots/my/Near.java', source('Near', 'robots'));
file('game/battles/Near.java', source('Near', 'beside'));
for (const version of ['1.9', '1.10']) file(`game/robots/my.Packed_${version}.jar`, jar(version));

async function load(robots, ...entries) {
  const write = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => write.mockRestore());
  const { bots } = await loadSetup(setupOf(robots), entries);
  return { bots, notes: write.mock.calls.join('') };
}
const marksOf = (bots) => bots.map(({ robot }) => Object.values(robot.files)[0].split('// ')[1]);

test('a robot is taken from the entries, or else from beside the file, or else from robots/', async () => {
  expect(marksOf((await load('my.Ace*,my.Near*')).bots)).toEqual(['robots', 'beside']);
  const given = file('mine/Near.java', source('Near', 'given'));
  const { bots, notes } = await load('my.Ace*,my.Near*', 'champion', given);
  expect(marksOf(bots)).toEqual(['robots', 'given']);
  expect(notes).toContain('champion does not play, because the set-up does not name it.');
  file('mine/Ace.java', source('Ace', 'given'));
  expect(marksOf((await load('my.Ace,my.Near', dirname(given))).bots)).toEqual(['given', 'given']);
});

test('each version comes from its own jar, and another in its place is told of', async () => {
  const { bots, notes } = await load('my.Packed 1.9,my.Packed 1.10,my.Packed 2.0');
  expect(bots.map(({ name }) => name)).toEqual(['Packed 1.9', 'Packed 1.10', 'Packed']);
  expect(bots[0].robot.jar).not.toBe(bots[1].robot.jar);
  expect(notes).toContain('my.Packed 2.0 was not found, so version 1.10 plays in its place.');
});

test('the command names every robot that is missing', () => {
  expect(failureOf('battle', setupOf('my.Gone 1.0,sample.Walls,my.Lost*'))).toContain(
    'my.Gone 1.0 and my.Lost* were not found',
  );
});

test('the command plays a set-up for its own rounds, unless a flag says otherwise', () => {
  const duel = fixture('crowd/duel.battle');
  expect(jsonFrom('battle', duel)).toMatchObject({
    rounds: 1,
    bots: [{ name: 'TrackFire', wins: 1 }, { name: 'SittingDuck' }],
  });
  expect(jsonFrom('battle', duel, '--rounds', '2').rounds).toBe(2);
});
