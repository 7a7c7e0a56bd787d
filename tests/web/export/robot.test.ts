import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classNameOf, robotCode } from '../../../web/export/robot.ts';
import { featureNames } from '../../../web/scene/features.ts';
import { gunSchema } from '../../../web/scene/gun.ts';
import { movementSchema, wallsSchema } from '../../../web/scene/movement.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { settingsOf } from '../../../web/scene/setting.ts';
import { fixture, scratchFile } from '../command.ts';
import { hasRealEngine } from '../real-engine.ts';
import {
  compileJava,
  corners,
  degreesApart,
  firstOfEach,
  java,
  puppetShow,
  rehearse,
  writeRobot,
} from './programs.ts';

const botWith = (settings) => parseScene({ version: 1, bots: [settings] }).bots[0];
const robotWith = (settings, rules = 'classic') => robotCode(rules, botWith(settings));
const classesOf = ({ files }) => files.map(({ path }) => path.replace(/^\w+\/|\.java$/g, ''));

/** Any value that the schema declares, so that a new option is tried here too. */
function anyOf(schema, custom) {
  const entries = settingsOf(schema).flatMap(([key, setting]) => {
    if (setting.kind === 'choice') return [[key, fc.constantFrom(...Object.keys(setting.options))]];
    if (setting.kind === 'switch') return [[key, fc.boolean()]];
    if (setting.kind === 'custom') return [];
    return [[key, fc.constantFrom(setting.min, setting.default, setting.usualMax ?? setting.max)]];
  });
  return fc.record({ ...Object.fromEntries(entries), ...custom });
}

const anyBot = fc.record({
  movement: anyOf(movementSchema, {
    waypoints: fc.subarray([
      { x: 1e-7, y: 2 },
      { x: -3, y: 4 },
    ]),
  }),
  walls: anyOf(wallsSchema),
  gun: anyOf(gunSchema, {
    features: fc
      .subarray(featureNames, { minLength: 1, maxLength: 3 })
      .map((names) => Object.fromEntries(names.map((name) => [name, 2]))),
  }),
});

/** Imports, constants, fields and methods that nothing refers to. */
function unusedNames({ files }) {
  const code = files.map(({ text }) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ''));
  const once = (text, name) => text.match(new RegExp(`\\b${name}\\b`, 'g')).length === 1;
  return code.flatMap((text) => [
    ...[...text.matchAll(/^import .*\.(\w+);/gm)].map((it) => it[1]).filter((it) => once(text, it)),
    ...[...text.matchAll(/^ +(?:\w[\w<>[\], ]* )+?(\w+)(?: =|;|\()/gm)]
      .map((it) => it[1])
      .filter(
        (name) =>
          !/^(run|compareTo|on[A-Z]\w+|continue|break)$/.test(name) && once(code.join('\n'), name),
      ),
  ]);
}

/** The robot asks for just the turn and speed that the core's bot got, and then room to brake. */
function movesAlike({ core: { us, next }, ours }) {
  const rolling = [0, 2, 4, 6].map((lost) => Math.max(0, Math.abs(next.speed) - lost));
  const distance = Math.sign(next.speed) * rolling.reduce((sum, step) => sum + step);
  const turn = next.heading - us.heading;
  return Math.abs(ours.speed - distance) < 1e-6 && degreesApart(ours.turn, turn) < 1e-3;
}

const isByAWall = ({ x, y }) => Math.min(x, y, 800 - x, 600 - y) < 18 + 20;

describe('whatever the settings', () => {
  const drawn = fc.sample(anyBot, { seed: 1, numRuns: 30, unbiased: true });
  const learners = featureNames.map((name, index) => ({
    ...drawn[index],
    gun: { ...drawn[index].gun, type: 'clustering', features: { [name]: 1 } },
  }));
  const robots = [...drawn, ...learners].map((settings, index) =>
    robotWith({ ...settings, name: `Bot${index}` }),
  );

  test.skipIf(!hasRealEngine)('the robot compiles, and so do the sources as they stand', () => {
    const folder = scratchFile('any');
    for (const robot of robots) writeRobot(folder, robot);
    const sources = new URL('../../../web/export/sources/classic', import.meta.url);
    cpSync(sources, join(folder, 'myrobot'), { recursive: true });
    compileJava(folder);
  });

  test('the robot holds nothing that it does not use', () => {
    expect([...new Set(robots.flatMap(unusedNames))]).toEqual([]);
  });
});

