import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { aimShotsAgain } from '../../../web/recorded/gun-log/aim-again.ts';
import { readGunLog } from '../../../web/recorded/gun-log/read.ts';
import { gunNames, namedGun } from '../../../web/scene/gun-file.ts';
import { failureOf, fixture, scratchFile, tanklab } from '../command.ts';
import { packedLog } from '../gun-trials.ts';
import { fileOf } from '../records.ts';

const [header, ...rows] = String(gunzipSync(packedLog('random-orbiter-1')))
  .split(/\r?\n/, 1800)
  .map((line) => line.split(','));
const at = (column) => header.indexOf(column);
const firingRows = [...rows.keys()].filter((row) => rows[row][at('fire_power')]);
const textOf = (body) => [header, ...body].join('\n');
const log = scratchFile('log.csv', textOf(rows));

function aimed(...args) {
  const { status, stdout, stderr } = tanklab('aim', ...args);
  expect(status, stderr).toBe(0);
  return stdout.trimEnd().split('\n');
}

test('it prints a compass heading for each firing row', () => {
  const shooting = [
    '0,0,100,100,0,0,100,400,400,0,0,100,,,',
    '0,1,700,100,0,0,100,9,9,0,0,100,2,,',
  ];
  expect(aimed(scratchFile('one.csv', textOf(shooting)), '--gun', 'head-on')).toEqual([
    'round,tick,heading',
    '0,1,315.000000',
  ]);
});

test('the gun is the textbook’s, a named one or a file’s', async () => {
  const usual = aimed(log);
  expect(usual).toHaveLength(1 + firingRows.length);
  expect(aimed(log, '--gun', scratchFile('scan.json', { search: 'scan' }))).toEqual(usual);
  const tuned = aimed(log, '--gun', 'tuned');
  const { shots } = await aimShotsAgain(readGunLog(fileOf(textOf(rows))), namedGun('tuned'));
  expect(tuned.slice(1).map((line) => line.split(',')[2])).toEqual(
    shots.map(({ heading }) => heading.toFixed(6)),
  );
  expect(aimed(log, '--gun', scratchFile('tuned.json', { preset: 'tuned' }))).toEqual(tuned);
});

test('it says how often the gun hits, as a separate scorer in Python counts it', () => {
  const { stderr } = tanklab('aim', fixture('gun-logs/walls-1.csv.gz'), '--gun', 'head-on');
  expect(stderr).toBe(
    'This gun hits 11 of 490 (2.2%), and the recorded gun 317 of 490 (64.7%). Left out, as their round ended first: 110.\n',
  );
});

/** All that a firing row tells a fair gun is the shooter's position and power. */
function scrambled(row) {
  const known = ['round', 'tick', 'x', 'y', 'fire_power'].map(at);
  return row.map((cell, column) => (known.includes(column) ? cell : '5')).with(at('outcome'), '');
}

test('it cannot see the future', () => {
  const cut = firingRows[100];
  const blind = scratchFile('blind.csv', textOf([...rows.slice(0, cut), scrambled(rows[cut])]));
  expect(aimed(blind, '--gun', 'tuned')).toEqual(aimed(log, '--gun', 'tuned').slice(0, 102));
});

test.each(gunNames)('nor can %s, at any cut, and with no outcomes at all', async (name) => {
  const aimAgain = async (body) =>
    (await aimShotsAgain(readGunLog(fileOf(textOf(body))), namedGun(name))).shots;
  const whole = await aimAgain(rows);
  const unjudged = rows.map((row) => row.slice(0, at('fire_heading')));
  const nextRound = firingRows.findIndex((row) => rows[row][at('round')] === '1');
  for (const shot of [0, 3, 20, nextRound, firingRows.length - 1]) {
    const cut = firingRows[shot];
    const blind = await aimAgain([...unjudged.slice(0, cut), scrambled(rows[cut])]);
    expect(blind).toEqual(whole.slice(0, shot + 1));
  }
});

const gunFile = (name, gun) => [log, '--gun', scratchFile(`${name}.json`, gun)];

test.each([
  [[scratchFile('bad.csv', textOf([rows[0], ['0', 'x']]))], /bad\.csv: Line 3, column 2: tick/],
  [['nowhere.csv'], /nowhere\.csv: no such file/],
  [[log, '--gun', 'laser'], /--gun must be one of textbook, tuned, .*not "laser"/],
  [gunFile('k', { k: 0 }), /k\.json: gun\.k/],
  [gunFile('none', { type: 'none' }), /gun\.type.*not "none"/],
  [gunFile('script', { type: 'script', source: 'function tick() {}' }), /gun\.type.*not "script"/],
])('mistake %# gets one line that names it', (args, message) => {
  expect(failureOf('aim', ...args)).toMatch(message);
});
