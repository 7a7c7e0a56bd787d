import { openAsBlob } from 'node:fs';
import { expect, test } from 'vitest';
import { readBattleSetup, sceneOfSetup } from '../../../web/scene/battle-setup.ts';
import { botOfRobot } from '../../../web/scene/bot-file.ts';

const two = 'robocode.battle.selectedRobots=sample.Walls,sample.Walls';

async function open(file) {
  const warnings = [];
  const warn = (it) => warnings.push(it);
  const setup = await readBattleSetup(file instanceof Blob ? file : new Blob([file]), warn);
  const bots = setup.robots.map(({ main }) => botOfRobot({ main }));
  return { scene: sceneOfSetup(setup, bots, warn), warnings };
}

test('every setting of a set-up reaches the scene', async () => {
  const file = await openAsBlob(new URL('../../fixtures/crowd/duel.battle', import.meta.url));
  const { scene, warnings } = await open(file);
  expect(scene).toMatchObject({
    rules: 'classic',
    mode: 'battle',
    rounds: 1,
    gunCoolingRate: 0.5,
    inactivityTime: 900,
    arena: { width: 500, height: 400 },
    bots: [
      { name: 'TrackFire', start: { x: 60, y: 60, heading: 90 } },
      { name: 'SittingDuck', start: { x: 300, y: 200, heading: 0 } },
    ],
  });
  expect(warnings).toEqual([]);
});

test('it is read as Java reads properties, with versions and stars', async () => {
  const text =
    '#Grüße\r\n robocode.battle.selectedRobots : a.B 1.0*, \\\r\n  a.\\u00c4*,a.C 2 beta,\r\n';
  const { robots, settings } = await readBattleSetup(
    new Blob([Buffer.from(text, 'latin1')]),
    expect.fail,
  );
  expect(robots.map(({ main, version, inDevelopment }) => [main, version, inDevelopment])).toEqual([
    ['a.B', '1.0', true],
    ['a.Ä', undefined, true],
    ['a.C', '2 beta', false],
  ]);
  expect(settings.rounds).toBe(10);
});

test('a question mark leaves that part of a start to the seed', async () => {
  const { scene, warnings } = await open(
    `${two}\nrobocode.battle.initialPositions=(?,?,?), (50, ?, 270)`,
  );
  expect(scene.bots.map(({ name, start }) => [name, start])).toEqual([
    ['Walls (1)', undefined],
    ['Walls (2)', { x: 50, y: expect.any(Number), heading: 270 }],
  ]);
  expect(warnings).toEqual([]);
});

test.each([
  ['hideEnemyNames=true', /^Line 2: robocode.battle.hideEnemyNames=true does nothing/],
  ['sentryBorderSize=50', /sentryBorderSize=50 does nothing/],
  ['numrounds=3', /the game spells it robocode.battle.numRounds/],
  ['initialPositions=(0,50,0)', /puts Walls \(1\) at \(0, 50\).* starts at \(18, 50\)/],
  ['initialPositions=(50,50,0),(60,60,0)', /puts Walls \(2\) at \(60, 60\), on another robot/],
  ['initialPositions=,,(60,60,0)', /3 places for 2 robots/],
])('%s is named, since it is not honoured', async (line, warning) => {
  const { warnings } = await open(`${two}\nrobocode.battle.${line}`);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [
    'battleField.width=6000',
    'Line 2: robocode.battleField.width must be a whole number from 400 to 5000',
  ],
  ['battle.gunCoolingRate=0,5', 'Line 2: robocode.battle.gunCoolingRate must be'],
  ['battle.numRounds=0', 'robocode.battle.numRounds must be at least 1'],
  ['battle.numRounds=', 'robocode.battle.numRounds must be'],
  ['battle.initialPositions=(1,2,north)', 'not "(1,2,north)"'],
  ['battle.selectedRobots=../../A,b.B', 'not "../../A"'],
  ['battle.selectedRobots=sample.Walls', 'names 1 robot, and a battle needs two'],
  [`battle.selectedRobots=${Array(41).fill('A')}`, 'names 41 robots, and a battle has at most 40'],
])('%s is refused by name', async (line, message) => {
  await expect(open(`${two}\nrobocode.${line}`)).rejects.toThrow(message);
});
