// A drawing's shapes as numbers for the GPU.
import { arcPoints, distance, fullTurn } from '../geometry.ts';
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

function writePlace(data: Float32Array, at: number, place: Place, height: number): void {
  data[at] = place.x;
  data[at + 1] = place.y;
  data[at + 2] = (place.z ?? 0) + height;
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
  readonly #next = new Float32Array(this.segments.stride);

  /** Takes these in place of those that it held. */
  hold(shapes: readonly Shape[]): void {
    this.segments.count = 0;
    this.vertices.count = 0;
    for (const shape of shapes) {
      if (shape.kind === 'line') this.#line(shape);
      else if (shape.kind === 'fill') this.#fill(shape);
      else if (shape.kind === 'streak') {
        // A negative width is in arena units.
        const points = [shape.from, shape.to];
        const line = {
          ...shape,
          points,
          width: -2 * shape.radius,
          dash: 0,
          height: 0,
          round: true,
        };
        this.#line(line, shape.blur);
      } else if (shape.kind === 'glow') {
        const points = [shape.centre, ...arcPoints(shape.centre, shape.radius, 0, fullTurn, 16)];
        this.#fill({ ...shape, points, fade: points.map((_, index) => Number(index === 0)) });
      } else {
        // From the far side, so that near hills cover those behind them.
        const { rows } = shape;
        for (let at = rows.length - 1; at > 0; at--) this.#band(rows[at - 1] ?? [], rows[at] ?? []);
      }
    }
  }

  #line(line: Omit<Line, 'kind'>, blur = 0): void {
    const { points, dash, height } = line;
    const { data, stride, copies } = this.segments;
    const next = this.#next;
    writePaint(next, 6, line.colour, line.opacity);
    next[10] = line.width;
    next[11] = dash;
    next[13] = Number(line.round);
    next[14] = blur;
    let travelled = 0;
    for (let end = 1; end < points.length; end++) {
      const from = points[end - 1] as Place;
      const to = points[end] as Place;
      writePlace(next, 0, from, height);
      writePlace(next, 3, to, height);
      next[12] = travelled;
      if (dash) travelled += distance(from, to);
      let at = this.segments.claim();
      for (let copy = 0; copy < copies; copy++) {
        for (let index = 0; index < stride; index++) data[at++] = next[index] as number;
      }
    }
  }

  #fill({ points, colour, opacity, fade }: Omit<Fill, 'kind'>): void {
    for (let vertex = 0; vertex < 3 * (points.length - 2); vertex++) {
      const corner = vertex % 3;
      const index = corner === 0 ? 0 : Math.floor(vertex / 3) + corner;
      const at = this.vertices.claim();
      writePlace(this.vertices.data, at, points[index] as Place, 0);
      writePaint(this.vertices.data, at + 3, colour, opacity * (fade?.[index] ?? 1));
    }
  }

  #band(one: readonly Corner[], other: readonly Corner[]): void {
    for (let index = 1; index < one.length; index++) {
      const [a, b, c, d] = [one[index - 1], one[index], other[index], other[index - 1]];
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
