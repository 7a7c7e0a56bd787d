// A battle that was played elsewhere, as its file or its server tells of it. It is plain data, so
// that a worker can hand it over. The core works out whatever it leaves out.
// Headings are in the degrees of its rules. Ticks count from the start of the battle.
import type { Bindings } from '../engine/core.ts';
import { limits } from '../scene/limits.ts';
import type { Point, Rules, Scene } from '../scene/schema.ts';
import type { BotOutput } from './bot-output.ts';

export interface Pose extends Point {
  heading: number;
  speed: number;
  gunHeading: number;
  radarHeading: number;
  gunHeat: number;
  energy: number;
  alive: boolean;
}

export interface Clock {
  /** From 0. */
  round: number;
  roundTick: number;
}

/** Its fields are described in cpp/battle/recorded/recorded_shot.hpp. */
export type RecordedShot = Bindings.RecordedShot;

export interface RecordedBot {
  name: string;
  /** Team-mates have the same. */
  team: number;
}

export interface RecordedBattle {
  source: 'record' | 'replay' | 'log';
  rules: Rules;
  arena: Scene['arena'];
  bots: RecordedBot[];
  ticks: number;
  /** For each tick, its clock and then each bot's pose. */
  table: Float64Array<ArrayBuffer>;
  /** In the order of firing. */
  shots: RecordedShot[];
  /** Wall hits, rams, deaths and the ends of rounds, oldest first. */
  events: Bindings.ReportedEvent[];
  standings: Bindings.Standing[];
  /** By bot, for those that printed or set a debug property. */
  outputs: (BotOutput | undefined)[];
  /** Sentences on what is missing from it. */
  warnings: string[];
}

const clockColumns = ['round', 'roundTick'] as const satisfies (keyof Clock)[];
const poseColumns = [
  'x',
  'y',
  'heading',
  'speed',
  'gunHeading',
  'radarHeading',
  'gunHeat',
  'energy',
  'alive',
] as const satisfies (keyof Pose)[];

const widthFor = (bots: number): number => clockColumns.length + bots * poseColumns.length;

/** The names of the table's columns. Those of a pose come once for each bot. */
export const columnsOf = ({ bots }: RecordedBattle): string[] => [
  ...clockColumns,
  ...bots.flatMap(() => poseColumns),
];

/** The table's rows for the ticks from `from` up to `to`. */
export function rowsOf({ table, bots }: RecordedBattle, from: number, to: number): Float64Array {
  const width = widthFor(bots.length);
  return table.subarray(from * width, to * width);
}

export function clockAt({ table, bots }: RecordedBattle, tick: number): Clock {
  const start = tick * widthFor(bots.length);
  const cell = (name: keyof Clock): number => table[start + clockColumns.indexOf(name)] ?? 0;
  return { round: cell('round'), roundTick: cell('roundTick') };
}

export function poseAt({ table, bots }: RecordedBattle, tick: number, bot: number): Pose {
  const start = tick * widthFor(bots.length) + widthFor(bot);
  const cell = (name: keyof Pose): number => table[start + poseColumns.indexOf(name)] ?? 0;
  return {
    x: cell('x'),
    y: cell('y'),
    heading: cell('heading'),
    speed: cell('speed'),
    gunHeading: cell('gunHeading'),
    radarHeading: cell('radarHeading'),
    gunHeat: cell('gunHeat'),
    energy: cell('energy'),
    alive: cell('alive') === 1,
  };
}

export function emptyBattle(
  start: Pick<RecordedBattle, 'source' | 'rules' | 'arena' | 'bots'>,
): RecordedBattle {
  const table = new Float64Array();
  const lists = { shots: [], events: [], standings: [], outputs: [], warnings: [] };
  return { ...start, ticks: 0, table, ...lists };
}

export function addTick(battle: RecordedBattle, clock: Clock, poses: readonly Pose[]): void {
  const width = widthFor(poses.length);
  let next = battle.ticks++ * width;
  if (next + width > battle.table.length) {
    const grown = new Float64Array(Math.ceil(1.5 * battle.ticks) * width);
    grown.set(battle.table);
    battle.table = grown;
  }
  for (const name of clockColumns) battle.table[next++] = clock[name];
  for (const pose of poses) {
    for (const name of poseColumns) battle.table[next++] = Number(pose[name]);
  }
}

/** Adds a bot that has had that pose on every tick so far. */
export function addBot(battle: RecordedBattle, bot: RecordedBot, pose: Pose): void {
  const before = { ...battle };
  Object.assign(battle, { bots: [...battle.bots, bot], ticks: 0, table: new Float64Array() });
  for (let tick = 0; tick < before.ticks; tick++) {
    const poses = before.bots.map((_, other) => poseAt(before, tick, other));
    addTick(battle, clockAt(before, tick), [...poses, pose]);
  }
}

/** Adds an event of the newest tick. */
export function addEvent(
  battle: RecordedBattle,
  kind: 'wall' | 'ram' | 'death' | 'round',
  bot: number,
  other = -1,
): void {
  battle.events.push({ tick: battle.ticks - 1, kind, bot, other });
}

export function addShot(
  battle: RecordedBattle,
  known: Pick<RecordedShot, 'owner' | 'fireTick'> & Partial<RecordedShot>,
): RecordedShot {
  const unknown = { power: undefined, heading: undefined, firstPosition: undefined };
  const shot: RecordedShot = {
    ...unknown,
    outcome: 'open',
    victim: -1,
    target: -1,
    endTick: battle.ticks,
    ...known,
  };
  battle.shots.push(shot);
  return shot;
}

/** A sentence, once it holds as much as it may. */
export function whyFull({ ticks, bots }: RecordedBattle): string | undefined {
  if (ticks * bots.length < limits.recordedPoses) return undefined;
  return `It is too long to hold whole: these are its first ${ticks.toLocaleString('en')} ticks.`;
}

/** @throws an error for the user, if Tanklab cannot show such a battle */
export function checkLimits(bots: number, { width, height }: Scene['arena']): void {
  if (bots > limits.bots)
    throw new Error(`It has ${bots} bots. Tanklab shows at most ${limits.bots}.`);
  const { smallestArena: least, largestArena: most } = limits;
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return;
  throw new Error(
    `Its arena is ${width} × ${height}. Tanklab shows arenas from ${least} to ${most} units a side.`,
  );
}

/** Frees the room that was kept for more ticks. */
export function trimmed(battle: RecordedBattle): RecordedBattle {
  return { ...battle, table: rowsOf(battle, 0, battle.ticks).slice() };
}
