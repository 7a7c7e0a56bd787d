import type { Overlay } from './overlay.ts';

/** A dot for each coming tick, so that they bunch up where the bot will slow down. */
export const prediction: Overlay = {
  name: 'prediction',
  label: 'Predicted path',
  ofDecisions: true,
  keys: [
    { label: 'Predicted path', shape: 'M2 6h.5M7 6h.5M12 6h.5M17 6h.5', colour: 'var(--ink)' },
  ],
  draw(drawing, { subjects, palette }) {
    for (const { steering, index } of subjects) {
      if (!steering) continue;
      const { predictedPath: path, predictedWallHit } = steering;
      const colour = subjects.length > 1 ? palette.bot(index) : palette.ink;
      path.forEach((point, tick) => {
        drawing.dot(point, { colour, opacity: 0.75 - (0.55 * tick) / path.length, width: 3 });
      });
      const end = path.at(-1);
      if (end && predictedWallHit) drawing.cross(end, 7, { colour, opacity: 0.5, width: 2 });
    }
  },
};
