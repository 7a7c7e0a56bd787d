import { eventMemory } from '../interpolated-frame.ts';
import type { Overlay } from './overlay.ts';

/** Where the guard changed an order. */
export const guard: Overlay = {
  name: 'guard',
  label: 'Guard',
  ofDecisions: true,
  keys: [{ label: 'Guard', shape: 'M10 1l5 5-5 5-5-5Z', colour: 'var(--ink)' }],
  relevant: (scene) => scene.bots.some(({ walls }) => walls.guard),
  draw(drawing, { events, subjects, time, palette }) {
    const stroke = { colour: palette.ink, width: 1.5 };
    for (const { kind, bot, position, tick } of events) {
      if (kind !== 'guard' || !subjects.some(({ index }) => index === bot)) continue;
      drawing.diamond(position, 5, { ...stroke, opacity: 1 - (time - tick) / eventMemory });
    }
    for (const { steering, position } of subjects) {
      if (steering?.guarded) drawing.diamond(position, 42 / drawing.pixel, stroke);
    }
  },
};
