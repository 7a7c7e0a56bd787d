import type { Point } from '../../scene/schema.ts';
import { along, arcPoints, bearing, fullTurn } from '../geometry.ts';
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
  kind: 'scale' | 'reading' | 'note' | 'alarm' | 'invitation' | 'annotation';
  /** An annotation stands beside its place in this direction, and otherwise on it. */
  side?: number | undefined;
}

export interface Line extends Required<Stroke> {
  kind: 'line';
  points: readonly Place[];
}

export interface Streak extends Required<Paint> {
  kind: 'streak';
  from: Place;
  to: Place;
  radius: number;
  blur: number;
}

export interface Fill extends Required<Paint> {
  kind: 'fill';
  points: readonly Place[];
  fade: readonly number[] | undefined;
}

export interface Glow extends Required<Paint> {
  kind: 'glow';
  centre: Point;
  radius: number;
}

export interface Band {
  kind: 'band';
  rows: readonly [readonly Corner[], readonly Corner[]];
}

export interface Hills {
  kind: 'hills';
  rows: readonly (readonly Corner[])[];
}

export type Shape = Line | Streak | Fill | Glow | Band | Hills;

/** Draws in the arena. It only collects a frame's shapes, which Three.js or the flat picture then shows. */
export class Drawing {
  shapes: Shape[] = [];
  labels: Label[] = [];
  /** Arena units to a CSS pixel, for marks that should keep their size on screen. */
  pixel = 1;
  /** How much heights show: 0 in the flat view from the top, and 1 in the others. */
  relief = 1;

  clear(): void {
    this.shapes = [];
    this.labels = [];
  }

  line(from: Place, to: Place, stroke: Stroke): void {
    this.#stroke([from, to], stroke);
  }

  /** A ball of that radius in arena units. With a `blur` of 1 it fades from its very centre. */
  ball(centre: Place, radius: number, paint: Paint, blur = 0): void {
    this.streak(centre, centre, radius, paint, blur);
  }

  /** A ball that is drawn out between two places. */
  streak(from: Place, to: Place, radius: number, { colour, opacity = 1 }: Paint, blur = 0): void {
    this.shapes.push({ kind: 'streak', colour, opacity, from, to, radius, blur });
  }

  path(points: readonly Place[], stroke: Stroke): void {
    this.#stroke(points, stroke);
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
    this.#stroke([at, at], stroke, true);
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
      this.#stroke([along(at, heading, -reach), along(at, heading, reach)], stroke, true);
    }
  }

  /** A ◇, `size` pixels from its centre to each corner. */
  diamond(at: Point, size: number, stroke: Stroke): void {
    const points = [0, 1, 2, 3].map((side) => along(at, (side * fullTurn) / 4, size * this.pixel));
    this.outline(points, { ...stroke, round: true });
  }

  /** Fills a fan of triangles from the first point. `fade` scales the opacity at each point. */
  fill(points: readonly Place[], { colour, opacity = 1 }: Paint, fade?: readonly number[]): void {
    this.shapes.push({ kind: 'fill', colour, opacity, points, fade });
  }

  /** Fills the band between two rows of corners, blending their paints. */
  band(one: readonly Corner[], other: readonly Corner[]): void {
    this.shapes.push({ kind: 'band', rows: [one, other] });
  }

  /** An even grid of corners, from the south-west. A flat picture shows the contours of their opacity. */
  hills(rows: Hills['rows']): void {
    this.shapes.push({ kind: 'hills', rows });
  }

  /** A disc that fades to nothing at its rim. */
  glow(centre: Point, radius: number, { colour, opacity = 1 }: Paint): void {
    this.shapes.push({ kind: 'glow', colour, opacity, centre, radius });
  }

  label(text: string, at: Place, colour: Colour, kind: Label['kind'] = 'reading'): void {
    this.labels.push({ text, at, colour, kind });
  }

  /** An author's own text, which is never hidden, cut short or reworded. Even if it is empty, other labels keep off its place. */
  annotation(text: string, at: Point, colour: Colour, side?: number): void {
    this.labels.push({ text, at, colour, kind: 'annotation', side });
  }

  #stroke(points: readonly Place[], stroke: Stroke, round = stroke.round ?? false): void {
    const { colour, opacity = 1, dash = 0, height = 0 } = stroke;
    // Lines thin a little with the picture, or they would crowd a small one.
    const width = stroke.width * Math.min(1.3, Math.max(0.7, 1.2 / Math.sqrt(this.pixel)));
    this.shapes.push({ kind: 'line', colour, opacity, points, width, dash, height, round });
  }
}
