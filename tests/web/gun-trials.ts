// Ways to measure a gun's hit rate, shared by the tests and the benchmark.
import { readdirSync, readFileSync } from 'node:fs';
import { runBattle } from '../../web/engine/battle.ts';
import { Session } from '../../web/engine/session.ts';
import { aimShotsAgain } from '../../web/recorded/gun-log/aim-again.ts';
import { readGunLog } from '../../web/recorded/gun-log/read.ts';
import { editScene } from '../../web/scene/edit.ts';
import { parseScene } from '../../web/scene/parse.ts';

const folder = new URL('../fixtures/gun-logs/', import.meta.url);
const suffix = '.csv.gz';

export const packedLog = (name) => readFileSync(new URL(name + suffix, folder));

export const logsIn = (subfolder = '') =>
  readdirSync(new URL(subfolder, folder))
    .filter((file) => file.endsWith(suffix))
    .map((file) => subfolder + file.slice(0, -suffix.length));

/** For each gun, its shots and hits on a log, and the recorded gun's hits. */
export async function verdictsOn(log, guns) {
  const batches = [];
  for await (const rows of readGunLog(new Blob([packedLog(log)]))) batches.push(rows);
  const verdicts = [];
  for (const gun of guns) verdicts.push((await aimShotsAgain(batches, gun)).verdict);
  return verdicts;
}

export const rateOf = (tallies, hits = 'hits') =>
  tallies.reduce((sum, it) => sum + it[hits], 0) / tallies.reduce((sum, it) => sum + it.shots, 0);

/** The enemy's movement is a type, or all its settings. */
const duel = (gun, enemy, rest) =>
  parseScene({
    version: 1,
    ...rest,
    bots: [
      { movement: { type: 'orbit' }, gun },
      { movement: enemy.type ? enemy : { type: enemy } },
    ],
  });

/** An orbiter's tally against an unarmed bot. */
export async function fight(gun, movement, seed, rounds) {
  return (await runBattle(duel(gun, movement, { mode: 'battle', seed }), { rounds })).bots[0];
}

export const changingStyles = [
  'orbit',
  'oscillate',
  'perimeter',
  'stop-and-go',
  'circle',
  'random',
];

/** The same in practice, against a bot that keeps to each of its movements for so many ticks. */
export async function fightChanging(gun, movements, seed, ticks) {
  const session = await Session.create(duel(gun, movements[0], { seed }));
  for (const type of movements) {
    session.edit(editScene(session.scene, ['bots', 1, 'movement', 'type'], type));
    session.step(ticks);
  }
  const [tally] = session.summary.bots;
  session.dispose();
  return tally;
}
