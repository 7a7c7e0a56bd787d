// What passes between the engine and a script. Angles are radians, 0 along +x, counter-clockwise.
import type { Point, Scene } from '../scene/schema.ts';

export const roles = ['movement', 'gun'] as const;
export type Role = (typeof roles)[number];

export interface Enemy extends Point {
  id: number;
  heading: number;
  speed: number;
  energy: number;
}

export type ScriptEvent =
  | { type: 'wall' }
  | { type: 'collision' | 'death'; enemy: number }
  | ({
      type: 'bullet-hit' | 'hit-by-bullet' | 'bullet-hit-bullet';
      enemy: number;
      heading: number;
      power: number;
    } & Point);

/** The facts on a script's `bot`. Scripts are stored in links, so none of these may change. */
export interface BotView extends Point {
  tick: number;
  round: number;
  arena: Scene['arena'];
  heading: number;
  speed: number;
  energy: number;
  gunHeading: number;
  gunHeat: number;
  radarHeading: number;
  scans: Enemy[];
  /** Which of the scans is `bot.enemy`, or -1. */
  locked: number;
  events: ScriptEvent[];
  /** Only for a gun. */
  next?: Point | undefined;
}

/** What a script shows of one tick. */
export interface Notes {
  /** x and y of each end of each line. A point is a line of no length. */
  lines: Float32Array;
  log: string[];
}

export interface Output {
  course?: { destination: Point | undefined; heading: number; speed: number };
  aim?: { heading: number; power: number };
  radarTurn?: number | undefined;
  notes?: Notes;
}

export interface NeighborIndex {
  insert(point: number[]): void;
  /** How many points were measured, and then each neighbour's id and distance. */
  search(point: number[], weights: number[], k: number): Float32Array;
  delete(): void;
}

/** The parts of the core that a script may call. */
export interface CoreCalls {
  smooth(
    position: Point,
    desired: number,
    side: number,
    safe: { low: Point; high: Point },
    lookahead: number,
  ): number;
  KdTree: new (dimensions: number) => NeighborIndex;
}

export interface Script {
  /** @throws a ScriptFault, after which it must not be run again */
  run(sight: BotView): Output;
  dispose(): void;
}

/** Why a script stopped. */
export class ScriptFault extends Error {
  /** From 1. Absent if no one line is to blame. */
  readonly line: number | undefined;
  /** What it had drawn and logged in that tick. */
  notes: Notes | undefined;

  constructor(reason: string, line?: number) {
    super(reason);
    this.line = line;
  }
}
