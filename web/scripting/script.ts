// What passes between the engine and a script. Angles are radians, 0 along +x, counter-clockwise.

export const roles = ['movement', 'gun'] as const;
export type Role = (typeof roles)[number];

export interface DrawnText {
  text: string;
  x: number;
  y: number;
}

/** What a script shows of one tick. */
export interface Notes {
  /** x and y of each end of each line. A point is a line of no length. */
  lines: Float32Array;
  texts: DrawnText[];
  log: string[];
  /** How a listing was called. `callOf` reads it. */
  listing?: readonly number[] | undefined;
}

export const orderKinds = ['none', 'drive', 'goTo', 'aim'] as const;

export interface Output {
  order: (typeof orderKinds)[number];
  /** A heading and a speed, x and y, or a heading and a power. */
  first: number;
  second: number;
  radarTurn?: number | undefined;
  notes?: Notes | undefined;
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
    x: number,
    y: number,
    desired: number,
    side: number,
    width: number,
    height: number,
    margin: number,
    lookahead: number,
  ): number;
  KdTree: new (dimensions: number) => NeighborIndex;
}

export interface Script {
  /** Takes the sliders' values from the same program. @throws a ScriptFault */
  slideTo(source: string): void;
  /**
   * @param facts of one tick, as the core gives them
   * @throws a ScriptFault, after which it must not be run again
   */
  run(facts: Float64Array): Output;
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

/** It ran out of work or of time. Unlike other faults, that takes a while to find out. */
export class ScriptStall extends ScriptFault {}
