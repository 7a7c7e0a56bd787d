// The overlays of "Why this shot?". What draws them is loaded when one is first shown.
import type { Scene } from '../../scene/schema.ts';
import { isArmed } from '../input/shot-picking.ts';
import { lazyModule } from '../lazy-module.ts';
import type { Overlay } from './overlay.ts';

const shotDrawing = lazyModule('The view of a shot', () => import('./shot/index.ts'));

export const density: Overlay = {
  name: 'density',
  label: 'Density',
  keys: [{ label: 'Density', shape: 'M1 11C7 11 8 1 11 1S14 11 19 11', colour: 'var(--muted)' }],
  relevant: ({ bots }: Scene) => bots.some(isArmed),
  draw: (drawing, shown, desk) => shotDrawing(desk)?.drawDensity(drawing, shown, desk),
};

export const neighborGuesses: Overlay = {
  name: 'ghosts',
  label: 'Neighbours’ guesses',
  keys: [
    {
      label: 'A neighbour’s guess',
      shape: 'M4 1H16V11H4ZM12 6a2 2 0 1 0 0 .01',
      colour: 'var(--muted)',
    },
  ],
  relevant: ({ bots }) => bots.some(({ gun }) => gun.type === 'clustering'),
  draw: (drawing, shown, desk) => shotDrawing(desk)?.drawGuesses(drawing, shown, desk),
  under: (desk, point) => shotDrawing(desk)?.guessUnder(desk, point),
};

/** It draws nothing itself: it has the other two follow each shot in turn. */
export const followShots: Overlay = {
  name: 'follow',
  label: 'Follow each shot',
  keys: [],
  draw: () => undefined,
};
