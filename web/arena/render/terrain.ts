// A risk or a danger that covers the floor, as hills. From the top it is a map, stronger where higher.
import type { Point } from '../../scene/schema.ts';
import { black, mix, white } from '../palette.ts';
import type { Corner, Drawing, Paint } from './drawing.ts';

export interface Terrain extends Paint {
  /** The corners of the ground that it covers. The outermost samples lie on its edges. */
  low: Point;
  high: Point;
  /** Samples in a row. About 40 is smooth enough, and each costs time on every frame. */
  columns: number;
  /** From 0 to 1, row by row from `low`. */
  heights: ArrayLike<number>;
  /** Of a height of 1, in arena units. */
  tallest?: number;
}

/** One line of the mesh is drawn for so many samples. */
const lineEvery = 2;

export function drawTerrain(drawing: Drawing, terrain: Terrain): void {
  const { low, high, columns, heights, colour, opacity = 1, tallest = 60 } = terrain;
  const rows = heights.length / columns;
  const step = { x: (high.x - low.x) / (columns - 1), y: (high.y - low.y) / (rows - 1) };
  const heightAt = (column: number, row: number): number =>
    heights[row * columns + Math.min(columns - 1, Math.max(0, column))] ?? 0;
  const cornerAt = (column: number, row: number): Corner => {
    const height = heightAt(column, row);
    const eastward = (tallest * (heightAt(column + 1, row) - heightAt(column - 1, row))) / step.x;
    const light = 0.3 * drawing.relief * Math.tanh(eastward);
    return {
      x: low.x + column * step.x,
      y: low.y + row * step.y,
      z: tallest * height,
      colour: mix(colour, light > 0 ? white : black, Math.abs(light)),
      opacity: 0.6 * opacity * height,
    };
  };
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cornerAt(column, row)),
  );
  const drawLine = (from: Corner, to: Corner | undefined): void => {
    const strength = to ? 0.45 * drawing.relief * (from.opacity + to.opacity) : 0;
    if (to && strength > 0.02) drawing.line(from, to, { colour, opacity: strength, width: 0.9 });
  };
  drawing.hills(grid);
  for (let row = rows - 1; row >= 0; row--) {
    const [corners = [], beyond = []] = [grid[row], grid[row + 1]];
    corners.forEach((corner, column) => {
      if (row % lineEvery === 0) drawLine(corner, corners[column + 1]);
      if (column % lineEvery === 0) drawLine(corner, beyond[column]);
    });
  }
}
