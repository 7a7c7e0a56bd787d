import { contours } from 'd3-contour';
import type { Point } from '../../scene/schema.ts';
import type { Hills } from '../render/drawing.ts';

const levels = 7;

export interface Level {
  /** The edges of the ground that is at least this high, and of the holes in it. */
  rings: Point[][];
  /** What it must add, over the levels below it, to be as strong as the hills are at its height. */
  opacity: number;
}

/** Hills as on a map, from the lowest level to the highest. */
export function levelsOf({ rows }: Hills): Level[] {
  const [low, high] = [rows[0]?.[0], rows.at(-1)?.at(-1)];
  const values = rows.flatMap((row) => row.map(({ opacity }) => opacity));
  const step = Math.max(...values) / (levels + 1);
  if (!low || !high || !(step > 0)) return [];
  const columns = values.length / rows.length;
  // The library has each sample in the middle of a cell. Ours reach to the very edges.
  const share = (at: number, count: number): number =>
    Math.min(1, Math.max(0, (at - 0.5) / (count - 1)));
  const onFloor = ([column = 0, row = 0]: number[]): Point => ({
    x: low.x + (high.x - low.x) * share(column, columns),
    y: low.y + (high.y - low.y) * share(row, rows.length),
  });
  const thresholds = Array.from({ length: levels }, (_, level) => (level + 1) * step);
  return contours()
    .size([columns, rows.length])
    .thresholds(thresholds)(values)
    .map(({ coordinates }, level) => ({
      rings: coordinates.flat().map((ring) => ring.map(onFloor)),
      opacity: (0.8 * step) / (1 - 0.8 * step * level),
    }));
}
