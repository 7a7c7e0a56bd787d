// The numbers beside the plan. The other views have theirs painted on the walls.
import type { Point, Scene } from '../../scene/schema.ts';
import type { Colour } from '../palette.ts';
import { tileSizeOf, wallSizeOf } from './dimensions.ts';
import type { Drawing } from './drawing.ts';

export function drawScale(drawing: Drawing, arena: Scene['arena'], colour: Colour): void {
  if (drawing.relief > 0) return;
  const tile = tileSizeOf(arena);
  const spacing = tile * Math.ceil((34 * drawing.pixel) / tile);
  const edge = -1.2 * wallSizeOf(arena).thickness;
  const write = (value: number, at: Point): void => drawing.label(`${value}`, at, colour, 'scale');
  for (let x = 0; x <= arena.width; x += spacing) write(x, { x, y: edge - 11 * drawing.pixel });
  for (let y = spacing; y <= arena.height; y += spacing) {
    write(y, { x: edge - 17 * drawing.pixel, y });
  }
}
