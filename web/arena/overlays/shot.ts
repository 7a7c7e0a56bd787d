// The overlays of "Why this shot?". What draws them is loaded when one is first shown.
import type { Scene } from '../../scene/schema.ts';
import { onDemand } from '../lazy-module.ts';
import type { Overlay } from './overlay.ts';
import { isArmed } from '../input/shot-picking.ts';

const drawing = onDemand('The view of a shot', () => import('./shot/index.ts'));

export const density: Overlay = {
  name: 'density',
  label: 'Density',
  keys: [{ label: 'Density', shape: 'M1 11C7 11 8 1 11 1S14 11 19 11', colour: 'var(--muted)' }],
  relevant: ({ bots }: Scene) => bots.some(isArmed),
  draw: (pen, moment, desk) => drawing(desk)?.drawDensity(pen, moment, desk),
};

export const ghosts: Overlay = {
  name: 'ghosts',
  label: 'Neighbours’ ghosts',
  keys: [
    {
      label: 'A neighbour’s guess',
      shape: 'M4 1H16V11H4ZM12 6a2 2 0 1 0 0 .01',
      colour: 'var(--muted)',
    },
  ],
  relevant: ({ bots }) => bots.some(({ gun }) => gun.type === 'clustering'),
  draw: (pen, moment, desk) => drawing(desk)?.drawGhosts(pen, moment, desk),
  under: (desk, point) => drawing(desk)?.ghostUnder(desk, point),
};

/** It draws nothing itself: it has the other two follow each shot in turn. */
export const follow: Overlay = {
  name: 'follow',
  label: 'Follow each shot',
  keys: [],
  draw: () => undefined,
};
