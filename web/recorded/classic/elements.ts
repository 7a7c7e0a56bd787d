// The elements of a classic battle record, checked and put in our own terms.
import { limits } from '../../scene/limits.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import type { Clock, Pose } from '../battle.ts';
import type { Fields } from './fields.ts';

const robotStates = ['ACTIVE', 'HIT_WALL', 'HIT_ROBOT', 'DEAD'] as const;
const bulletStates = [
  'MOVING',
  'FIRED',
  'HIT_VICTIM',
  'HIT_BULLET',
  'HIT_WALL',
  'EXPLODED',
  'INACTIVE',
] as const;

export interface Robot extends Pose {
  state: (typeof robotStates)[number];
  /** The battle's, or in the short form the round's. Absent unless it was asked for. */
  score?: number;
  /** Since the turn before. */
  printed: string;
  /** Only the debug properties that it set since then. */
  properties: [key: string, value: string][];
}

export interface Bullet extends Point {
  /** Engines before 1.11 give the same one again to a robot that has skipped turns. */
  id: string;
  owner: number;
  state: (typeof bulletStates)[number];
  /** The short form gives it only as the bullet ends. */
  power: number | undefined;
  victim: number;
  /** How long a spent bullet has been exploding. */
  frame: number;
}

export interface Turn extends Clock {
  short: boolean;
  /** By id. */
  robots: (Robot | undefined)[];
  bullets: Bullet[];
}

export interface Identity {
  name: string;
  team: string;
  sentry: boolean;
}

/** Only a border sentry starts with so much. */
const sentryEnergy = 500;

export function readArena(rules: Fields): Scene['arena'] {
  const side = (name: string): number => rules.whole(name, 1, limits.ticks);
  return { width: side('battlefieldWidth'), height: side('battlefieldHeight') };
}

export function readTurn(turn: Fields): Turn {
  const round = turn.whole('round', 0, limits.ticks);
  const roundTick = turn.whole('turn', 0, limits.ticks);
  return { round, roundTick, short: turn.short, robots: [], bullets: [] };
}

/** From the first turn. */
export function readIdentity(robot: Fields, index: number): Identity {
  const name = robot.text('sName') || robot.text('name') || `Bot ${index + 1}`;
  return {
    name: name.slice(0, limits.nameLength),
    team: robot.text('teamName') || `#${index}`,
    // Only a binary record has that flag, and Robocode leaves it false even for a sentry.
    sentry: robot.text('isSentryRobot') === '1' || robot.number('energy') >= sentryEnergy,
  };
}

export function readRobot(robot: Fields, arena: Scene['arena']): Robot {
  const degrees = (name: string): number => (robot.number(name, -100, 100) * 180) / Math.PI;
  const state = robot.choice('state', robotStates);
  return {
    x: robot.number('x', 0, arena.width),
    y: robot.number('y', 0, arena.height),
    heading: degrees('bodyHeading'),
    speed: robot.number('velocity', -8, 8),
    energy: robot.number('energy'),
    gunHeading: degrees('gunHeading'),
    radarHeading: degrees('radarHeading'),
    gunHeat: robot.number('gunHeat'),
    alive: state !== 'DEAD',
    state,
    printed: robot.text('out'),
    properties: [],
  };
}

/**
 * Absent for what only looks like a bullet: the explosion of a robot that died, and the blow that
 * its death deals to each of its team-mates if it led them.
 */
export function readBullet(bullet: Fields, robots: number): Bullet | undefined {
  const state = bullet.choice('state', bulletStates);
  const id = bullet.text('id');
  if (state === 'EXPLODED' || state === 'INACTIVE') return undefined;
  if (state === 'HIT_VICTIM' && Number(bullet.text('power')) === 4) return undefined;
  const owner = Number(/^(\d+)-/.exec(id)?.[1]);
  if (!(owner < robots)) bullet.refuse('id', 'the number of a robot, a dash and a serial number');
  return {
    id,
    owner,
    state,
    power: bullet.short && state === 'MOVING' ? undefined : bullet.number('power', 0, 3),
    x: bullet.number('x', -limits.ticks, limits.ticks),
    y: bullet.number('y', -limits.ticks, limits.ticks),
    victim: state === 'HIT_VICTIM' ? bullet.whole('victim', 0, robots - 1) : -1,
    frame: Number(bullet.text('frame')),
  };
}
