import { eventMemory } from '../interpolated-frame.ts';
import type { Overlay } from './overlay.ts';

export const wallHits: Overlay = {
  name: 'wall-hits',
  label: 'Wall hits',
  keys: [{ label: 'Wall hit', shape: 'M5 1l10 10M15 1L5 11', colour: 'var(--ink)' }],
  relevant: (scene) => scene.bots.some(({ walls }) => !walls.guard),
  draw(drawing, { events, time, palette }) {
    for (const { kind, position, tick } of events) {
      if (kind !== 'wall') continue;
      const opacity = Math.min(1, 2 * (1 - (time - tick) / eventMemory));
      drawing.cross(position, 7, { colour: palette.ink, opacity, width: 2.25 });
    }
  },
};
