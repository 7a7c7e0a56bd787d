// The way in to the views of "Why this dodge?".
import { html } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { dodgeOf, dodgerOf } from '../../state/explained-dodge.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { dangerChart } from './danger-chart.ts';
import css from './dodge.css?inline';
import { energyChart } from './energy-chart.ts';
import { pathList } from './path-list.ts';
import { dodgeSentence, recordedDodgeSentence } from './sentence.ts';

const styles = lazyStyles(css);
const views = { danger: dangerChart, paths: pathList, energy: energyChart };

export function draw(name: keyof typeof views, state: InspectorState): unknown {
  const enemy = botColour(dodgeOf(state)?.enemy ?? 0);
  return html`<div class="dodge" .style="--enemy:${enemy}" ${styles}>${views[name](state)}</div>`;
}

/** Why the bot dodges as it does, or why it does not. */
export function sentence(state: InspectorState): string {
  const { scene, frame, can } = state.battle;
  const bot = dodgerOf(state);
  if (can.showDecisions && scene.bots[bot]?.movement.type !== 'surf') {
    return 'It does not dodge waves. To make it, choose “Surf waves” under Movement.';
  }
  if (!frame) return 'Loading the engine…';
  if (!frame.bots[bot]?.alive) return 'It is out of this round.';
  if (frame.bots[bot].steering?.purpose === 'hand')
    return 'You are steering, so it is not dodging.';
  const report = dodgeOf(state);
  if (!report) return can.showDecisions ? 'Its radar has no enemy in sight.' : 'It has no enemy.';
  const enemy = scene.bots[report.enemy]?.name ?? 'The enemy';
  return (can.showDecisions ? dodgeSentence : recordedDodgeSentence)(report, enemy);
}
