import { along, fullTurn } from '../geometry.ts';
import { type Overlay, uncrowdedBots } from './overlay.ts';

/** Where each gun would fire now, as far as its enemy. */
export const aim: Overlay = {
  name: 'aim',
  label: 'Aim',
  keys: [{ label: 'Aim', shape: 'M1 6H11M11 6a3.5 3.5 0 1 0 0-.01', colour: 'var(--muted)' }],
  relevant: (scene) => scene.bots.some(({ gun }) => gun.type !== 'none'),
  draw(drawing, shown) {
    const { palette } = shown;
    for (const { gun, index, position, alive } of uncrowdedBots(shown)) {
      if (!gun.aim || !alive) continue;
      const stroke = { colour: palette.bot(index), opacity: 0.75, width: 1.25 };
      const mark = along(gun.aim.origin, gun.aim.heading, gun.aim.distance);
      const radius = 6 * drawing.pixel;
      drawing.line(position, along(mark, gun.aim.heading, -radius), { ...stroke, opacity: 0.4 });
      drawing.circle(mark, radius, stroke);
      for (let quarter = 0; quarter < 4; quarter++) {
        const heading = gun.aim.heading + (quarter * fullTurn) / 4;
        drawing.line(along(mark, heading, radius / 2), along(mark, heading, radius * 1.6), stroke);
      }
    }
  },
};
