// The place of "Why this shot?" in the page. Its views are loaded when one is first shown.
import { html } from 'lit/html.js';
import { shooterOf } from '../arena/input/shot-picking.ts';
import { lazyModule } from '../arena/lazy-module.ts';
import type { Inspector } from './inspector.ts';
import type { Lab } from './lab.ts';

const loaded = lazyModule('“Why this shot?”', () => import('./shot/views.ts'));

/** Each view's height in pixels, which is kept for it while it loads. */
const heights = { density: 168, follow: 106, 'virtual-guns': 228, cloud: 342, neighbors: 172 };
export type ViewName = keyof typeof heights;

const view = (name: ViewName) => (lab: Lab) =>
  html`<div class="shot-view ${name}-view" .style="min-height:${heights[name]}px">${loaded(lab)?.draw(name, lab)}</div>`;

const views = Object.fromEntries(
  Object.keys(heights).map((name) => [name, view(name as ViewName)]),
);

export const whyShot: Inspector = {
  name: 'why-shot',
  label: 'Why this shot?',
  views,
  subject: shooterOf,
  sentence: (lab) => loaded(lab)?.sentence(lab) ?? 'Loading…',
  details(lab) {
    const gun = lab.scene.bots[shooterOf(lab)]?.gun;
    if (!gun || gun.type === 'none' || gun.type === 'script') return undefined;
    const names: ViewName[] = ['density', 'follow'];
    if (gun.virtualGuns.length > 0) names.push('virtual-guns');
    if (gun.type === 'clustering') names.push('cloud', 'neighbors');
    return names.map((name) => view(name)(lab));
  },
};
