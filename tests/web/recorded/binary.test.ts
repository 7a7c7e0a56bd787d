import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { poseAt } from '../../../web/recorded/battle.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import {
  arrayOf,
  constant,
  instance,
  JavaWriter,
  listOf,
  quietRecord,
  quietTurn,
  recordInfo,
} from '../java-writer.ts';
import { fileOf, packedRecord, pipeOf, plainBinary, zippedBinary } from '../records.ts';

const read = (contents) => readGameFile(fileOf(contents));
const readQuiet = (turns, change = undefined) => readGameFile(pipeOf(quietRecord(turns, change)));
const melee = plainBinary('both/melee');

test.each(['melee', 'teams', 'sentry', 'chatter'])(
  '%s is the same battle as its XML record',
  async (name) => {
    const battle = await read(zippedBinary(`both/${name}`));
    expect(battle.shots.length).toBeGreaterThan(10);
    // An automatic recording leaves out what robots print.
    const xml = await read(packedRecord(`both/${name}`));
    expect(battle).toEqual(name === 'teams' ? { ...xml, outputs: [] } : xml);
  },
);

test('a sentry neither scores nor wins, as in Robocode’s table', async () => {
  const { bots, standings } = await read(zippedBinary('both/sentry'));
  const { scores, wins } = standings.at(-1);
  expect(bots.map(({ name }, bot) => [name, Math.round(scores[bot]), wins[bot]])).toEqual([
    ['TrackFire', 325, 2],
    ['RamFire', 0, 0],
    ['BorderGuard', 0, 0],
  ]);
});

test('an automatic recording opens whole', async () => {
  const battle = await read(zippedBinary('auto-recorded.zip'));
  expect(battle).toMatchObject({ ticks: 1603, warnings: [], arena: { width: 800, height: 600 } });
  expect(battle.bots).toEqual([
    { name: 'TealBot 1.0*', team: 0 },
    { name: 'Walls', team: 1 },
  ]);
});

test('plain, gzipped, or arriving in small pieces, it is the same battle', async () => {
  const battle = await read(zippedBinary('both/melee'));
  const pieces = [];
  for (let at = 0; at < melee.length; at += 331) pieces.push(melee.subarray(at, at + 331));
  // Robocode ends a plain record with an empty zip archive.
  const emptyZip = Buffer.from('PK\x05\x06'.padEnd(22, '\0'));
  expect(await read(Buffer.concat([melee, emptyZip]))).toEqual(battle);
  expect(await read(gzipSync(melee))).toEqual(battle);
  expect(await readGameFile(pipeOf(pieces))).toEqual(battle);
});

describe('another release of Robocode', () => {
  test('may order its fields otherwise, and add more', async () => {
    const added = { 'D fuel': 5, 'L notes': listOf(['a', instance('Note', { 'Z read': true })]) };
    const reordered = (fields) =>
      Object.fromEntries(Object.entries({ ...fields, ...added }).reverse());
    const battle = await readQuiet(3, reordered);
    expect(battle.bots.map(({ name }) => name)).toEqual(['Zoë', 'Max']);
    expect(poseAt(battle, 2, 1)).toMatchObject({ x: 300, y: 50, energy: 100, alive: true });
    expect(battle).toEqual(await readQuiet(3));
  });

  test('may reset the stream between turns', async () => {
    const writer = new JavaWriter().write(recordInfo(3));
    for (const turn of [0, 1, 2]) writer.reset().write(quietTurn(turn));
    expect(await read(writer.take())).toEqual(await readQuiet(3));
  });

  test('may mark a sentry, which then leaves the round to the other robot', async () => {
    const { events } = await readQuiet(3, (it, robot) => ({ ...it, 'Z isSentryRobot': !robot }));
    expect(events).toMatchObject([{ kind: 'round', bot: 1 }]);
  });
});

test('a record that is cut short opens as far as its last whole turn, and says so', async () => {
  const whole = await read(melee);
  const half = await read(melee.subarray(0, melee.length / 2));
  expect(half.table).toEqual(whole.table.subarray(0, half.table.length));
  expect(half.warnings).toEqual([expect.stringContaining(`after turn ${half.ticks - 1} of`)]);
  expect((await read(melee.subarray(0, -1))).ticks).toBe(whole.ticks - 1);
  expect((await read(gzipSync(melee).subarray(0, 20_000))).warnings[0]).toMatch(/cut short/);
  await expect(read(melee.subarray(0, 3000))).rejects.toThrow('cut short before its first turn');
  await expect(read(zippedBinary('both/melee').subarray(0, 9000))).rejects.toThrow('cut short');
});

test.each([
  [{ 'D x': Number.NaN }, 'x of a RobotSnapshot must be a number from 0 to 800, not "NaN"'],
  [{ 'L state': constant('RobotState', 'DANCING') }, 'state of a RobotSnapshot must be one of'],
  [{ 'L robotScoreSnapshot': null }, 'a ScoreSnapshot is missing'],
])('with %j in a turn, the message names the turn and the field', async (fault, message) => {
  await expect(
    readQuiet(9, (it, _, turn) => (turn === 7 ? { ...it, ...fault } : it)),
  ).rejects.toThrow(
    `The record is damaged in turn 7 of round 1 (numbered 0 in the file): ${message}`,
  );
});

test('the limits of other records hold', async () => {
  const tooMany = new JavaWriter().write(recordInfo(1, 41)).write(quietTurn(0));
  await expect(read(tooMany.take())).rejects.toThrow('It has 41 bots. Tanklab shows at most 40.');
  await expect(readQuiet(0)).rejects.toThrow('The record holds no turns.');
});

describe('a hostile record is refused', () => {
  const begun = () => new JavaWriter().write(recordInfo(5)).write(quietTurn(0));
  const nested = (depth) => listOf(depth > 0 ? [nested(depth - 1)] : []);
  const classes = Array.from({ length: 200 }, (_, at) => instance(`${at}`.padEnd(6000, 'x'), {}));

  test.each([
    ['an object cannot start with the byte 1', (it) => it.bytes(1)],
    ['refers to an object that it does not hold', (it) => it.bytes(0x71, 0, 0x7f, 0, 0)],
    ['Robocode met an error while it wrote', (it) => it.bytes(0x7b)],
    ['a TurnSnapshot is missing', (it) => it.write('words')],
    ['nested too deeply', (it) => it.write(nested(100))],
    ['too many objects', (it) => it.write(arrayOf('Object', Array(300_000).fill(null)))],
    ['far more Java classes', (it) => it.write(listOf(classes))],
  ])('with “%s”', async (message, damage) => {
    await expect(read(damage(begun()).take())).rejects.toThrow(message);
  });

  test.each([
    ['a string', [0x7c, 0, 0, 0, 1, 0, 0, 0, 0], 0x61],
    ['resets', [], 0x79],
  ])('after 8 MB of %s without an end', async (_, opening, filler) => {
    let sent = 0;
    function* endless() {
      yield begun()
        .bytes(...opening)
        .take();
      for (; ; sent += 100_000) yield Buffer.alloc(100_000, filler);
    }
    await expect(readGameFile(pipeOf(endless()))).rejects.toThrow('8 MB pass without a turn');
    expect(sent).toBeLessThan(10_000_000);
  });
});
