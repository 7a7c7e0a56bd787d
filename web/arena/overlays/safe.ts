import type { Point } from '../../scene/schema.ts';
import { corners } from '../geometry.ts';
import type { Overlay } from './overlay.ts';

export const safe: Overlay = {
  name: 'safe',
  label: 'Safe rectangle',
  ofDecisions: true,
  keys: [{ label: 'Safe rectangle', shape: 'M2 1.5H18V10.5H2Z', colour: 'var(--muted)' }],
  draw(drawing, { scene, bots, subjects, selected, palette }) {
    const walls = corners({ x: 0, y: 0 }, { x: scene.arena.width, y: scene.arena.height });
    for (const { safe, index } of subjects) {
      // One outline over another would make a third colour.
      if (index !== selected && safe.low.x === bots[selected]?.safe.low.x) continue;
      const inner = corners(safe.low, safe.high);
      drawing.outline(inner, { colour: palette.bot(index), opacity: 0.6, width: 1.25 });
      if (index !== selected) continue;
      for (let side = 0; side < 4; side++) {
        const next = (side + 1) % 4;
        const band = [walls[side], walls[next], inner[next], inner[side]] as Point[];
        drawing.fill(band, { colour: palette.bot(index), opacity: 0.055 });
      }
    }
  },
};
