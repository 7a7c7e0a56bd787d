import type { Point } from '../scene/schema.ts';
import { shareRoute } from './input/scene-edits.ts';
import type { InterpolatedFrame } from './interpolated-frame.ts';

/** Of a destination's disc, in CSS pixels. */
export const destinationSize = 26;

/** The bots whose destinations are on show, each route once. */
export function routesOf({
  documentScene: scene,
  selected,
}: InterpolatedFrame): { bot: number; route: Point[] }[] {
  const chosen = scene.bots[selected];
  return scene.bots.flatMap((bot, index) => {
    const first = scene.bots.findIndex((other) => shareRoute(bot, other));
    if (bot.movement.type !== 'goto' || first !== index) return [];
    const owner = chosen && shareRoute(bot, chosen) ? selected : index;
    return [{ bot: owner, route: bot.movement.waypoints }];
  });
}
