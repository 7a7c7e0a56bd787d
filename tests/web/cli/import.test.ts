import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { commandPath, failureOf, fixture, scratchFile, tanklab } from '../command.ts';
import { quietRecord } from '../java-writer.ts';
import { plainBinary, recordText } from '../records.ts';
import { replayLines } from '../replays.ts';

const record = (name) => fixture(`records/${name}.xml.gz`);

function tableOf(csv) {
  const [names, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

function imported(...args) {
  const { status, stdout, stderr } = tanklab('import', ...args);
  expect(status, stderr).toBe(0);
  const rows = tableOf(stdout);
  return { stdout, stderr, rows, shots: rows.filter((row) => row.fire_power) };
}

test('a duel gives a row for each tick on which both live, with each shot on its origin’s row', () => {
  const { stdout, stderr, rows, shots } = imported(record('spinbot-vs-walls'), '--bot', '1');
  expect(stderr).toBe('');
  expect(stdout).toMatch(
    /^round,tick,x,y,heading,speed,energy,enemy_x,enemy_y,enemy_heading,enemy_speed,enemy_energy,fire_power,fire_heading,outcome\n0,0,167.150009,196.658745,340.76659\d,0,100,696.07169,/,
  );
  // The engine plays 150 turns after the one that decides the round.
  expect(rows).toHaveLength(1075 - 151);
  // Its bullet first shows on turn 45, at (31.6306, 199.8537), and then moves (13.6306, 3.1949).
  expect(shots[0]).toMatchObject({ tick: '44', x: '18', y: '196.658745', fire_power: '2' });
  expect(Number(shots[0].fire_heading)).toBeCloseTo(76.8083, 3);
  expect(shots.filter(({ outcome }) => outcome === 'hit')).toHaveLength(7);
});

test('a binary record, zipped or plain, gives the log of the same battle’s XML', () => {
  const { stdout, shots } = imported(record('both/melee'));
  expect(shots.length).toBeGreaterThan(2);
  expect(imported(fixture('records/both/melee.br')).stdout).toBe(stdout);
  expect(imported(scratchFile('plain.br', plainBinary('both/melee'))).stdout).toBe(stdout);
});

test('a binary record is read in a small heap, however much its robots print', () => {
  const chatty = (fields, robot, turn) => ({
    ...fields,
    'L outputStreamSnapshot': `${turn} ${robot}`.padEnd(50_000),
  });
  const path = scratchFile('chatty.br', Buffer.concat([...quietRecord(1000, chatty)]));
  // They print 100 MB. The command needs under half of this heap.
  const command = ['--max-old-space-size=64', commandPath, 'import', path];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(tableOf(stdout)).toHaveLength(1000);
});

test('a Tank Royale replay gives the same log, in compass headings, which aim takes', () => {
  const { stdout, stderr, rows, shots } = imported(fixture('replays/duel.battle.gz'), '--bot', '1');
  expect(stderr).toBe('');
  const ticks = replayLines('duel')
    .map((line) => JSON.parse(line))
    .filter((it) => it.botStates);
  const own = ticks[0].botStates.find(({ id }) => id === 2);
  expect(rows[0]).toMatchObject({ round: '0', tick: '1', arena_width: '400' });
  expect(Number(rows[0].x)).toBeCloseTo(own.x, 5);
  expect(Number(rows[0].heading)).toBeCloseTo((450 - own.direction) % 360, 5);
  const { bullet } = ticks
    .flatMap(({ events }) => events)
    .find((it) => it.type === 'BulletFiredEvent' && it.bullet.ownerId === 2);
  expect(Number(shots[0].x)).toBeCloseTo(bullet.x, 5);
  expect(Number(shots[0].fire_heading)).toBeCloseTo((450 - bullet.direction) % 360, 5);
  expect(tableOf(tanklab('aim', scratchFile('duel.csv', stdout)).stdout)).toHaveLength(
    shots.length,
  );
});

test('aim takes the log, of any arena', () => {
  const { stdout, rows, shots } = imported(record('large-arena'));
  expect(rows[0]).toMatchObject({ arena_width: '5000', arena_height: '5000' });
  const aimed = tanklab('aim', scratchFile('large.csv', stdout), '--gun', 'tuned');
  expect(aimed.status, aimed.stderr).toBe(0);
  expect(shots.length).toBeGreaterThan(5);
  expect(tableOf(aimed.stdout).map(({ tick }) => tick)).toEqual(shots.map(({ tick }) => tick));
});

test('a record given to aim gets one line, however early its reader gives up', () => {
  expect(failureOf('aim', record('team'))).toContain('tanklab import makes a gun log');
  const misnamed = scratchFile('record.csv', recordText('small-arena-console'));
  expect(failureOf('aim', misnamed)).toContain('battle record, not a gun log');
});

describe('in a melee', () => {
  test('the enemy is the one fired at most, and it is named', () => {
    const usual = imported(record('melee-ramfire-tracker-crazy'));
    expect(usual.stderr).toMatch(/here 1 \(Tracker\), whom 0 \(RamFire\) fired at most/);
    const other = imported(record('melee-ramfire-tracker-crazy'), '--enemy', '2');
    expect(other.stderr).toBe('');
    expect(other.shots.length).toBeLessThan(usual.shots.length);
    expect(other.rows[0].enemy_x).not.toBe(usual.rows[0].enemy_x);
  });

  test('a team-mate is no enemy', () => {
    expect(failureOf('import', record('team'), '--enemy', '1')).toMatch(/one of 5 \(SpinBot\)/);
  });
});

test('a truncated record gives the rows that it has, and a warning', () => {
  const path = scratchFile('cut.xml', recordText('three-rounds').slice(0, 300_000));
  const { stdout, stderr } = imported(path);
  expect(stderr).toMatch(/^warning: .*cut short/);
  expect(stdout.length).toBeGreaterThan(5000);
  expect(imported(record('three-rounds')).stdout.startsWith(stdout.slice(0, 5000))).toBe(true);
});

test.each([
  [[record('three-rounds'), '--bot', '2'], /--bot must be one of 0 \(SpinBot\), 1 \(Tracker\)/],
  [[fixture('other-files/Pebble.java')], /Pebble\.java: This is Java source code.*tanklab battle/],
  [['nowhere.xml'], /nowhere\.xml: no such file/],
])('a mistake gets one line that names it', (args, message) => {
  expect(failureOf('import', ...args)).toMatch(message);
});
