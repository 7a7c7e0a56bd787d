import { halfBot, limits } from '../../scene/limits.ts';
import type { Point, Scene } from '../../scene/schema.ts';

const usual = { width: 800, height: 600 };

/** Only a game's first message gives the arena's size, so a replay that began later must show it. */
export class ArenaEstimate {
  readonly #inside = { x: 0, y: 0 };
  readonly #outside: Point[] = [];

  addBot({ x, y }: Point): void {
    this.addFlyingBullet({ x: x + halfBot, y: y + halfBot });
  }

  addFlyingBullet({ x, y }: Point): void {
    this.#inside.x = Math.max(this.#inside.x, x);
    this.#inside.y = Math.max(this.#inside.y, y);
  }

  addBulletPastWall(position: Point): void {
    if (position.x > 0 && position.y > 0) this.#outside.push(position);
  }

  get arena(): Scene['arena'] {
    return { width: this.#side('x', 'y', usual.width), height: this.#side('y', 'x', usual.height) };
  }

  /** The roundest length between the furthest point inside and the nearest one outside. */
  #side(axis: keyof Point, across: keyof Point, usualLength: number): number {
    const least = Math.max(this.#inside[axis] - 1e-6, limits.smallestArena);
    const most = this.#outside
      .filter((it) => it[axis] >= least && it[across] < this.#inside[across])
      .reduce((nearest, it) => Math.min(nearest, it[axis]), Infinity);
    const rounded = [100, 50, 10, 1].map((step) => Math.ceil(least / step) * step);
    return [usualLength, ...rounded].find((it) => it >= least && it <= most) ?? Math.ceil(least);
  }
}
