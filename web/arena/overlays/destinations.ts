import { distance } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

/** Where each destination was put, where avoidance moved it, and which one the bot is after. */
export const destinations: Overlay = {
  name: 'destinations',
  label: 'Destinations',
  keys: [],
  draw(drawing, { scene, documentScene, bots, subjects, palette }) {
    for (const { index, safeWaypoints } of bots) {
      const movement = scene.bots[index]?.movement;
      if (movement?.type !== 'goto') continue;
      const colour = palette.bot(index);
      movement.waypoints.forEach((put, waypoint) => {
        const handle = documentScene.bots[index]?.movement.waypoints[waypoint];
        if (!handle || distance(put, handle) > 0) {
          drawing.circle(put, 11 * drawing.pixel, { colour, width: 1.5, dash: 4 * drawing.pixel });
          drawing.label(`${waypoint + 1} at this tick`, put, colour, 'note');
        }
        const moved = safeWaypoints[waypoint];
        if (!moved || distance(put, moved) < 1) return;
        drawing.line(put, moved, { colour, width: 1.5, dash: 6 * drawing.pixel });
        drawing.dot(moved, { colour, width: 10 });
        drawing.dot(moved, { colour: palette.floor, width: 4 });
      });
    }
    for (const [place, { index, steering }] of subjects.entries()) {
      if (!steering?.destination) continue;
      const stroke = { colour: palette.bot(index), opacity: 0.7, width: 1.5 };
      drawing.circle(steering.destination, (18 + 4 * place) * drawing.pixel, stroke);
      drawing.dot(steering.destination, { ...stroke, width: 5 });
    }
  },
};
