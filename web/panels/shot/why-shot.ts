// The place of "Why this shot?" in the page. Its views are loaded when one is first shown.
import { shieldOf } from '../../state/explained-dodge.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { type Inspector, lazyViews } from '../inspector/inspector.ts';

const loaded = lazyModule(() => import('./views.ts'));

const heights = {
  density: 168,
  follow: 106,
  'virtual-guns': 228,
  cloud: 342,
  neighbors: 172,
  melee: 210,
};
type ViewName = keyof typeof heights;
const views = lazyViews(heights, (name, state) => loaded(state)?.draw(name, state));

export const whyShot: Inspector = {
  name: 'why-shot',
  label: 'Why this shot?',
  views,
  subject: ({ shot }) => shot.shooter,
  sentence: (state) => loaded(state)?.sentence(state) ?? 'Loading…',
  details(state) {
    const gun = state.battle.scene.bots[state.shot.shooter]?.gun;
    if (!gun || gun.type === 'none' || gun.type === 'script') return undefined;
    if (state.shot.melee) return views.melee(state);
    if (shieldOf(state, state.shot.shooter)?.hasGun && !state.shot.current) return undefined;
    const names: ViewName[] = ['density', 'follow'];
    if (gun.virtualGuns.length > 0) names.push('virtual-guns');
    if (gun.type === 'clustering') names.push('cloud', 'neighbors');
    return names.map((name) => views[name](state));
  },
};