test.skipIf(!hasRealEngine)(
  'the robot drives, scans and shoots as the core’s bot does',
  async () => {
    const orbit = { type: 'orbit', reversalChance: 0, distance: 300 };
    const lap = { type: 'goto', waypoints: corners, arrival: 'flow' };
    const textbook = { smoothing: 'stepwise', margin: 100, lookahead: 30, direction: 'clockwise' };
    const bots = [
      { movement: orbit, gun: { type: 'head-on' } },
      { movement: orbit, walls: { direction: 'orbit' }, gun: { type: 'linear', firePower: 3 } },
      { movement: orbit, walls: { direction: 'away-from-enemy' }, gun: { type: 'circular' } },
      { movement: { ...orbit, reverse: false }, walls: textbook, gun: { type: 'clustering' } },
      { movement: { ...orbit, maxSpeed: 6 }, walls: { smoothing: 'none' } },
      { movement: lap, walls: { smoothing: 'none', margin: 18 }, gun: { type: 'linear' } },
      { movement: lap, gun: { type: 'clustering', preset: 'tuned' } },
      { gun: { type: 'clustering', waves: 'real-shots', minRecords: 5 } },
    ];
    const enemy = {
      start: { x: 350, y: 300 },
      movement: { type: 'circle', turnRate: 7, maxSpeed: 4 },
    };
    const folder = scratchFile('puppets');
    const cases = [];
    for (const [index, bot] of bots.entries()) {
      const start = { x: 100, y: 130, heading: 10 };
      const scene = parseScene({
        version: 1,
        bots: [{ ...bot, start, name: `Bot${index}` }, enemy],
      });
      writeRobot(folder, robotCode('classic', scene.bots[0]));
      cases.push({ name: `bot${index}.Bot${index}`, scene, ticks: await rehearse(scene, 800) });
    }
    cpSync(fixture('export/classic/Puppet.java'), join(folder, 'Puppet.java'));
    compileJava(folder);

    // Until it has found its enemy, an orbiting bot roams at random.
    const ticks = puppetShow(folder, java('Puppet'), cases).filter(({ core }) => core.scanned);
    expect(ticks.length).toBeGreaterThan(4000);
    const aimsAShot = ({ core }) => core.us.gunHeat <= 0.1 && !core.command.fire;
    const differing = ticks.filter(
      (tick) =>
        degreesApart(tick.ours.radar, tick.core.command.turnRadarRight) > 1e-5 ||
        (aimsAShot(tick) && degreesApart(tick.ours.gun, tick.core.command.turnGunRight) > 0.01) ||
        tick.ours.fire !== (tick.core.command.fire ?? 0),
    );
    expect(firstOfEach(differing)).toEqual([]);
    // Where the guard finds two orders equally good, rounding chooses between them.
    const strays = ticks.filter((tick) => !movesAlike(tick));
    expect(firstOfEach(strays.filter(({ core }) => !isByAWall(core.us)))).toEqual([]);
    expect(strays.length).toBeLessThan(ticks.length / 500);
    expect(ticks.filter(({ ours }) => ours.fire > 0).length).toBeGreaterThan(200);
  },
);

test('a simple robot is a few files, with the three steps to install it', () => {
  const robot = robotWith({ name: 'Blue', gun: { type: 'head-on' } });
  expect(classesOf(robot)).toEqual([
    'BlueBot',
    'Radar',
    'Gun',
    'Scan',
    'Motion',
    'Field',
    'README.txt',
  ]);
  expect(robot.files.at(-1).text).toMatch(/^1\. .+\n2\. .+\n3\. .+bluebot\.BlueBot\.\n$/);
});

test('each setting that cannot be exported is named, with what stands in for it', () => {
  const gun = { type: 'guess-factor', virtualGuns: [{}] };
  const settings = { start: { x: 50, y: 50 }, ghost: true, movement: { type: 'surf' }, gun };
  const robot = robotWith(settings, 'tank-royale');
  expect(robot.notes.map((note) => note.split(' ')[0])).toEqual([
    'rules',
    'movement.type',
    'gun.type',
    'gun.search',
    'gun.virtualGuns',
    'start',
    'ghost',
  ]);
  expect(robot.notes[1]).toMatch(/"surf".*"orbit"/);
  expect(classesOf(robot)).toEqual(expect.arrayContaining(['Orbit', 'Clustering']));
  for (const note of robot.notes) expect(robot.files.at(-1).text).toContain(note);
});

test.each([
  ['Bot 1', 'Bot1'],
  ['José’s tank', 'JoseSTankBot'],
  ['Gun', 'GunBot'],
  ['class', 'ClassBot'],
  ['=1+1', 'Bot11'],
  ['<img src=x onerror=alert(1)>', 'ImgSrcXOnerrorAlert1Bot'],
  ['../*/ \\u000a $&', 'U000aBot'],
  ['戦車', 'MyBot'],
  ['x'.repeat(40), `X${'x'.repeat(28)}Bot`],
])('a bot named %s becomes the class %s', (name, expected) => {
  expect(classNameOf(name)).toBe(expected);
});
