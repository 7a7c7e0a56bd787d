import type { Point } from '../../scene/schema.ts';
import { along, arcPoints, between } from '../geometry.ts';
import { type Overlay, uncrowdedBots } from './overlay.ts';

/** The front of each bullet's wave, between its escape angles, with a notch at GuessFactor 0. */
export const waves: Overlay = {
  name: 'waves',
  label: 'Waves',
  keys: [{ label: 'Wave', shape: 'M6 1Q10 6 6 11M12 0Q17 6 12 12', colour: 'var(--muted)' }],
  relevant: (scene) => scene.bots.some(({ gun }) => gun.type !== 'none'),
  draw(drawing, shown) {
    const { scene, previous, blend, palette } = shown;
    const { width, height } = scene.arena;
    const inArena = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= width && y <= height;
    for (const { gun, index } of uncrowdedBots(shown)) {
      const stroke = { colour: palette.bot(index), opacity: 0.6, width: 1.5 };
      for (const { real, fireTick, origin, bearing, onward, back, radius } of gun.waves) {
        if (!real) continue;
        const before = previous?.bots[index]?.gun.waves.find((it) => it.fireTick === fireTick);
        const reach = radius * blend + (before?.radius ?? 0) * (1 - blend);
        const front = arcPoints(origin, reach, bearing + back, onward - back);
        const behind = (point: Point): Point => between(point, origin, 22 / Math.max(22, reach));
        front.forEach((to, piece) => {
          const from = front[piece - 1];
          if (!from || !inArena(from) || !inArena(to)) return;
          drawing.line(from, to, stroke);
          drawing.fill(
            [from, to, behind(to), behind(from)],
            { ...stroke, opacity: 0.12 },
            [1, 1, 0, 0],
          );
        });
        const notch = along(origin, bearing, reach);
        if (inArena(notch)) drawing.line(along(notch, bearing, -6), notch, stroke);
      }
    }
  },
};
