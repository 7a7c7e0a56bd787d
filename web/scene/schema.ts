import * as z from 'zod/mini';
import { annotations } from './annotations.ts';
import { presetGunSchema } from './gun.ts';
import { halfBot, limits } from './limits.ts';
import { type point, presetMovementSchema, wallsSchema } from './movement.ts';
import { radarSchema } from './radar.ts';
import { robot } from './robot.ts';
import { choice, custom, group, list, mustBe, number, ranged, toggle } from './setting.ts';

export const sceneVersion = 1;

const startCoordinate = ranged(halfBot, limits.largestArena - halfBot);
const start = group({
  x: startCoordinate,
  y: startCoordinate,
  heading: z._default(z.number(mustBe('a number of degrees')), 0),
});

const nameRefusal = mustBe(`text of at most ${limits.nameLength} characters`);
const name = z.string(nameRefusal).check(z.maxLength(limits.nameLength, nameRefusal));

export const botSchema = group({
  name: custom(z._default(name, ''), {
    label: 'Name',
    help: 'Left out, it is "Bot 1", "Bot 2" and so on, or the name of its robot.',
    accepts: `text of up to ${limits.nameLength} characters`,
  }),
  start: custom(z.optional(start), {
    label: 'Start',
    help: 'Where the bot begins, at rest. Left out, the seed places it anew each round.',
    accepts: '{ x, y, heading }, with the heading in the degrees of the rules',
  }),
  energy: number({
    label: 'Start energy',
    help: 'What it has when a round begins. In practice, energy under 20 is refilled to 100.',
    min: 1,
    max: 1000,
    usualMax: 200,
    step: 1,
    default: 100,
    advanced: true,
  }),
  ghost: toggle({
    label: 'Ghost',
    help: 'Nothing collides with it, scans it or hits it. For comparing settings in practice mode.',
    default: false,
    advanced: true,
  }),
  robot,
  movement: z.prefault(presetMovementSchema, {}),
  walls: z.prefault(wallsSchema, {}),
  gun: z.prefault(presetGunSchema, {}),
  radar: z.prefault(radarSchema, {}),
});

const side = {
  unit: 'units',
  min: limits.smallestArena,
  max: limits.largestArena,
  usualMax: 2000,
  step: 50,
  whole: true,
};

export const arenaSchema = group({
  width: number({ label: 'Width', help: 'From west to east.', ...side, default: 800 }),
  height: number({ label: 'Height', help: 'From south to north.', ...side, default: 600 }),
});

export const botCount = { min: 1, max: limits.bots, of: 'bots' };

export const sceneSchema = group({
  version: z.literal(sceneVersion, mustBe(String(sceneVersion))),
  rules: choice({
    label: 'Rules',
    help: 'Which game’s physics, scoring and angles to use.',
    options: { classic: 'Classic', 'tank-royale': 'Tank Royale' },
    default: 'classic',
  }),
  mode: choice({
    label: 'Mode',
    help: 'Practice is endless and nobody dies. A battle has rounds and scores.',
    options: { practice: 'Practice', battle: 'Battle' },
    default: 'practice',
  }),
  rounds: number({
    label: 'Rounds',
    help: 'A battle ends after so many, and robots can ask for the number. With 0 it never ends.',
    min: 0,
    max: limits.rounds,
    usualMax: 35,
    step: 1,
    whole: true,
    default: 0,
    advanced: true,
  }),
  seed: number({
    label: 'Seed',
    help: 'Fixes every random choice, so that a run can be repeated.',
    min: 0,
    max: limits.seed,
    usualMax: 100,
    step: 1,
    whole: true,
    default: 1,
  }),
  gunCoolingRate: number({
    label: 'Gun cooling',
    help: 'The heat that every gun loses in a tick. A gun fires only when it has none.',
    min: limits.slowestCooling,
    max: limits.fastestCooling,
    step: 0.05,
    default: 0.1,
    advanced: true,
  }),
  inactivityTime: number({
    label: 'Inactivity time',
    help: 'After this long with hardly any damage in a battle, every bot loses energy on each tick.',
    unit: 'ticks',
    min: 0,
    max: limits.ticks,
    usualMax: 2000,
    step: 50,
    whole: true,
    default: 450,
    advanced: true,
  }),
  arena: z.prefault(arenaSchema, {}),
  bots: list(botSchema, botCount),
  annotations,
});

/** A scene with every setting resolved. */
export type Scene = z.output<typeof sceneSchema>;
/** A scene as an author writes it: all but `version` and `bots` may be left out. */
export type SceneInput = z.input<typeof sceneSchema>;
export type Bot = Scene['bots'][number];
export type Rules = Scene['rules'];
export type Point = z.output<typeof point>;

/** How many rounds its battle has, if it ever ends. */
export const roundsOf = ({ mode, rounds }: Scene): number | undefined =>
  mode === 'battle' && rounds > 0 ? rounds : undefined;

export const canFire = ({ gun, robot }: Bot): boolean => gun.type !== 'none' || robot !== undefined;
