// What is always drawn on the floor: the grid with its scale, and the shade of the walls.
import type { Point } from '../../scene/schema.ts';
import { corners } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from './drawing.ts';

export const wallThickness = 7;
export const wallHeight = 11;

/** The finest round spacing that leaves so many pixels between marks. */
function spacing(drawing: Drawing, pixels: number): number {
  return [100, 200, 500, 1000].find((units) => units / drawing.pixel >= pixels) ?? 2000;
}

function drawAxis(
  drawing: Drawing,
  shown: InterpolatedFrame,
  length: number,
  across: number,
  flip: boolean,
): void {
  const { ink, muted } = shown.palette;
  const at = (x: number, y: number): Point => (flip ? { x: y, y: x } : { x, y });
  const major = spacing(drawing, 26);
  const labelled = spacing(drawing, 44);
  const minor = major / (major / drawing.pixel > 55 ? 4 : 2);
  for (let offset = minor; offset < length; offset += minor) {
    const opacity = offset % major === 0 ? 0.11 : 0.04;
    drawing.line(at(offset, 0), at(offset, across), { colour: ink, opacity, width: 1 });
  }
  const edge = -wallThickness - 3 * drawing.pixel;
  for (let offset = 0; offset <= length; offset += minor) {
    const end = edge - (offset % major === 0 ? 6 : 3) * drawing.pixel;
    drawing.line(at(offset, edge), at(offset, end), { colour: muted, opacity: 0.6, width: 1 });
    if (offset % labelled === 0 && (offset > 0 || !flip)) {
      drawing.label(
        String(offset),
        at(offset, edge - (flip ? 21 : 17) * drawing.pixel),
        muted,
        'scale',
      );
    }
  }
}

export function drawMarkings(drawing: Drawing, shown: InterpolatedFrame): void {
  const { width, height } = shown.scene.arena;
  drawAxis(drawing, shown, width, height, false);
  drawAxis(drawing, shown, height, width, true);

  const shade = { colour: [0, 0, 0], opacity: shown.palette.dark ? 0.3 : 0.06 } as const;
  const inset = (by: number): Point[] =>
    corners({ x: by, y: by }, { x: width - by, y: height - by });
  const [outer, inner] = [inset(0), inset(14)];
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) % 4;
    drawing.fill(
      [outer[side], outer[next], inner[next], inner[side]] as Point[],
      shade,
      [1, 1, 0, 0],
    );
  }
  for (const { position, alive, index } of shown.bots) {
    if (!alive || shown.scene.bots[index]?.ghost) continue;
    drawing.glow(position, 33, { ...shade, opacity: shown.palette.dark ? 0.8 : 0.35 });
  }
}
