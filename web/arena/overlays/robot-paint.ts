// What a Java robot paints, on the floor.
import earcut from 'earcut';
import { type BoundingBox, clipPolygon, clipPolyline, type Point as Pair } from 'lineclip';
import type { PaintedShape, Painting } from '../../robots/debug/painting.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { type Colour, mix, type Palette } from '../palette.ts';
import type { Drawing, Paint } from '../render/drawing.ts';

/** In CSS pixels. */
const [thinnest, widest] = [1.25, 40];
/** In brightness, from 0 to 1. */
const leastContrast = 0.25;

const brightness = ([red, green, blue]: Colour): number => 0.21 * red + 0.72 * green + 0.07 * blue;

/** Robots paint for the game's dark floor. A colour that this floor would hide is moved towards the ink. */
function paintOf(argb: number, { floor, ink }: Palette): Paint {
  const byte = (shift: number): number => ((argb >>> shift) & 255) / 255;
  const colour: Colour = [byte(16), byte(8), byte(0)];
  const [own, ofFloor, ofInk] = [colour, floor, ink].map(brightness) as [number, number, number];
  const wanted = ofFloor + Math.sign(ofInk - ofFloor) * leastContrast;
  const share = Math.abs(own - ofFloor) < leastContrast ? (wanted - own) / (ofInk - own) : 0;
  return { colour: mix(colour, ink, Math.min(1, share)), opacity: byte(24) };
}

function pathsOf({ points }: Painting, { bounds }: PaintedShape): Pair[][] {
  return bounds.slice(1).map((end, index) => {
    const path: Pair[] = [];
    for (let at = bounds[index] ?? end; at < end; at += 2) {
      path.push([points[at] ?? 0, points[at + 1] ?? 0]);
    }
    return path;
  });
}

const toPoint = ([x, y]: Pair): Point => ({ x, y });

/** Whether a fan from its first corner covers it once: every triangle then turns the same way. */
function isFan([first = [0, 0], ...rest]: readonly Pair[]): boolean {
  const [x, y] = first;
  const turns = rest.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = rest[index] ?? first;
    return (fromX - x) * (toY - y) - (fromY - y) * (toX - x);
  });
  return turns.every((turn) => turn >= -1e-6) || turns.every((turn) => turn <= 1e-6);
}

function encloses(ring: readonly Pair[], [x, y]: Pair): boolean {
  const crossings = ring.filter(([fromX, fromY], index) => {
    const [toX, toY] = ring.at(index - 1) ?? [fromX, fromY];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

/** A ring that begins inside another is a hole in it. */
function fansOf(rings: readonly Pair[][], box: BoundingBox): Pair[][] {
  const isIn = (outer: Pair[], ring: Pair[]): boolean =>
    outer !== ring && ring[0] !== undefined && encloses(outer, ring[0]);
  const outers = rings.filter((ring) => !rings.some((other) => isIn(other, ring)));
  return outers.flatMap((whole) => {
    const outer = clipPolygon(whole, box);
    const holes = rings.filter((it) => isIn(whole, it)).map((it) => clipPolygon(it, box));
    if (outer.length === 0) return [];
    if (holes.length === 0 && isFan(outer)) return [outer];
    const corners = [...outer];
    const starts = holes.flatMap((it) => (it.length > 0 ? corners.push(...it) - it.length : []));
    const triangles = earcut(corners.flat(), starts).map((index) => corners[index] as Pair);
    return Array.from({ length: triangles.length / 3 }, (_, it) =>
      triangles.slice(3 * it, 3 * it + 3),
    );
  });
}

/** By shape: the fans that fill it or the paths that outline it, as far as they are in the arena. */
function piecesOf(painting: Painting, { width, height }: Scene['arena']): Point[][][] {
  const box: BoundingBox = [0, 0, width, height];
  return painting.shapes.map((shape) => {
    const paths = pathsOf(painting, shape);
    const parts = shape.filled ? fansOf(paths, box) : paths.flatMap((it) => clipPolyline(it, box));
    return parts.map((part) => part.map(toPoint));
  });
}

export function drawRobotPaint(
  drawing: Drawing,
  painting: Painting,
  arena: Scene['arena'],
  palette: Palette,
): void {
  const all = piecesOf(painting, arena);
  painting.shapes.forEach(({ filled, argb, width, dash }, index) => {
    const paint = paintOf(argb, palette);
    const pixels = Math.min(widest, Math.max(thinnest, width / drawing.pixel || 0));
    for (const piece of all[index] ?? []) {
      const isDot = piece.every(({ x, y }) => x === piece[0]?.x && y === piece[0].y);
      if (filled) drawing.fill(piece, paint);
      else drawing.path(piece, { ...paint, width: pixels, dash: dash || 0, round: isDot });
    }
  });
  for (const { text, x, y, argb } of painting.texts) {
    const isInside = x >= 0 && y >= 0 && x <= arena.width && y <= arena.height;
    const at = { x, y: y + 4 * drawing.pixel };
    if (isInside) drawing.annotation(text, at, paintOf(argb, palette).colour, 0);
  }
}
