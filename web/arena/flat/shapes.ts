// A drawing's shapes as SVG.
import type { Point } from '../../scene/schema.ts';
import type { Colour } from '../palette.ts';
import type { Band, Fill, Hills, Line, Paint, Place, Shape, Streak } from '../render/drawing.ts';
import type { Seeing } from '../render/labels.ts';
import { levelsOf } from './contours.ts';
import { Layer } from './layer.ts';
import { hex, node, pathThrough, type SvgNode, tenths } from './svg.ts';

/** What is higher than this, in arena units, passes over a tank. */
const tankHeight = 14;
/** In pixels. Some programs give up on a picture that has a point further out than this. */
const furthest = 30_000;

/** In steps that are too small to see, so that the pieces of a fading line can share a path. */
function stepped(opacity: number): number {
  const steps = opacity < 0.2 ? 100 : 20;
  return Math.min(1, Math.round(steps * opacity) / steps);
}

const unlessSolid = (opacity: number): number | undefined => (opacity < 1 ? opacity : undefined);
const mean = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

/** Pieces that wind the same way add up to one area, with no seam or hole between them. */
function clockwise(ring: Point[]): Point[] {
  const area = ring.reduce((sum, { x, y }, at) => {
    const next = ring[(at + 1) % ring.length] as Point;
    return sum + x * next.y - y * next.x;
  }, 0);
  return area < 0 ? ring.reverse() : ring;
}

/** The layers are those of the Three.js scene: areas, then lines, then tanks, then what flies. */
export class FlatShapes {
  readonly #areas = new Layer();
  readonly #lines = new Layer();
  readonly #flying = new Layer();
  readonly #gradients = new Map<string, SvgNode>();
  readonly #seeing: Seeing;
  readonly #pixel: number;

  constructor(shapes: readonly Shape[], seeing: Seeing) {
    this.#seeing = seeing;
    this.#pixel = seeing.pixelAt({ x: 0, y: 0 });
    for (const shape of shapes) {
      if ('opacity' in shape && !(stepped(shape.opacity) > 0)) continue;
      if (shape.kind === 'line') this.#line(shape);
      else if (shape.kind === 'streak') this.#streak(shape);
      else if (shape.kind === 'fill') this.#fill(shape);
      else if (shape.kind === 'band') this.#band(shape);
      else if (shape.kind === 'hills') this.#hills(shape);
      else this.#disc(this.#areas, shape.centre, shape.radius / this.#pixel, shape, 1);
    }
  }

  /** With those tanks in their place among the layers. */
  around(tanks: readonly SvgNode[]): SvgNode[] {
    const lineStyle = { fill: 'none', 'stroke-linejoin': 'round' };
    return [
      node('defs', {}, [...this.#gradients.values()]),
      node('g', {}, this.#areas.nodes),
      node('g', lineStyle, this.#lines.nodes),
      node('g', {}, tanks),
      node('g', lineStyle, this.#flying.nodes),
    ];
  }

  /** A script may draw anywhere, or at no number at all. */
  #onScreen(places: readonly Place[]): Point[] {
    return places.flatMap((place) => {
      const { x, y } = this.#seeing.toScreen(place);
      const excess = Math.max(1, Math.abs(x) / furthest, Math.abs(y) / furthest);
      return Number.isFinite(excess) ? { x: x / excess, y: y / excess } : [];
    });
  }

  #line(
    line: Omit<Line, 'kind'>,
    raised = line.height + (line.points[0]?.z ?? 0) > tankHeight,
  ): void {
    const { points, colour, width, round } = line;
    const layer = raised ? this.#flying : this.#lines;
    const [first] = points;
    if (!first || points.length < 2) return;
    if (points.every(({ x, y }) => x === first.x && y === first.y)) {
      if (round) this.#disc(layer, first, width / 2, line, 0);
      return;
    }
    const period = line.dash / this.#pixel;
    const dashed = period >= 1;
    const attributes = {
      stroke: hex(colour),
      'stroke-width': tenths(width),
      'stroke-opacity': unlessSolid(stepped(line.opacity)),
      'stroke-linecap': round && !dashed ? 'round' : undefined,
      'stroke-dasharray': dashed ? `${tenths(0.58 * period)} ${tenths(0.42 * period)}` : undefined,
    };
    const [start, ...rest] = this.#onScreen(points);
    if (start && rest.length > 0) layer.addLine(attributes, [start, ...rest]);
  }

  #streak(streak: Streak): void {
    const { from, to, blur } = streak;
    const radius = streak.radius / this.#pixel;
    if (from === to) this.#disc(this.#flying, from, radius, streak, blur);
    else {
      const width = radius * (2 - blur);
      this.#line({ ...streak, points: [from, to], width, dash: 0, height: 0, round: true }, true);
    }
  }

  #disc(layer: Layer, centre: Place, radius: number, paint: Required<Paint>, blur: number): void {
    const [at] = this.#onScreen([centre]);
    if (!at || !(radius > 0)) return;
    const fill = blur > 0 ? this.#fading(paint.colour, blur) : hex(paint.colour);
    const place = { cx: tenths(at.x), cy: tenths(at.y), r: tenths(radius) };
    layer.add(
      node('circle', { ...place, fill, 'fill-opacity': unlessSolid(stepped(paint.opacity)) }),
    );
  }

  /** Its name says all that it holds, so two pictures in one page cannot disagree about it. */
  #fading(colour: Colour, blur: number): string {
    const id = `glow-${hex(colour).slice(1)}-${Math.round(10 * blur)}`;
    const stop = (offset: number, opacity: number): SvgNode =>
      node('stop', { offset, 'stop-color': hex(colour), 'stop-opacity': opacity });
    this.#gradients.set(
      id,
      node('radialGradient', { id }, [stop(tenths(1 - blur), 1), stop(1, 0)]),
    );
    return `url(#${id})`;
  }

  #fill({ points, colour, opacity, fade }: Omit<Fill, 'kind'>): void {
    const strength = stepped(opacity * (fade ? mean(fade) : 1));
    const ring = clockwise(this.#onScreen(points));
    if (!(strength > 0) || ring.length < 3) return;
    this.#areas.addArea({ fill: hex(colour), 'fill-opacity': unlessSolid(strength) }, ring);
  }

  /** From the top a band is not shaded, so one paint serves for all of it. */
  #band({ rows: [one, other] }: Band): void {
    const points = [...one, ...other.toReversed()];
    const fade = points.map(({ opacity }) => opacity);
    if (one[0] && other[0]) this.#fill({ points, colour: one[0].colour, opacity: 1, fade });
  }

  #hills(hills: Hills): void {
    const colour = hills.rows[0]?.[0]?.colour;
    if (!colour) return;
    const levels = levelsOf(hills).map(({ rings, opacity }) => {
      const d = rings.map((ring) => `${pathThrough(this.#onScreen(ring))}z`).join('');
      return node('path', { d, 'fill-opacity': stepped(opacity) });
    });
    const paint = { fill: hex(colour), 'fill-rule': 'evenodd', stroke: hex(colour) };
    const edge = { 'stroke-opacity': 0.4, 'stroke-width': 0.7, 'stroke-linejoin': 'round' };
    this.#areas.add(node('g', { ...paint, ...edge }, levels));
  }
}
