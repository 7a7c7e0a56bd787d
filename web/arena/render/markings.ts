// What is always drawn on the floor: the grid with its scale, and the shade of the walls.
import type { Point } from '../../scene/schema.ts';
import type { Moment } from '../interpolated-frame.ts';
import type { Pen } from './drawing.ts';
import { corners } from '../geometry.ts';

export const wallThickness = 7;
export const wallHeight = 11;

/** The finest round spacing that leaves so many pixels between marks. */
function spacing(pen: Pen, pixels: number): number {
  return [100, 200, 500, 1000].find((units) => units / pen.pixel >= pixels) ?? 2000;
}

function drawAxis(pen: Pen, moment: Moment, length: number, across: number, flip: boolean): void {
  const { ink, muted } = moment.palette;
  const at = (x: number, y: number): Point => (flip ? { x: y, y: x } : { x, y });
  const major = spacing(pen, 26);
  const labelled = spacing(pen, 44);
  const minor = major / (major / pen.pixel > 55 ? 4 : 2);
  for (let offset = minor; offset < length; offset += minor) {
    const opacity = offset % major === 0 ? 0.11 : 0.04;
    pen.line(at(offset, 0), at(offset, across), { colour: ink, opacity, width: 1 });
  }
  const edge = -wallThickness - 3 * pen.pixel;
  for (let offset = 0; offset <= length; offset += minor) {
    const end = edge - (offset % major === 0 ? 6 : 3) * pen.pixel;
    pen.line(at(offset, edge), at(offset, end), { colour: muted, opacity: 0.6, width: 1 });
    if (offset % labelled === 0 && (offset > 0 || !flip)) {
      pen.label(String(offset), at(offset, edge - (flip ? 21 : 17) * pen.pixel), muted, 'scale');
    }
  }
}

export function drawMarkings(pen: Pen, moment: Moment): void {
  const { width, height } = moment.scene.arena;
  drawAxis(pen, moment, width, height, false);
  drawAxis(pen, moment, height, width, true);

  const shade = { colour: [0, 0, 0], opacity: moment.palette.dark ? 0.3 : 0.06 } as const;
  const inset = (by: number): Point[] =>
    corners({ x: by, y: by }, { x: width - by, y: height - by });
  const [outer, inner] = [inset(0), inset(14)];
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) % 4;
    pen.fill([outer[side], outer[next], inner[next], inner[side]] as Point[], shade, [1, 1, 0, 0]);
  }
  for (const { position, alive, index } of moment.bots) {
    if (!alive || moment.scene.bots[index]?.ghost) continue;
    pen.glow(position, 33, { ...shade, opacity: moment.palette.dark ? 0.8 : 0.35 });
  }
}
