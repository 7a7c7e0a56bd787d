import type { Point } from '../../scene/schema.ts';
import { along, arcPoints, bearing, distance, fullTurn } from '../geometry.ts';
import type { Colour } from '../palette.ts';

/** A point of the floor, or one that is `z` units above it. */
export type Place = Point & { z?: number };

export interface Paint {
  colour: Colour;
  /** 1 if left out. */
  opacity?: number;
}

export type Corner = Place & Required<Paint>;

export interface Stroke extends Paint {
  /** In CSS pixels, however near the camera is. */
  width: number;
  /** The length of a dash and its gap, in arena units. Solid if left out. */
  dash?: number;
  /** Raises the whole stroke, in arena units. */
  height?: number;
  /** Round ends would bead a translucent path, so ends are square unless asked. */
  round?: boolean;
}

export interface Label {
  text: string;
  at: Place;
  colour: Colour;
  /** All but a scale's numbers are on plates. A note or an invitation stands beside its place. */
  kind: 'scale' | 'reading' | 'note' | 'alarm' | 'invitation';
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

/** Draws in the arena. A frame's shapes are collected here, and sent to the GPU in two batches. */
export class Drawing {
  /** Both ends, colour and opacity, then width, dash, distance so far and roundness, then blur. */
  readonly segments = new Batch(15, 16_000, 4);
  /** Position, then colour and opacity. Three make a triangle. */
  readonly vertices = new Batch(7, 3 * 16_000);
  labels: Label[] = [];
  /** Arena units to a CSS pixel, for marks that should keep their size on screen. */
  pixel = 1;
  /** How much heights show: 0 in the flat view from the top, and 1 in the others. */
  relief = 1;
  readonly #next = new Float32Array(this.segments.stride);
  #height = 0;

  clear(): void {
    this.segments.count = 0;
    this.vertices.count = 0;
    this.labels = [];
  }

  line(from: Place, to: Place, stroke: Stroke): void {
    this.#stroke(stroke);
    this.#segment(from, to, 0);
  }

  /** A ball of that radius in arena units. With a `blur` of 1 it fades from its very centre. */
  ball(centre: Place, radius: number, paint: Paint, blur = 0): void {
    this.streak(centre, centre, radius, paint, blur);
  }

  /** A ball that is drawn out between two places. */
  streak(from: Place, to: Place, radius: number, paint: Paint, blur = 0): void {
    this.#style(paint, -2 * radius, true, blur);
    this.#segment(from, to, 0);
  }

  path(points: readonly Place[], stroke: Stroke): void {
    let travelled = 0;
    const dashed = Boolean(stroke.dash);
    this.#stroke(stroke);
    for (let index = 1; index < points.length; index++) {
      const from = points[index - 1] as Place;
      const to = points[index] as Place;
      this.#segment(from, to, travelled);
      if (dashed) travelled += distance(from, to);
    }
  }

  outline(points: readonly Place[], stroke: Stroke): void {
    this.path([...points, ...points.slice(0, 1)], stroke);
  }

  arc(centre: Point, radius: number, from: number, turn: number, stroke: Stroke): void {
    this.path(arcPoints(centre, radius, from, turn), stroke);
  }

  circle(centre: Point, radius: number, stroke: Stroke): void {
    this.arc(centre, radius, 0, fullTurn, stroke);
  }

  /** A disc that faces the camera, as wide as the stroke. */
  dot(at: Place, stroke: Stroke): void {
    this.#stroke(stroke, true);
    this.#segment(at, at, 0);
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
    this.#stroke(stroke, true);
    for (const heading of [fullTurn / 8, -fullTurn / 8]) {
      const reach = size * this.pixel;
      this.#segment(along(at, heading, -reach), along(at, heading, reach), 0);
    }
  }

  /** A ◇, `size` pixels from its centre to each corner. */
  diamond(at: Point, size: number, stroke: Stroke): void {
    const points = [0, 1, 2, 3].map((side) => along(at, (side * fullTurn) / 4, size * this.pixel));
    this.outline(points, { ...stroke, round: true });
  }

  /** Fills a fan of triangles from the first point. `fade` scales the opacity at each point. */
  fill(points: readonly Place[], { colour, opacity = 1 }: Paint, fade?: readonly number[]): void {
    for (let vertex = 0; vertex < 3 * (points.length - 2); vertex++) {
      const corner = vertex % 3;
      const index = corner === 0 ? 0 : Math.floor(vertex / 3) + corner;
      this.#vertex(points[index] as Place, colour, opacity * (fade?.[index] ?? 1));
    }
  }

  /** Fills the band between two rows of corners, blending their paints. */
  band(one: readonly Corner[], other: readonly Corner[]): void {
    for (let index = 1; index < one.length; index++) {
      const [a, b, c, d] = [one[index - 1], one[index], other[index], other[index - 1]];
      if (!a || !b || !c || !d || a.opacity + b.opacity + c.opacity + d.opacity === 0) continue;
      this.#triangle(a, b, c);
      this.#triangle(a, c, d);
    }
  }

  /** A disc that fades to nothing at its rim. */
  glow(centre: Point, radius: number, paint: Paint): void {
    const points = [centre, ...arcPoints(centre, radius, 0, fullTurn, 16)];
    const fade = points.map((_, index) => Number(index === 0));
    this.fill(points, paint, fade);
  }

  label(text: string, at: Place, colour: Colour, kind: Label['kind'] = 'reading'): void {
    this.labels.push({ text, at, colour, kind });
  }

  /** Sets the look of the segments that follow. A negative width is in arena units. */
  #style(style: Omit<Stroke, 'width'>, width: number, round: boolean, blur: number): void {
    const next = this.#next;
    writePaint(next, 6, style.colour, style.opacity ?? 1);
    next[10] = width;
    next[11] = style.dash ?? 0;
    next[13] = round ? 1 : 0;
    next[14] = blur;
    this.#height = style.height ?? 0;
  }

  #stroke(stroke: Stroke, round = stroke.round ?? false): void {
    // Lines thin a little with the picture, or they would crowd a small one.
    const width = stroke.width * Math.min(1.3, Math.max(0.7, 1.2 / Math.sqrt(this.pixel)));
    this.#style(stroke, width, round, 0);
  }

  #segment(from: Place, to: Place, travelled: number): void {
    const next = this.#next;
    const { data, stride, copies } = this.segments;
    writePlace(next, 0, from, this.#height);
    writePlace(next, 3, to, this.#height);
    next[12] = travelled;
    let at = this.segments.claim();
    for (let copy = 0; copy < copies; copy++) {
      for (let index = 0; index < stride; index++) data[at++] = next[index] as number;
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

  #vertex(place: Place, colour: Colour, opacity: number): void {
    const at = this.vertices.claim();
    writePlace(this.vertices.data, at, place, 0);
    writePaint(this.vertices.data, at + 3, colour, opacity);
  }
}
