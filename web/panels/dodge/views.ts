// The way in to the views of "Why this dodge?".
import { html } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { dodgeOf } from '../../state/explained-dodge.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { dangerChart } from './danger-chart.ts';
import css from './dodge.css?inline';
import { energyChart } from './energy-chart.ts';
import { pathList } from './path-list.ts';

export { sentence } from './summary.ts';

const styles = lazyStyles(css);
const views = { danger: dangerChart, paths: pathList, energy: energyChart };

export function draw(name: keyof typeof views, state: InspectorState): unknown {
  const enemy = botColour(dodgeOf(state)?.enemy ?? 0);
  return html`<div class="dodge" .style="--enemy:${enemy}" ${styles}>${views[name](state)}</div>`;
}
