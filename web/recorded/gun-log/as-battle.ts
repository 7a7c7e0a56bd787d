// A gun log as a battle to watch. It holds less than a record, and the rest is worked out.

import { halfBot, limits } from '../../scene/limits.ts';
import {
  addEvent,
  addTick,
  bearingOf,
  emptyBattle,
  type Pose,
  type RecordedBattle,
} from '../battle.ts';
import { type GunLogRow, gunLogRows } from './read.ts';

/** Rows that are missing are shown as a pause of at most this long, after which a gun loses track. */
const longestPause = 10;

const bots = [
  { name: 'Shooter', team: 0 },
  { name: 'Enemy', team: 1 },
];

/** There are no turrets in a log, so each is shown facing the other bot. */
function posesOf({ self, enemy, fireHeading }: GunLogRow): Pose[] {
  const [onward, back] = [bearingOf(self, enemy), bearingOf(enemy, self)];
  return [
    { ...self, gunHeading: fireHeading ?? onward, radarHeading: onward, gunHeat: 0, alive: true },
    { ...enemy, gunHeading: back, radarHeading: back, gunHeat: 0, alive: true },
  ];
}

/** A wall stops a bot at once. One that brakes loses at most 2 a tick, and makes no last move. */
function hitWall(
  before: GunLogRow['self'],
  now: GunLogRow['self'],
  arena: RecordedBattle['arena'],
): boolean {
  const { x, y, speed } = now;
  const atWall = Math.min(x, y, arena.width - x, arena.height - y) < halfBot + 0.001;
  const wasGoing = Math.abs(before.speed) > 2 || before.x !== x || before.y !== y;
  return speed === 0 && atWall && wasGoing;
}

function endRound(battle: RecordedBattle): void {
  const { width, height } = battle.arena;
  addEvent(battle, 'round', -1, { x: width / 2, y: height / 2 });
}

function addRow(battle: RecordedBattle, row: GunLogRow, last: GunLogRow | undefined): void {
  const { round, tick, firePower: power, fireHeading: heading, outcome } = row;
  if (last && last.round !== round) endRound(battle);
  const before = last?.round === round ? last : undefined;
  const missing = before ? tick - before.tick - 1 : 0;
  for (let held = 0; before && held < Math.min(missing, longestPause); held++) {
    addTick(battle, { round, roundTick: before.tick }, posesOf(before));
  }
  addTick(battle, { round, roundTick: tick }, posesOf(row));
  for (const [bot, side] of (['self', 'enemy'] as const).entries()) {
    if (before && missing === 0 && hitWall(before[side], row[side], battle.arena)) {
      addEvent(battle, 'wall', bot, row[side], Math.abs(before[side].speed));
    }
  }
  if (power === 0) return;
  const [fireTick, victim] = [battle.ticks - 1, outcome === 'hit' ? 1 : -1];
  battle.shots.push({ owner: 0, fireTick, power, heading, outcome, victim, endTick: undefined });
}

/** @throws an error for the user, with the line and the column */
export async function readLogAsBattle(text: AsyncIterable<string>): Promise<RecordedBattle> {
  let battle: RecordedBattle | undefined;
  let last: GunLogRow | undefined;
  for await (const rows of gunLogRows(text)) {
    for (const row of rows) {
      battle ??= emptyBattle({ source: 'log', arena: row.arena, bots });
      if (battle.ticks >= limits.shownLogTicks) return { ...battle, cutShort: tooLong(battle) };
      addRow(battle, row, last);
      last = row;
    }
  }
  if (!battle) throw new Error('The gun log has a header, but no rows.');
  endRound(battle);
  return battle;
}

const tooLong = ({ ticks }: RecordedBattle): string =>
  `The log is too long to show whole: these are its first ${ticks.toLocaleString('en')} ticks. tanklab aim reads it all.`;
