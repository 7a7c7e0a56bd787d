import { distance } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

/** More than this many would merge into a blot, so the rest show as their tips alone. */
const mostRays = 90;

/** Every heading that smoothing tried: a cross where it was ruled out, a dot where it was legal. */
export const probes: Overlay = {
  name: 'probes',
  label: 'Probes',
  ofDecisions: true,
  keys: [
    { label: 'Ruled out', shape: 'M7 3l6 6M13 3l-6 6', colour: 'var(--desired)' },
    { label: 'Legal probe', shape: 'M8 6a2 2 0 1 0 0-.01M10 6h.1', colour: 'var(--adjusted)' },
  ],
  relevant: (scene) => scene.bots.some(({ walls }) => walls.smoothing !== 'none'),
  draw(drawing, { subjects, palette }) {
    for (const { steering, position } of subjects) {
      const tried = steering?.probes ?? [];
      const every = Math.ceil(tried.length / mostRays);
      // Crosses that would touch are drawn as dots.
      const [first, second] = tried;
      const gap = first && second ? distance(first.tip, second.tip) / drawing.pixel : Infinity;
      tried.forEach(({ tip, legal }, index) => {
        const colour = legal ? palette.adjusted : palette.desired;
        const rayed = legal || index % every === 0;
        if (rayed) drawing.line(position, tip, { colour, opacity: legal ? 0.9 : 0.3, width: 1 });
        if (legal) {
          drawing.dot(tip, { colour, opacity: 0.25, width: 17 });
          drawing.dot(tip, { colour, width: 8 });
        } else if (gap >= 5) {
          drawing.cross(tip, tried.length > 2 ? 3 : 5, { colour, width: 1.5 });
        } else {
          drawing.dot(tip, { colour, width: 2.5 });
        }
      });
    }
  },
};
