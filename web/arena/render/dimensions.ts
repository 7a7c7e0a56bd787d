// The sizes of what is built round the floor, in arena units.
import type { Scene } from '../../scene/schema.ts';

/** Bullets fly at the height of the barrel. */
export const barrelHeight = 17.5;

export interface WallSize {
  thickness: number;
  height: number;
  /** A wall that would hide the floor from the camera sinks, as far as this height. */
  lowest: number;
  /** How far the base that it all stands on reaches below the floor. */
  baseDepth: number;
}

/** Walls grow with a large arena, or they would be lost in the picture. */
export function wallSizeOf({ width, height }: Scene['arena']): WallSize {
  const scale = Math.max(1, Math.hypot(width, height) / 1200);
  return { thickness: 10 * scale, height: 40 * scale, lowest: 7 * scale, baseDepth: 33 * scale };
}

/** The distance between the floor's main lines, which have numbers. */
export function tileSizeOf({ width, height }: Scene['arena']): number {
  return [100, 200].find((size) => Math.max(width, height) <= 14 * size) ?? 500;
}
