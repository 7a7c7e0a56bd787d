import { gameDegrees } from '../../scene/angles.ts';
import { along, fullTurn } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

/** Where the game's 0° points, and which way its angles grow. */
export const compass: Overlay = {
  name: 'compass',
  label: 'Compass',
  keys: [],
  draw(drawing, { scene, palette }) {
    const centre = { x: scene.arena.width / 2, y: scene.arena.height / 2 };
    const radius = Math.max(50, 28 * drawing.pixel);
    const stroke = { colour: palette.muted, opacity: 0.5, width: 1 };
    drawing.circle(centre, radius, stroke);
    for (let mark = 0; mark < 36; mark++) {
      const heading = (mark * fullTurn) / 36;
      const inner = radius * (mark % 9 === 0 ? 0.78 : 0.91);
      drawing.line(along(centre, heading, inner), along(centre, heading, radius), stroke);
      const degrees = Math.round(gameDegrees(scene.rules, heading));
      // Two numbers say as much as four, and leave more of a small picture free.
      if (mark % 9 !== 0 || (drawing.pixel > 1.6 && degrees > 90)) continue;
      const at = along(centre, heading, radius + (mark % 18 === 0 ? 18 : 12) * drawing.pixel);
      drawing.label(`${degrees}°`, at, palette.muted, 'scale');
    }
    const [zero, sense] = scene.rules === 'classic' ? [fullTurn / 4, -1] : [0, 1];
    const sweep = { ...stroke, opacity: 0.8, width: 1.2 };
    const end = zero + sense * 1.35;
    drawing.line(centre, along(centre, zero, radius), sweep);
    drawing.dot(centre, { ...sweep, width: 4 });
    drawing.arc(centre, radius * 0.55, zero, end - zero, sweep);
    drawing.arrowhead(along(centre, end, radius * 0.55), end + sense * 1.4, sweep);
  },
};
