import { live } from 'lit/directives/live.js';
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import type { EnemyWave } from '../../engine/dodge-report.ts';
import { chanceInWords } from '../../state/dodge-choices.ts';
import { bulletOn, dodgeOf, nextWave } from '../../state/explained-dodge.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { guessFactorOn } from './sentence.ts';

/** The GuessFactors at the chart's edges. A bot's body reaches a little beyond ±1. */
const edge = 1.15;

const onChart = (wave: EnemyWave, heading: number): string =>
  Math.max(-edge, Math.min(edge, guessFactorOn(wave, heading))).toFixed(3);

function curveOf(wave: EnemyWave): string {
  const { danger, arc } = wave;
  const [first, last] = [guessFactorOn(wave, arc.from), guessFactorOn(wave, arc.to)];
  const greatest = Math.max(...danger) || 1;
  const points = danger
    .map((chance, at) => ({ x: first + ((last - first) * (at + 0.5)) / danger.length, chance }))
    .filter(({ x }) => Math.abs(x) <= edge);
  if (points.length === 0) return '';
  const line = points.map(({ x, chance }) => `L${x.toFixed(3)} ${(-chance / greatest).toFixed(3)}`);
  return `M${points[0]?.x} 0${line.join('')}V0`;
}

function marks(wave: EnemyWave, bulletHeading: number | undefined): unknown {
  const band = ({ from, to }: EnemyWave['arc']): string =>
    `M${onChart(wave, from)} 0V-1H${onChart(wave, to)}V0Z`;
  return svg`
    <path class="shadow" d=${wave.shadows.map(({ arc }) => band(arc)).join('')} />
    <path class="curve" d=${curveOf(wave)} />
    ${wave.crossing && svg`<path class="crossing" d=${band(wave.crossing)} />`}
    ${bulletHeading === undefined ? nothing : svg`<path class="bullet" d="M${onChart(wave, bulletHeading)} 0V-1" />`}`;
}

function bulletSwitch({ view }: InspectorState): TemplateResult {
  return html`<label class="reveal">Show the real bullet, which it cannot see
    <input type="checkbox" role="switch" .checked=${live(view.overlays.has('unseen-bullets'))}
      @change=${() => view.toggleOverlay('unseen-bullets')} />
  </label>`;
}

/** The next wave from end to end: its danger, its shadows, and where the bot will cross it. */
export function dangerChart(state: InspectorState): TemplateResult {
  const { frame, can } = state.battle;
  const report = dodgeOf(state);
  const wave = report && nextWave(report);
  const revealed = !can.showDecisions || state.view.overlays.has('unseen-bullets');
  const bullet = revealed && wave && frame ? bulletOn(wave, report, frame) : undefined;
  const chance =
    wave?.crossing && can.showDecisions ? `${chanceInWords(wave.chance)} where it will cross` : '';
  return html`<figure class="danger">
    <figcaption>${can.showDecisions ? 'Danger on the next wave' : 'The next wave'} <span>${wave ? chance : can.showDecisions ? 'It knows of none' : 'None in the air'}</span></figcaption>
    <svg viewBox="${-edge} -1.04 ${2 * edge} 1.04" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M-1 0V-1M0 0V-1M1 0V-1M${-edge} 0H${edge}" />
      ${wave && marks(wave, bullet?.heading)}
    </svg>
    <div class="ends"><span>−1 back</span><span>0</span><span>onward +1</span></div>
    <ul class="key">
      <li><i class="crossing"></i>Its body</li>
      ${can.showDecisions && !report?.melee ? html`<li><i class="shadow"></i>Shadow</li>` : nothing}
      ${revealed ? html`<li><i class="bullet"></i>${wave && !wave.foreseen && !bullet ? 'No bullet' : 'Bullet'}</li>` : nothing}
    </ul>
    ${can.showDecisions ? bulletSwitch(state) : nothing}
  </figure>`;
}
