import { inOtherRules } from './angles.ts';
import type { Bot, Point, Scene } from './schema.ts';

/** How a reader steers a bot by hand. Its own movement resumes when they let go. */
export type ManualControl =
  | { mode: 'off' }
  | { mode: 'towards'; point: Point }
  /** Each from -1 to 1. A positive throttle is ahead, and a positive turn is to the left. */
  | { mode: 'keys'; throttle: number; turn: number };

export interface SceneChange {
  tick: number;
  scene: Scene;
  /** The bots that are put at their `start`. */
  placed: readonly number[];
}

/** Something that the reader did, on seeing that tick. */
export type Input = SceneChange | { tick: number; bot: number; control: ManualControl };

/** The paths that the bots took from `tick` on, before the reader changed something there. */
export interface Branch {
  tick: number;
  /** One for each bot: x, y and speed for each tick. */
  paths: readonly Float32Array[];
}

/** All that it takes to see a moment again. */
export interface Playthrough {
  /** As it was when the battle began. */
  scene: Scene;
  /** In order. While rewound, some lie beyond `tick`. */
  inputs: readonly Input[];
  tick: number;
  /** The furthest tick played, if that is beyond `tick`. */
  latest?: number | undefined;
  branch?: Branch | undefined;
}

/** A battle in which nothing has been done. */
export const playthroughOf = (scene: Scene, tick = 0): Playthrough => ({ scene, inputs: [], tick });

/** The settings in force on that tick. Left out, those after the last change. */
export function sceneAt(
  { scene, inputs }: Pick<Playthrough, 'scene' | 'inputs'>,
  tick = Infinity,
): Scene {
  const isChange = (input: Input): input is SceneChange => input.tick <= tick && 'scene' in input;
  return inputs.findLast(isChange)?.scene ?? scene;
}

/** For scenes and their parts, whose keys are always in the schema's order. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Whether a battle can go on after this change. If not, it starts again. */
export function canChangeLive(from: Scene, to: Scene): boolean {
  const fixed = ({ mode, rounds, seed, arena, bots }: Scene): unknown => [
    mode,
    rounds,
    seed,
    arena,
    bots.map(({ gun }) => gun.savedTicks),
  ];
  const keepsRobots = to.bots.every(({ robot }, bot) => isSame(from.bots[bot]?.robot, robot));
  return keepsRobots && isSame(fixed(from), fixed(to));
}

function isSameStart(from: Bot['start'], to: Bot['start'], otherRules: boolean): boolean {
  if (!from || !to) return from === to;
  const heading = otherRules ? inOtherRules(from.heading) : from.heading;
  return from.x === to.x && from.y === to.y && heading === to.heading;
}

/** The bots that were given a new start. */
export function placedBots(from: Scene, to: Scene): number[] {
  return to.bots.flatMap(({ start }, bot) =>
    start && !isSameStart(from.bots[bot]?.start, start, from.rules !== to.rules) ? [bot] : [],
  );
}
