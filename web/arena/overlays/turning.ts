import type { Point } from '../../scene/schema.ts';
import type { ShownBot } from '../interpolated-frame.ts';
import type { Overlay } from './overlay.ts';

/** It moves with the bot between two ticks. */
export function turningCentreOf({ steering, position, motion }: ShownBot): Point {
  const { x, y } = steering?.turningCentre ?? motion.position;
  return { x: x + position.x - motion.position.x, y: y + position.y - motion.position.y };
}

/** The tightest circle that the bot can turn at its present speed. */
export const turning: Overlay = {
  name: 'turning',
  label: 'Turning circle',
  ofDecisions: true,
  keys: [
    { label: 'Turning circle', shape: 'M5 6a5 5 0 1 0 0-.01', colour: 'var(--ink)', dashed: true },
  ],
  draw(drawing, { subjects, palette }) {
    for (const bot of subjects) {
      const { steering, index } = bot;
      if (!steering || steering.turningRadius < 1) continue;
      const centre = turningCentreOf(bot);
      const colour = subjects.length > 1 ? palette.bot(index) : palette.ink;
      const stroke = { colour, opacity: 0.55, width: 1.25, dash: 8 * drawing.pixel };
      drawing.circle(centre, steering.turningRadius, stroke);
      drawing.dot(centre, { ...stroke, width: 4, dash: 0 });
    }
  },
};
