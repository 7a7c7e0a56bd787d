// The place of the score by category and the energy chart. They are loaded when first shown.
import { html, nothing } from 'lit/html.js';
import { lazyModule } from '../../ui/lazy-module.ts';
import type { ScoreState } from './score-views.ts';

const loaded = lazyModule(() => import('./score-views.ts'));

/** By their names in the `controls` attribute. */
export const scoreViews: Readonly<Record<string, (state: ScoreState) => unknown>> = {
  'stats.energy-chart': (state) => loaded(state)?.energyChart(state),
  'stats.score': (state) => loaded(state)?.scoreTable(state),
};

/** Both, folded away under the totals of a battle. */
export function scoreDetails(state: ScoreState): unknown {
  const { battle, view } = state;
  if (battle.scene.mode !== 'battle' || !battle.can.showScoreByCategory) return nothing;
  const toggle = ({ newState }: ToggleEvent): void =>
    view.update({ scoreOpen: newState === 'open' });
  return html`<details class="more" ?open=${view.scoreOpen} @toggle=${toggle}>
    <summary>Energy and score</summary>
    ${view.scoreOpen ? Object.values(scoreViews).map((draw) => draw(state)) : nothing}
  </details>`;
}
