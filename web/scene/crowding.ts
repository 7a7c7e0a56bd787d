import { halfBot } from './limits.ts';
import type { Point, Scene } from './schema.ts';

const side = 2 * halfBot;

/** Starts that are spread thinly over a small arena can leave no gap for the bots that have none. */
export function botsWithoutRoom({ arena: { width, height }, bots }: Scene): number[] {
  const taken: Point[] = [];
  const take = ({ x, y }: Point): boolean =>
    taken.every((it) => Math.abs(it.x - x) >= side || Math.abs(it.y - y) >= side) &&
    taken.push({ x, y }) > 0;
  // Each bot keeps the centres of others out of a square of twice its side.
  if (bots.length * (2 * side) ** 2 < (width - side) * (height - side)) return [];
  const waiting = bots.flatMap(({ ghost, start }, bot) =>
    ghost || (start && take(start)) ? [] : bot,
  );
  for (let x = halfBot; x <= width - halfBot && waiting.length > 0; x += 4) {
    for (let y = halfBot; y <= height - halfBot; y += 4) if (take({ x, y })) waiting.shift();
  }
  return waiting;
}
