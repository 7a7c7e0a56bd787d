import type { Overlay } from './overlay.ts';

/** The tightest circle that the bot can turn at its present speed. */
export const turning: Overlay = {
  name: 'turning',
  label: 'Turning circle',
  ofDecisions: true,
  keys: [
    { label: 'Turning circle', shape: 'M5 6a5 5 0 1 0 0-.01', colour: 'var(--ink)', dashed: true },
  ],
  draw(drawing, { subjects, palette }) {
    for (const { steering, position, motion, index } of subjects) {
      if (!steering || steering.turningRadius < 1) continue;
      const centre = {
        x: steering.turningCentre.x + position.x - motion.position.x,
        y: steering.turningCentre.y + position.y - motion.position.y,
      };
      const colour = subjects.length > 1 ? palette.bot(index) : palette.ink;
      const stroke = { colour, opacity: 0.55, width: 1.25, dash: 8 * drawing.pixel };
      drawing.circle(centre, steering.turningRadius, stroke);
      drawing.dot(centre, { ...stroke, width: 4, dash: 0 });
    }
  },
};
