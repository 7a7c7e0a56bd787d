import type { Overlay } from './overlay.ts';
import { distance } from '../geometry.ts';

/** Where each destination was put, where avoidance moved it, and which one the bot is after. */
export const destinations: Overlay = {
  name: 'destinations',
  label: 'Destinations',
  keys: [],
  draw(pen, { scene, bots, subjects, palette }) {
    for (const { index, safeWaypoints } of bots) {
      const movement = scene.bots[index]?.movement;
      if (movement?.type !== 'goto') continue;
      const colour = palette.bot(index);
      movement.waypoints.forEach((put, waypoint) => {
        const moved = safeWaypoints[waypoint];
        if (!moved || distance(put, moved) < 1) return;
        pen.line(put, moved, { colour, width: 1.5, dash: 6 * pen.pixel });
        pen.dot(moved, { colour, width: 10 });
        pen.dot(moved, { colour: palette.floor, width: 4 });
      });
    }
    for (const [place, { index, steering }] of subjects.entries()) {
      if (!steering?.destination) continue;
      const stroke = { colour: palette.bot(index), opacity: 0.7, width: 1.5 };
      pen.circle(steering.destination, (18 + 4 * place) * pen.pixel, stroke);
      pen.dot(steering.destination, { ...stroke, width: 5 });
    }
  },
};
