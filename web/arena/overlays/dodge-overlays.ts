// The overlays of "Why this dodge?". What draws them is loaded when one is first shown.
import type { Scene } from '../../scene/schema.ts';
import { dodgeOf, dodgerOf, shieldOf, surfs } from '../../state/explained-dodge.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { type Overlay, straightKey } from './overlay.ts';

const dodgeDrawing = lazyModule(() => import('./dodge/index.ts'));

const hasSurfer = ({ bots }: Scene): boolean => bots.some(surfs);

export const danger: Overlay = {
  name: 'danger',
  label: 'Danger on enemy waves',
  keys: [
    { label: 'Danger', shape: 'M1 11C7 11 8 1 11 1S14 11 19 11', colour: 'var(--muted)' },
    { label: 'Shadow', shape: 'M2 2V10M2 6H18M18 2V10', colour: 'var(--ink)' },
  ],
  relevant: hasSurfer,
  draw: (drawing, shown, state) => dodgeDrawing(state)?.drawDanger(drawing, shown, state),
  // The picture is the surfer's, which cannot see them.
  hidesBullet: ({ owner }, state) =>
    state.battle.can.showDecisions &&
    !shieldOf(state, dodgerOf(state)) &&
    !state.view.overlays.has('unseen-bullets') &&
    (dodgeOf(state)?.melee ? owner !== dodgerOf(state) : owner === dodgeOf(state)?.enemy),
};

export const dodges: Overlay = {
  name: 'dodges',
  label: 'Paths of a dodge',
  keys: [
    { label: 'Path taken', shape: straightKey, colour: 'var(--adjusted)' },
    { label: 'Other path', shape: straightKey, colour: 'var(--muted)', dashed: true },
  ],
  relevant: hasSurfer,
  draw: (drawing, shown, state) => dodgeDrawing(state)?.drawPaths(drawing, shown, state),
};

export const unseenBullets: Overlay = {
  name: 'unseen-bullets',
  label: 'Bullets that a surfer cannot see',
  keys: [],
  draw: (drawing, shown, state) => dodgeDrawing(state)?.drawUnseenBullets(drawing, shown, state),
};
