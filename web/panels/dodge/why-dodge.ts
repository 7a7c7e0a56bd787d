// The place of "Why this dodge?" in the page. Its views are loaded when one is first shown.

import { dodgerOf, shieldOf } from '../../state/explained-dodge.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { type Inspector, lazyViews } from '../inspector/inspector.ts';

const loaded = lazyModule(() => import('./views.ts'));

const heights = { danger: 196, paths: 118, energy: 172 };
const views = lazyViews(heights, (name, state) => loaded(state)?.draw(name, state));

export const whyDodge: Inspector = {
  name: 'why-dodge',
  label: 'Why this dodge?',
  views,
  subject: dodgerOf,
  sentence: (state) => loaded(state)?.sentence(state) ?? 'Loading…',
  details(state) {
    const { scene, can } = state.battle;
    if (scene.bots[dodgerOf(state)]?.robot) return undefined;
    if (!can.showDecisions) return [views.danger(state), views.energy(state)];
    if (scene.bots[dodgerOf(state)]?.movement.type !== 'surf' || shieldOf(state, dodgerOf(state)))
      return views.energy(state);
    return [views.danger(state), views.paths(state), views.energy(state)];
  },
};
