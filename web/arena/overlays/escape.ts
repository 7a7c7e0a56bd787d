import { along, arcPoints } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

/** The angles between which the enemy will be when a bullet fired now reaches it. */
export const escapeAngles: Overlay = {
  name: 'escape',
  label: 'Escape angles',
  keys: [{ label: 'Escape angles', shape: 'M1 6L17 1Q19 6 17 11Z', colour: 'var(--muted)' }],
  relevant: (scene) => scene.bots.some(({ gun }) => gun.type !== 'none'),
  draw(drawing, { bots, palette }) {
    for (const { gun, index } of bots) {
      const wave = gun.waves.at(-1);
      if (!wave || !gun.aim) continue;
      const { origin, bearing, onward, back } = wave;
      const colour = palette.bot(index);
      const wedge = [origin, ...arcPoints(origin, gun.aim.distance, bearing + back, onward - back)];
      drawing.fill(wedge, { colour, opacity: 0.13 });
      drawing.outline(wedge, { colour, opacity: 0.7, width: 1.5 });
      const middle = along(origin, bearing + (onward + back) / 2, gun.aim.distance / 2);
      drawing.label(`${Math.round((Math.abs(onward - back) * 180) / Math.PI)}°`, middle, colour);
    }
  },
};
