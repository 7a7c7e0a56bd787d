// The elements of a classic battle record, checked and put in our own terms.
import { decode } from 'saxen';
import { limits } from '../../scene/limits.ts';
import type { Point } from '../../scene/schema.ts';
import type { Clock, Pose, RecordedBattle } from '../battle.ts';

/** Something wrong with an element. Whoever reads the record adds where it is. */
export class RecordError extends Error {}

export class Tag {
  readonly #name: string;
  readonly #attributes: Readonly<Record<string, string>>;

  constructor(name: string, attributes: Readonly<Record<string, string>>) {
    this.#name = name;
    this.#attributes = attributes;
  }

  text(attribute: string): string {
    return this.#attributes[attribute] ?? '';
  }

  number(attribute: string, min = -Infinity, max = Infinity): number {
    const text = this.text(attribute);
    const value = text ? Number(text) : Number.NaN;
    if (Number.isFinite(value) && value >= min && value <= max) return value;
    return this.refuse(attribute, max < Infinity ? `a number from ${min} to ${max}` : 'a number');
  }

  whole(attribute: string, min: number, max: number): number {
    const value = this.number(attribute, min, max);
    return Number.isInteger(value) ? value : this.refuse(attribute, 'a whole number');
  }

  choice<Value extends string>(attribute: string, values: readonly Value[]): Value {
    const text = this.text(attribute);
    return (
      values.find((it) => it === text) ?? this.refuse(attribute, `one of ${values.join(', ')}`)
    );
  }

  refuse(attribute: string, expected: string): never {
    const text = this.text(attribute);
    const found = text ? `not ${JSON.stringify(text.slice(0, 40))}` : 'but it is missing';
    throw new RecordError(`${attribute} of <${this.#name}> must be ${expected}, ${found}`);
  }
}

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
}

export interface Bullet extends Point {
  id: string;
  owner: number;
  state: (typeof bulletStates)[number];
  power: number;
  victim: number;
}

export interface Turn extends Clock {
  robots: Robot[];
  bullets: Bullet[];
  /** Empty unless they were asked for. */
  scores: number[];
}

export function readArena(rules: Tag): RecordedBattle['arena'] {
  const side = (name: string) => rules.whole(name, limits.smallestArena, limits.largestArena);
  return { width: side('battlefieldWidth'), height: side('battlefieldHeight') };
}

export function readTurn(turn: Tag): Turn {
  const round = turn.whole('round', 0, limits.ticks);
  const roundTick = turn.whole('turn', 0, limits.ticks);
  return { round, roundTick, robots: [], bullets: [], scores: [] };
}

export function readNames(robot: Tag, index: number): { name: string; team: string } {
  const name = decode(robot.text('sName') || robot.text('name')) || `Bot ${index + 1}`;
  return { name: name.slice(0, limits.nameLength), team: robot.text('teamName') || `#${index}` };
}

export function readRobot(robot: Tag, index: number, arena: RecordedBattle['arena']): Robot {
  if (robot.number('id') !== index) robot.refuse('id', `${index}, its place in the list`);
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
  };
}

/** Absent for what only looks like a bullet: the explosion of a bot that died. */
export function readBullet(bullet: Tag, robots: number): Bullet | undefined {
  const state = bullet.choice('state', bulletStates);
  if (state === 'EXPLODED' || state === 'INACTIVE') return undefined;
  const id = bullet.text('id');
  const owner = Number(/^(\d+)-/.exec(id)?.[1]);
  if (!(owner < robots)) bullet.refuse('id', 'the number of a robot, a dash and a serial number');
  return {
    id,
    owner,
    state,
    power: bullet.number('power', 0, 3),
    x: bullet.number('x'),
    y: bullet.number('y'),
    victim: state === 'HIT_VICTIM' ? bullet.whole('victim', 0, robots - 1) : -1,
  };
}
