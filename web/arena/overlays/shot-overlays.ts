// The overlays of "Why this shot?". What draws them is loaded when one is first shown.

import type { Scene } from '../../scene/schema.ts';
import { isArmed } from '../../state/chosen-shot.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import type { Overlay } from './overlay.ts';

const shotDrawing = lazyModule(() => import('./shot/index.ts'));

export const density: Overlay = {
  name: 'density',
  label: 'Density',
  keys: [{ label: 'Density', shape: 'M1 11C7 11 8 1 11 1S14 11 19 11', colour: 'var(--muted)' }],
  relevant: ({ bots }: Scene) => bots.some(isArmed),
  draw: (drawing, shown, state) => shotDrawing(state)?.drawDensity(drawing, shown, state),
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
  draw: (drawing, shown, state) => shotDrawing(state)?.drawGuesses(drawing, shown, state),
  under: (state, point) => shotDrawing(state)?.guessUnder(state, point),
};

/** It draws nothing itself: it has the other two follow each shot in turn. */
export const followShots: Overlay = {
  name: 'follow',
  label: 'Follow each shot',
  keys: [],
  draw: () => undefined,
};
