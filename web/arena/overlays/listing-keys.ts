import { type LegendKey, straightKey } from './overlay.ts';

/** Of listing.ts, which loads on demand. */
export const listingKeys: readonly LegendKey[] = [
  { label: 'Desired', shape: straightKey, colour: 'var(--desired)', dashed: true },
  { label: 'Your listing', shape: 'M1 5H13M1 7H13M11 2l4 4-4 4z', colour: 'var(--ink)' },
  { label: 'The engine', shape: 'M1 6H18M14 2l4 4-4 4', colour: 'var(--adjusted)' },
  { label: 'Safe rectangle', shape: 'M2 1.5H18V10.5H2Z', colour: 'var(--muted)' },
];
