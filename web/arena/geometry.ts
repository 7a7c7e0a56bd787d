// The little geometry that drawing needs. Angles are radians, 0 along +x, counter-clockwise.
import type { Point, Scene } from '../scene/schema.ts';

export const fullTurn = 2 * Math.PI;

export function along({ x, y }: Point, heading: number, distance: number): Point {
  return { x: x + Math.cos(heading) * distance, y: y + Math.sin(heading) * distance };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shorter way round, counter-clockwise if positive. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far it is from a point of the arena to the wall, along a heading. */
export function distanceToWall({ x, y }: Point, heading: number, arena: Scene['arena']): number {
  const [east, north] = [Math.cos(heading), Math.sin(heading)];
  return Math.min(
    (east > 0 ? arena.width - x : x) / Math.abs(east),
    (north > 0 ? arena.height - y : y) / Math.abs(north),
  );
}

export function corners(low: Point, high: Point): Point[] {
  return [low, { x: high.x, y: low.y }, high, { x: low.x, y: high.y }];
}

/** Left to itself, it makes enough pieces to stay within an eighth of a unit of the arc. */
export function arcPoints(
  centre: Point,
  radius: number,
  from: number,
  turn: number,
  pieces = Math.max(2, Math.ceil(Math.abs(turn) * Math.sqrt(Math.abs(radius)))),
): Point[] {
  const points: Point[] = [];
  for (let piece = 0; piece <= pieces; piece++) {
    points.push(along(centre, from + (turn * piece) / pieces, radius));
  }
  return points;
}
