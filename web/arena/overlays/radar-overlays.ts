// The overlays of the radar. What draws them is loaded when one is first shown.
import { lazyModule } from '../../ui/lazy-module.ts';
import type { Overlay } from './overlay.ts';

const radarDrawing = lazyModule(() => import('./radar-drawing.ts'));

export const radar: Overlay = {
  name: 'radar',
  label: 'Radar beam',
  keys: [{ label: 'Swept this tick', shape: 'M18 1L2 6L18 11Q20 6 18 1', colour: 'var(--muted)' }],
  draw: (drawing, shown, state) => radarDrawing(state)?.drawBeams(drawing, shown),
};

export const beliefs: Overlay = {
  name: 'beliefs',
  label: 'Enemies as last seen',
  ofDecisions: true,
  keys: [{ label: 'Last seen', shape: 'M5 1H15V11H5Z', colour: 'var(--muted)', dashed: true }],
  relevant: ({ bots }) => bots.length > 1,
  draw: (drawing, shown, state) => radarDrawing(state)?.drawBeliefs(drawing, shown),
};
