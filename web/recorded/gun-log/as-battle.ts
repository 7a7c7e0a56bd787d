// A gun log as a battle to watch.
import {
  addEvent,
  addShot,
  addTick,
  emptyBattle,
  type Pose,
  type RecordedBattle,
  whyFull,
} from '../battle.ts';
import { gunLogRows } from './read.ts';
import type { GunLogRow } from './row.ts';

/** Rows that are missing are shown as a pause of at most this long, after which a gun loses track. */
const longestPause = 10;

const bots = [
  { name: 'Shooter', team: 0 },
  { name: 'Enemy', team: 1 },
];

function posesOf({ self, enemy }: GunLogRow): Pose[] {
  const notLogged = { gunHeading: 0, radarHeading: 0, gunHeat: 0 };
  return [self, enemy].map((bot) => ({ ...bot, ...notLogged, alive: true }));
}

function addRow(battle: RecordedBattle, row: GunLogRow, last: GunLogRow | undefined): void {
  const { round, tick, firePower: power, fireHeading: heading, outcome = 'unknown' } = row;
  if (last && last.round !== round) addEvent(battle, 'round', -1);
  const before = last?.round === round ? last : undefined;
  for (let held = 0; before && held < Math.min(tick - before.tick - 1, longestPause); held++) {
    addTick(battle, { round, roundTick: before.tick }, posesOf(before));
  }
  addTick(battle, { round, roundTick: tick }, posesOf(row));
  if (power === 0) return;
  const [fireTick, victim] = [battle.ticks - 1, outcome === 'hit' ? 1 : -1];
  addShot(battle, { owner: 0, fireTick, power, heading, outcome, victim, endTick: undefined });
}

/** @throws an error for the user, with the line and the column */
export async function readLogAsBattle(text: AsyncIterable<string>): Promise<RecordedBattle> {
  let battle: RecordedBattle | undefined;
  let last: GunLogRow | undefined;
  for await (const rows of gunLogRows(text)) {
    for (const row of rows) {
      battle ??= emptyBattle({ source: 'log', rules: 'classic', arena: row.arena, bots });
      const full = whyFull(battle);
      if (full) return { ...battle, warnings: [`${full} tanklab aim reads it all.`] };
      addRow(battle, row, last);
      last = row;
    }
  }
  if (!battle) throw new Error('The gun log has a header, but no rows.');
  addEvent(battle, 'round', -1);
  return battle;
}
