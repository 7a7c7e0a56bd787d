// The box round the cloud: its far faces, and each axis's name and range.
import { nothing, svg } from 'lit/html.js';
import { distance } from '../../arena/geometry.ts';
import type { Point } from '../../scene/schema.ts';
import type { Projection } from './projection.ts';

const axes = [0, 1, 2];
/** An edge that is shorter on screen has no room for its labels. In pixels. */
const shortestLabelled = 45;

const tidy = (value: number): string => String(Number(value.toFixed(2))).replace('-', '−');
export const place = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Each share runs from 0 to 1 along its axis. */
function within(projection: Projection, shares: number[]): Point & { near: number } {
  const { low, high } = projection.box;
  return projection.of(
    low.map((from, axis) => from + (shares[axis] ?? 0) * ((high[axis] ?? 0) - from)),
  );
}

/** The faces behind the points, each ruled in quarters. */
function farFaces(projection: Projection, flat: boolean): unknown {
  return (flat ? [2] : axes).map((axis) => {
    const at = (side: number, u: number, v: number): Point & { near: number } =>
      within(projection, [u, v].toSpliced(axis, 0, side));
    const side = at(0, 0, 0).near <= at(1, 0, 0).near ? 0 : 1;
    const spot = (u: number, v: number): string => place(at(side, u, v));
    const rules = [0.25, 0.5, 0.75].map(
      (s) => `M${spot(s, 0)}L${spot(s, 1)}M${spot(0, s)}L${spot(1, s)}`,
    );
    return svg`<path class="face" d="M${spot(0, 0)}L${spot(1, 0)}L${spot(1, 1)}L${spot(0, 1)}Z" />
      <path class="rules" d=${rules.join('')} />`;
  });
}

/** Along the axis's outermost edge. */
function labels(projection: Projection, axis: number, name: string, upright: boolean): unknown {
  const { low, high } = projection.box;
  const edges = [0, 1, 2, 3].map((bits) => {
    const end = (share: number): Point =>
      within(projection, [bits & 1, bits >> 1].toSpliced(axis, 0, share));
    return { from: end(0), to: end(1) };
  });
  const outward = ({ from, to }: { from: Point; to: Point }): number =>
    upright ? -from.x : from.y + to.y;
  const { from, to } = edges.reduce((best, edge) => (outward(edge) > outward(best) ? edge : best));
  const forwards = upright ? to.y < from.y : from.x < to.x;
  const [start, end] = forwards ? [from, to] : [to, from];
  const [first, last] = (forwards ? [low, high] : [high, low]).map((ends) => tidy(ends[axis] ?? 0));
  const length = distance(start, end);
  if (length < shortestLabelled) return nothing;
  const turn = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const side = upright ? -1 : 1;
  return svg`<g transform="translate(${place(start)}) rotate(${turn})">
    <text x="4" y=${8 * side}>${first}</text>
    <text class="last" x=${length - 4} y=${8 * side}>${last}</text>
    <text class="title" x=${length / 2} y=${20 * side}>${name}</text>
  </g>`;
}

export function frameOf(projection: Projection, names: readonly string[]): unknown {
  const last = names.length - 1;
  return [
    farFaces(projection, names.length === 2),
    names.map((name, axis) => labels(projection, axis, name, axis === last)),
  ];
}
