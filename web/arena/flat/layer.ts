// Neighbours that look alike share one path, which keeps a picture small.
import type { Point } from '../../scene/schema.ts';
import { type Attributes, node, pathThrough, type SvgNode, tenths } from './svg.ts';

const keyOf = ({ x, y }: Point): string => `${tenths(x)} ${tenths(y)}`;

/** Pieces that look alike, and are written as one path. */
class SharedPath {
  readonly look: string;
  readonly pieces: Point[][] = [];
  /** Of all its pieces, if they are areas. */
  readonly corners = new Set<string>();
  readonly #attributes: Attributes;

  constructor(attributes: Attributes) {
    this.look = Object.values(attributes).join();
    this.#attributes = attributes;
  }

  get node(): SvgNode {
    const end = this.corners.size > 0 ? 'z' : '';
    const d = this.pieces.map((points) => pathThrough(points) + end).join('');
    return node('path', { d, ...this.#attributes });
  }
}

/** Shapes in the order that they are painted. */
export class Layer {
  readonly #items: (SvgNode | SharedPath)[] = [];

  add(item: SvgNode): void {
    this.#items.push(item);
  }

  addLine(attributes: Attributes, [start, ...rest]: [Point, ...Point[]]): void {
    const fresh = new SharedPath(attributes);
    // Two lines often grow in turn, such as a trail and the band under it.
    const growing = [-1, -2]
      .map((place) => this.#alike(place, fresh)?.pieces.at(-1))
      .find((piece) => piece?.at(-1)?.x === start.x && piece.at(-1)?.y === start.y);
    if (growing) for (const point of rest) growing.push(point);
    else (this.#alike(-1, fresh) ?? this.#begin(fresh)).pieces.push([start, ...rest]);
  }

  /** Areas that only overlap stay apart, so that where they do, the paint is stronger. */
  addArea(attributes: Attributes, ring: Point[]): void {
    const fresh = new SharedPath(attributes);
    const last = this.#alike(-1, fresh);
    const corners = ring.map(keyOf);
    const path = last && corners.some((it) => last.corners.has(it)) ? last : this.#begin(fresh);
    path.pieces.push(ring);
    for (const corner of corners) path.corners.add(corner);
  }

  get nodes(): SvgNode[] {
    return this.#items.map((item) => (item instanceof SharedPath ? item.node : item));
  }

  #alike(place: number, { look }: SharedPath): SharedPath | undefined {
    const item = this.#items.at(place);
    return item instanceof SharedPath && item.look === look ? item : undefined;
  }

  #begin(path: SharedPath): SharedPath {
    this.#items.push(path);
    return path;
  }
}
