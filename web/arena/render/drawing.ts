import type { Point } from '../../scene/schema.ts';
import { along, arcPoints, bearing, distance, fullTurn } from '../geometry.ts';
import type { Colour } from '../palette.ts';

export interface Paint {
  colour: Colour;
  /** 1 if left out. */
  opacity?: number;
}

export interface Stroke extends Paint {
  /** In CSS pixels, however near the camera is. */
  width: number;
  /** The length of a dash and its gap, in arena units. Solid if left out. */
  dash?: number;
  /** Above the floor, in arena units. */
  height?: number;
  /** Round ends would bead a translucent path, so ends are square unless asked. */
  round?: boolean;
}

export interface Label {
  text: string;
  at: Point;
  colour: Colour;
  /** A reading is set on a plate, so that it can be read over lines. */
  kind: 'scale' | 'reading';
}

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

function writePaint(data: Float32Array, at: number, colour: Colour, opacity: number): void {
  data[at] = colour[0];
  data[at + 1] = colour[1];
  data[at + 2] = colour[2];
  data[at + 3] = opacity;
}

/** Draws on the arena's floor. A frame's drawing is collected here and sent in two draw calls. */
export class Drawing {
  /** Both ends, colour and opacity, then width, dash, distance so far and roundness, then height. */
  readonly segments = new Batch(13, 12_000, 4);
  /** Position, then colour and opacity. Three make a triangle. */
  readonly vertices = new Batch(7, 3 * 4096);
  labels: Label[] = [];
  /** Arena units to a CSS pixel, for marks that should keep their size on screen. */
  pixel = 1;

  clear(): void {
    this.segments.count = 0;
    this.vertices.count = 0;
    this.labels = [];
  }

  line(from: Point, to: Point, stroke: Stroke, travelled = 0): void {
    const { colour, opacity = 1, width, dash = 0, height = 0, round = false } = stroke;
    // Lines thin a little with the picture, or they would crowd a small one.
    const weight = width * Math.min(1, Math.max(0.7, 1.5 / this.pixel));
    const { data, stride, copies } = this.segments;
    for (let at = this.segments.claim(), copy = 0; copy < copies; copy++, at += stride) {
      data[at] = from.x;
      data[at + 1] = from.y;
      data[at + 2] = to.x;
      data[at + 3] = to.y;
      writePaint(data, at + 4, colour, opacity);
      data[at + 8] = weight;
      data[at + 9] = dash;
      data[at + 10] = travelled;
      data[at + 11] = round ? 1 : 0;
      data[at + 12] = height;
    }
  }

  path(points: readonly Point[], stroke: Stroke): void {
    let travelled = 0;
    points.forEach((to, index) => {
      const from = points[index - 1];
      if (!from) return;
      this.line(from, to, stroke, travelled);
      if (stroke.dash) travelled += distance(from, to);
    });
  }

  outline(points: readonly Point[], stroke: Stroke): void {
    this.path([...points, ...points.slice(0, 1)], stroke);
  }

  arc(centre: Point, radius: number, from: number, turn: number, stroke: Stroke): void {
    this.path(arcPoints(centre, radius, from, turn), stroke);
  }

  circle(centre: Point, radius: number, stroke: Stroke): void {
    this.arc(centre, radius, 0, fullTurn, stroke);
  }

  /** A disc that faces the camera, as wide as the stroke. */
  dot(at: Point, stroke: Stroke): void {
    this.line(at, at, { ...stroke, round: true });
  }

  arrow(from: Point, to: Point, stroke: Stroke): void {
    this.line(from, to, stroke);
    this.arrowhead(to, bearing(from, to), stroke);
  }

  arrowhead(tip: Point, heading: number, stroke: Stroke): void {
    const length = (4 + 2.5 * stroke.width) * Math.min(this.pixel, 2);
    for (const side of [-1, 1]) {
      const barb = along(tip, heading + side * 2.65, length);
      this.line(tip, barb, { ...stroke, dash: 0, round: true });
    }
  }

  /** An ×, `size` pixels from its centre to each end. */
  cross(at: Point, size: number, stroke: Stroke): void {
    for (const heading of [fullTurn / 8, -fullTurn / 8]) {
      const reach = size * this.pixel;
      this.line(along(at, heading, -reach), along(at, heading, reach), { ...stroke, round: true });
    }
  }

  /** A ◇, `size` pixels from its centre to each corner. */
  diamond(at: Point, size: number, stroke: Stroke): void {
    const points = [0, 1, 2, 3].map((side) => along(at, (side * fullTurn) / 4, size * this.pixel));
    this.outline(points, { ...stroke, round: true });
  }

  /** Fills a fan of triangles from the first point. `fade` scales the opacity at each point. */
  fill(points: readonly Point[], { colour, opacity = 1 }: Paint, fade?: readonly number[]): void {
    const { data } = this.vertices;
    for (let vertex = 0; vertex < 3 * (points.length - 2); vertex++) {
      const corner = vertex % 3;
      const index = corner === 0 ? 0 : Math.floor(vertex / 3) + corner;
      const { x, y } = points[index] as Point;
      const at = this.vertices.claim();
      data[at] = x;
      data[at + 1] = y;
      writePaint(data, at + 3, colour, opacity * (fade?.[index] ?? 1));
    }
  }

  /** A disc that fades to nothing at its rim. */
  glow(centre: Point, radius: number, paint: Paint): void {
    const points = [centre, ...arcPoints(centre, radius, 0, fullTurn, 16)];
    const fade = points.map((_, index) => Number(index === 0));
    this.fill(points, paint, fade);
  }

  label(text: string, at: Point, colour: Colour, kind: Label['kind'] = 'reading'): void {
    this.labels.push({ text, at, colour, kind });
  }
}
