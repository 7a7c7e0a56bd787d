// A battle that was played elsewhere. It is plain data, so that a worker can hand it over.
// Headings are classic's: degrees clockwise from north. Ticks count from the start of the battle.

import type { BattleEvent } from '../engine/frame.ts';
import type { Point } from '../scene/schema.ts';

export interface Pose extends Point {
  heading: number;
  speed: number;
  energy: number;
  gunHeading: number;
  radarHeading: number;
  gunHeat: number;
  alive: boolean;
}

/** It stands still over ticks that a gun log has no row for. */
export interface Clock {
  round: number;
  roundTick: number;
}

export interface RecordedShot {
  owner: number;
  /** The tick on which its owner stood at the bullet's origin. */
  fireTick: number;
  power: number;
  /** Absent if a gun log does not say. */
  heading: number | undefined;
  /** `bullet`: it met another. `open`: it was still flying when the recording of its round ended. */
  outcome: 'hit' | 'miss' | 'bullet' | 'open' | undefined;
  /** The bot that it hit, or -1. */
  victim: number;
  /** The first tick on which it is no longer flying. A gun log does not say. */
  endTick: number | undefined;
}

export interface RecordedBattle {
  source: 'record' | 'log';
  arena: { width: number; height: number };
  /** Team-mates have the same `team`. */
  bots: { name: string; team: number }[];
  ticks: number;
  /** For each tick, its clock and then each bot's pose. */
  table: Float64Array<ArrayBuffer>;
  /** In the order of firing. */
  shots: RecordedShot[];
  /** Wall hits, rams, deaths and the ends of rounds, oldest first. */
  events: BattleEvent[];
  /** Each bot's total from that tick on. */
  scores: { tick: number; totals: number[] }[];
  /** Why it ends before the battle did, as a sentence. */
  cutShort: string | undefined;
}

const clockCells = 2;
const poseCells = 9;

function cellsFrom(
  { table, bots }: RecordedBattle,
  tick: number,
  skip: number,
): (at: number) => number {
  const start = tick * (clockCells + bots.length * poseCells) + skip;
  return (at) => table[start + at] ?? 0;
}

export function clockAt(battle: RecordedBattle, tick: number): Clock {
  const cell = cellsFrom(battle, tick, 0);
  return { round: cell(0), roundTick: cell(1) };
}

export function poseAt(battle: RecordedBattle, tick: number, bot: number): Pose {
  const cell = cellsFrom(battle, tick, clockCells + bot * poseCells);
  return {
    x: cell(0),
    y: cell(1),
    heading: cell(2),
    speed: cell(3),
    energy: cell(4),
    gunHeading: cell(5),
    radarHeading: cell(6),
    gunHeat: cell(7),
    alive: cell(8) === 1,
  };
}

export function emptyBattle(
  start: Pick<RecordedBattle, 'source' | 'arena' | 'bots'>,
): RecordedBattle {
  const table = new Float64Array();
  return { ...start, ticks: 0, table, shots: [], events: [], scores: [], cutShort: undefined };
}

export function addTick(battle: RecordedBattle, clock: Clock, poses: readonly Pose[]): void {
  const cells = [clock.round, clock.roundTick];
  for (const { x, y, heading, speed, energy, gunHeading, radarHeading, gunHeat, alive } of poses) {
    cells.push(x, y, heading, speed, energy, gunHeading, radarHeading, gunHeat, Number(alive));
  }
  const start = battle.ticks++ * cells.length;
  if (start + cells.length > battle.table.length) {
    const grown = new Float64Array(Math.ceil(1.5 * battle.ticks) * cells.length);
    grown.set(battle.table);
    battle.table = grown;
  }
  battle.table.set(cells, start);
}

/** Frees the room that was kept for more ticks. */
export function trimmed(battle: RecordedBattle): RecordedBattle {
  const cells = battle.ticks * (clockCells + battle.bots.length * poseCells);
  return { ...battle, table: battle.table.slice(0, cells) };
}

/** Adds an event of the newest tick. */
export function addEvent(
  battle: RecordedBattle,
  kind: BattleEvent['kind'],
  bot: number,
  { x, y }: Point,
  amount = 0,
): void {
  const tick = battle.ticks - 1;
  battle.events.push({ tick, kind, bot, other: -1, position: { x, y }, amount, fireTick: 0 });
}

/** The heading that leads from one point to another. */
export function bearingOf(from: Point, to: Point): number {
  return ((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI + 360) % 360;
}

/** How far apart a recorded bullet's positions are. */
export const bulletStep = (power: number): number => 20 - 3 * Math.max(power, 0.1);

/** As a frame has it: radians, 0 along +x, counter-clockwise. */
export const mathHeading = (heading: number): number => ((90 - heading) * Math.PI) / 180;

/** Where a shot's bullet is on a tick, or between two, if it left along `heading` radians. */
export function bulletAt(
  battle: RecordedBattle,
  { owner, fireTick, power }: RecordedShot,
  heading: number,
  tick: number,
): Point {
  const { x, y } = poseAt(battle, fireTick, owner);
  const flown = (tick - fireTick) * bulletStep(power);
  return { x: x + flown * Math.cos(heading), y: y + flown * Math.sin(heading) };
}
