// A drawing's shapes as numbers for the GPU.
import { arcPoints, fullTurn } from '../geometry.ts';
import type { Colour } from '../palette.ts';
import type { Corner, Fill, Line, Place, Shape } from './drawing.ts';

/** Numbers for the GPU, in an array that is made once. */
export class Batch {
  readonly data: Float32Array;
  readonly stride: number;
  readonly capacity: number;
  /** How many vertices each entry makes. */
  readonly copies: number;
  count = 0;

  constructor(stride: number, capacity: number, copies = 1) {
    this.stride = stride;
    this.capacity = capacity;
    this.copies = copies;
    this.data = new Float32Array(stride * capacity * copies);
  }

  /** Makes room for one more entry, and says where it starts in `data`. When full, the last goes. */
  claim(): number {
    this.count = Math.min(this.count + 1, this.capacity);
    return (this.count - 1) * this.copies * this.stride;
  }
}

function writePlace(data: Float32Array, at: number, place: Place): void {
  data[at] = place.x;
  data[at + 1] = place.y;
  data[at + 2] = place.z ?? 0;
}

function writePaint(data: Float32Array, at: number, colour: Colour, opacity: number): void {
  data[at] = colour[0];
  data[at + 1] = colour[1];
  data[at + 2] = colour[2];
  data[at + 3] = opacity;
}

export class Batches {
  /** Both ends, colour and opacity, then width, dash, distance so far and roundness, then blur. */
  readonly segments = new Batch(15, 16_000, 4);
  /** Position, then colour and opacity. Three make a triangle. */
  readonly vertices = new Batch(7, 3 * 16_000);

  /** Takes these in place of those that it held. */
  hold(shapes: readonly Shape[]): void {
    this.segments.count = 0;
    this.vertices.count = 0;
    for (const shape of shapes) {
      if (shape.kind === 'line') this.#line(shape);
      else if (shape.kind === 'fill') this.#fill(shape);
      else if (shape.kind === 'streak') {
        // A negative width is in arena units.
        const { from, to, colour, opacity, radius, blur } = shape;
        const points = [from, to];
        const width = -2 * radius;
        this.#line(
          { kind: 'line', colour, opacity, points, width, dash: 0, height: 0, round: true },
          blur,
        );
      } else if (shape.kind === 'glow') {
        const points = [shape.centre, ...arcPoints(shape.centre, shape.radius, 0, fullTurn, 16)];
        const fade = points.map((_, index) => Number(index === 0));
        this.#fill({ kind: 'fill', colour: shape.colour, opacity: shape.opacity, points, fade });
      } else {
        // From the far side, so that near hills cover those behind them.
        const { rows } = shape;
        for (let at = rows.length - 1; at > 0; at--) this.#band(rows[at - 1] ?? [], rows[at] ?? []);
      }
    }
  }

  /** A frame has thousands of segments, so each number is read once, and written without a call. */
  #line({ points, colour, opacity, width, dash, height, round }: Line, blur = 0): void {
    const { data, stride, copies } = this.segments;
    const red = colour[0];
    const green = colour[1];
    const blue = colour[2];
    const roundness = round ? 1 : 0;
    let travelled = 0;
    let fromX = 0;
    let fromY = 0;
    let fromZ = 0;
    for (let end = 0; end < points.length; end++) {
      const { x, y, z = 0 } = points[end] as Place;
      if (end > 0) {
        const first = this.segments.claim();
        for (let at = first; at < first + copies * stride; at += stride) {
          data[at] = fromX;
          data[at + 1] = fromY;
          data[at + 2] = fromZ + height;
          data[at + 3] = x;
          data[at + 4] = y;
          data[at + 5] = z + height;
          data[at + 6] = red;
          data[at + 7] = green;
          data[at + 8] = blue;
          data[at + 9] = opacity;
          data[at + 10] = width;
          data[at + 11] = dash;
          data[at + 12] = travelled;
          data[at + 13] = roundness;
          data[at + 14] = blur;
        }
        if (dash) travelled += Math.sqrt((x - fromX) ** 2 + (y - fromY) ** 2);
      }
      fromX = x;
      fromY = y;
      fromZ = z;
    }
  }

  #fill({ points, colour, opacity, fade }: Fill): void {
    for (let vertex = 0; vertex < 3 * (points.length - 2); vertex++) {
      const corner = vertex % 3;
      const index = corner === 0 ? 0 : Math.floor(vertex / 3) + corner;
      const at = this.vertices.claim();
      writePlace(this.vertices.data, at, points[index] as Place);
      writePaint(this.vertices.data, at + 3, colour, opacity * (fade?.[index] ?? 1));
    }
  }

  #band(one: readonly Corner[], other: readonly Corner[]): void {
    for (let index = 1; index < one.length; index++) {
      const a = one[index - 1];
      const b = one[index];
      const c = other[index];
      const d = other[index - 1];
      if (!a || !b || !c || !d || a.opacity + b.opacity + c.opacity + d.opacity === 0) continue;
      this.#triangle(a, b, c);
      this.#triangle(a, c, d);
    }
  }

  #triangle(a: Corner, b: Corner, c: Corner): void {
    this.#corner(a);
    this.#corner(b);
    this.#corner(c);
  }

  /** Corners are many and all of one shape, so they are read apart from other places, and faster. */
  #corner({ x, y, z = 0, colour, opacity }: Corner): void {
    const { data } = this.vertices;
    const at = this.vertices.claim();
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    writePaint(data, at + 3, colour, opacity);
  }
}
