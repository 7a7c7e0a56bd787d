// A drag is hundreds of inputs that differ by a few units. A link holds it as rows of small
// differences, which deflate to about a byte each.
import * as z from 'zod/mini';
import { valueAt } from './edit.ts';
import { damagedLink } from './fragment.ts';
import { limits } from './limits.ts';
import type { Path } from './parse.ts';
import { type Input, isSame, placedBots } from './playthrough.ts';
import type { Scene } from './schema.ts';
import { ranged } from './setting.ts';

export const storedPath = z
  .array(z.union([z.string(), ranged(0, limits.waypoints, true)]))
  .check(z.maxLength(8));

export const storedDrag = z.object({
  /** The bot that is steered towards a point, or the numbers of the scene that change. */
  dragged: z.union([z.int().check(z.gte(0)), z.array(storedPath)]),
  /** A row for the ticks, and one for each number: its first value, and then each difference. */
  rows: z.array(z.array(z.int()).check(z.maxLength(limits.linkInputs))),
});
export type StoredDrag = z.infer<typeof storedDrag>;

/** One input of a drag. */
export interface DragStep {
  dragged: number | Path[];
  tick: number;
  values: number[];
}

/** The paths to the coordinates of each point that has moved, if nothing else has changed. */
function movedPoints(from: unknown, to: unknown): Path[] | undefined {
  if (isSame(from, to)) return [];
  if (!(from instanceof Object && to instanceof Object)) return undefined;
  if (!isSame(Object.keys(from), Object.keys(to))) return undefined;
  const keys: Path = Array.isArray(to) ? [...to.keys()] : Object.keys(to);
  if ('x' in to) return keys.map((key) => [key]);
  const paths: Path[] = [];
  for (const key of keys) {
    const inner = movedPoints(valueAt(from, [key]), valueAt(to, [key]));
    if (!inner) return undefined;
    paths.push(...inner.map((path) => [key, ...path]));
  }
  return paths;
}

/** Nothing, if the input does anything but move points by whole units. */
export function asDragStep(before: Scene, input: Input): DragStep | undefined {
  const step = (dragged: DragStep['dragged'], values: unknown[]): DragStep | undefined =>
    values.every(Number.isSafeInteger)
      ? { dragged, tick: input.tick, values: values as number[] }
      : undefined;
  if ('control' in input) {
    const { bot, control } = input;
    return control.mode === 'towards' ? step(bot, [control.point.x, control.point.y]) : undefined;
  }
  const paths = movedPoints(before, input.scene);
  if (!paths || !isSame(input.placed, placedBots(before, input.scene))) return undefined;
  const values = paths.map((path) => valueAt(input.scene, path));
  return step(paths, values);
}

/**
 * Of the places that a goal has within one tick, only the last counts, provided that it is still
 * a move. A bot that is put somewhere may be seen there, so all of its places stay.
 */
function stepsThatCount(steps: readonly DragStep[]): DragStep[] {
  const kept: DragStep[] = [];
  for (const [index, step] of steps.entries()) {
    const [last, next] = [kept.at(-1), steps[index + 1]];
    const { dragged, tick } = step;
    const placesBot = Array.isArray(dragged) && dragged.some((path) => path.includes('start'));
    const replaced = last && next?.tick === tick && !isSame(next.values, last.values);
    if (placesBot || !replaced) kept.push(step);
  }
  return kept;
}

export function packDrag(steps: readonly [DragStep, ...DragStep[]]): StoredDrag {
  const [{ dragged, values }] = steps;
  const columns = stepsThatCount(steps).map((step) => [step.tick, ...step.values]);
  const rows = Array.from({ length: 1 + values.length }, (_, row) =>
    columns.map((column, index) => (column[row] ?? 0) - (columns[index - 1]?.[row] ?? 0)),
  );
  return { dragged: dragged as StoredDrag['dragged'], rows };
}

export function unpackDrag({ dragged, rows }: StoredDrag): DragStep[] {
  const [ticks = [], ...others] = rows.map((row) => {
    let sum = 0;
    return row.map((difference) => (sum += difference));
  });
  const isWhole =
    others.length === (Array.isArray(dragged) ? dragged.length : 2) &&
    others.every((row) => row.length === ticks.length);
  if (!isWhole || ticks.some((tick) => tick < 0)) throw new Error(damagedLink);
  return ticks.map((tick, index) => ({
    dragged,
    tick,
    values: others.map((row) => row[index] ?? 0),
  }));
}
