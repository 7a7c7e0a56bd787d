import { gameDegrees } from '../../scene/angles.ts';
import { along, arcPoints, turnBetween } from '../geometry.ts';
import { type Overlay, straightKey } from './overlay.ts';

/** The direction of travel that the bot wanted, and the one that smoothing gave it. */
export const headings: Overlay = {
  name: 'headings',
  label: 'Headings',
  ofDecisions: true,
  keys: [
    { label: 'Desired', shape: straightKey, colour: 'var(--desired)', dashed: true },
    { label: 'Adjusted', shape: 'M1 6H18M14 2l4 4-4 4', colour: 'var(--adjusted)' },
  ],
  draw(drawing, { scene, subjects, palette }) {
    for (const { steering, position, index } of subjects) {
      if (!steering || ['arrived', 'waiting'].includes(steering.purpose)) continue;
      const { desired, adjusted } = steering;
      const lookahead = steering.probes.length > 0 ? scene.bots[index]?.walls.lookahead : undefined;
      // The arrows stop short of a long probe's mark, and reach past a short one's.
      const length = lookahead && lookahead >= 80 ? lookahead - 10 * drawing.pixel : 90;
      const turn = turnBetween(desired, adjusted);
      const wedge = [position, ...arcPoints(position, length * 0.7, desired, turn)];
      drawing.fill(wedge, { colour: palette.adjusted, opacity: 0.14 });
      const dashed = { colour: palette.desired, width: 2.25, dash: 10 * drawing.pixel };
      drawing.arrow(position, along(position, desired, length), dashed);
      const solid = { colour: palette.adjusted, width: 3 };
      drawing.arrow(position, along(position, adjusted, length), solid);

      if (subjects.length > 1 || drawing.pixel > 1.8 || Math.abs(turn) < 0.02) continue;
      const write = (heading: number, side: number, { colour }: typeof solid): void => {
        const end = along(position, heading, length * 0.85);
        const at = along(end, heading + (side * Math.PI) / 2, 22 * drawing.pixel);
        drawing.label(`${Math.round(gameDegrees(scene.rules, heading)) % 360}°`, at, colour);
      };
      write(desired, -Math.sign(turn), dashed);
      write(adjusted, Math.sign(turn), solid);
    }
  },
};
