import { halfBot } from '../../scene/limits.ts';
import { along, fullTurn } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

/** The ground that the bot's nose would cover if it braked now. */
export const braking: Overlay = {
  name: 'braking',
  label: 'Braking distance',
  ofDecisions: true,
  keys: [{ label: 'Braking distance', shape: 'M2 6H16M16 1V11', colour: 'var(--ink)' }],
  draw(drawing, { subjects, palette }) {
    for (const { steering, position, heading, motion } of subjects) {
      if (!steering || steering.brakingDistance === 0) continue;
      const travel = heading + (motion.speed < 0 ? Math.PI : 0);
      const stop = along(position, travel, halfBot + steering.brakingDistance);
      const across = [halfBot, -halfBot].map((side) => along(stop, travel + fullTurn / 4, side));
      const behind = across.map((end) => along(end, travel, -steering.brakingDistance));
      drawing.fill([...across, ...behind.reverse()], { colour: palette.ink, opacity: 0.14 });
      drawing.path(across, { colour: palette.ink, opacity: 0.8, width: 2 });
    }
  },
};
