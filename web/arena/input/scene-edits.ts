// The scene edits that handles make. Bots that are being compared share their destinations and
// their start, so they are moved together.

import type { Motion } from '../../engine/frame.ts';
import { gameDegrees } from '../../scene/angles.ts';
import { asPlayed } from '../../scene/as-played.ts';
import { withinArena } from '../../scene/edit.ts';
import { halfBot } from '../../scene/limits.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { Bot, Point, Scene } from '../../scene/schema.ts';

export function shareRoute(one: Bot, other: Bot): boolean {
  const twins = one.ghost && other.ghost && other.movement.type === one.movement.type;
  return one === other || (twins && isSame(one.movement.waypoints, other.movement.waypoints));
}

export function withRoute(scene: Scene, bot: number, change: (route: Point[]) => Point[]): Scene {
  const owner = scene.bots[bot];
  if (!owner) return scene;
  const waypoints = change(owner.movement.waypoints);
  const bots = scene.bots.map((other) =>
    shareRoute(owner, other) ? { ...other, movement: { ...other.movement, waypoints } } : other,
  );
  return { ...scene, bots };
}

export function withPlace(scene: Scene, bot: number, place: Omit<Motion, 'speed'>): Scene {
  const owner = scene.bots[bot];
  const start = {
    ...withinArena(place.position, scene.arena, halfBot),
    heading: Math.round(gameDegrees(scene.rules, place.heading)) % 360,
  };
  const isTwin = (other: Bot): boolean =>
    Boolean(owner?.ghost && other.ghost && owner.start && isSame(owner.start, other.start));
  const bots = scene.bots.map((it) => (it === owner || isTwin(it) ? { ...it, start } : it));
  return { ...scene, bots };
}

/** The bot that a new destination goes to: the chosen one if it takes them, or else the first. */
export function routeOwner(scene: Scene, selected: number): number {
  const { bots } = asPlayed(scene);
  const takesRoute = (bot: Bot | undefined): boolean => bot?.movement.type === 'goto';
  return takesRoute(bots[selected]) ? selected : bots.findIndex(takesRoute);
}

/** With one more destination, at the arena's centre unless a point is given. */
export function withDestination(scene: Scene, bot: number, point?: Point): Scene {
  const { arena } = scene;
  const at = withinArena(point ?? { x: arena.width / 2, y: arena.height / 2 }, arena);
  return withRoute(scene, bot, (route) => [...route, at]);
}
