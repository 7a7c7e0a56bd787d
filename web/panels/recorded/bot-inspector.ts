// The chosen bot over the whole of a recorded battle.

import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { signed } from '../../arena/guess-factor-scale.ts';
import { botColour } from '../../arena/palette.ts';
import { hitRate, showRate } from '../../engine/measures.ts';
import { diagnosisOf } from '../../state/diagnosed.ts';
import { RecordedViewer } from '../../state/recorded-viewer.ts';
import { count, plural, times } from '../../text/numbers.ts';
import { readings, segmented } from '../../ui/widgets.ts';
import type { Inspector, InspectorState } from '../inspector/inspector.ts';

/** With fewer real shots, their profile is mostly noise. */
const enoughShots = 50;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function bars(visits: readonly number[], colour: string): TemplateResult {
  const [most, total] = [Math.max(...visits), sum(visits)];
  const guessFactor = (bin: number): string => signed((2 * bin + 1) / visits.length - 1);
  const peak = guessFactor(visits.indexOf(most));
  const bar = (waves: number, bin: number): unknown =>
    svg`<rect x=${bin + 0.1} y=${1 - waves / most} width="0.8" height=${waves / most}
      class=${waves === most ? 'peak' : ''}><title>${guessFactor(bin)}: ${showRate(waves / total)}</title></rect>`;
  return html`<svg viewBox="0 0 ${visits.length} 1" preserveAspectRatio="none" .style="fill:${colour}"
      role="img" aria-label="Waves by GuessFactor, with the peak at ${peak}">
      <path d="M${visits.length / 2} 0V1" />${visits.map(bar)}
    </svg>
    <div class="scale" aria-hidden="true"><span>−1 back</span><span>0</span><span>onward +1</span></div>
    <p>Most often near <b>${peak}</b>: ${showRate(most / total)} of ${plural(total, 'wave')}.
      The flatter it is, the harder a bot is to hit.</p>`;
}

function profile(state: InspectorState, viewer: RecordedViewer): unknown {
  const { view } = viewer;
  const { dodging } = view;
  if (!dodging) return nothing;
  const from = state.battle.scene.bots[dodging.pairing.shooter]?.name;
  const caption = html`<figcaption><b class="title">GuessFactor profile</b>
    Where it is when a wave from ${from} arrives.</figcaption>`;
  if (dodging.progress < 1) {
    return html`<figure class="profile">${caption}
      <progress aria-label="Following the waves" value=${dodging.progress}></progress>
    </figure>`;
  }
  const both = dodging.profiles;
  const real = sum(both['real-shots']);
  const usual = real >= enoughShots ? 'real-shots' : 'every-tick';
  const waves = real > 0 ? (viewer.waves ?? usual) : usual;
  const options = { 'real-shots': 'Real shots', 'every-tick': 'Every tick' };
  const choose = (chosen: typeof waves): void => {
    viewer.waves = chosen;
  };
  return html`<figure class="profile">${caption}
    ${sum(both[waves]) > 0 ? bars(both[waves], botColour(state.view.selected)) : html`<p>No wave ${view.growing ? 'has reached it yet' : 'reached it'}.</p>`}
    ${real > 0 ? segmented('Waves counted', options, waves, choose) : nothing}
  </figure>`;
}

function offerDiagnosis(state: InspectorState): unknown {
  const { view } = state;
  const found = diagnosisOf(state, view.selected)?.findings.length ?? 0;
  if (found === 0) return nothing;
  const open = ({ currentTarget }: Event): void => {
    // The button is about to go, and would take the focus with it.
    (currentTarget as Element).closest<HTMLElement>('.inspection')?.focus({ preventScroll: true });
    view.openTab('diagnosis');
  };
  return html`<button class="quiet study" @click=${open}><span>See ${plural(found, 'finding')} in its diagnosis</span></button>`;
}

export function botInspector({ battle: { open: viewer } }: InspectorState): Inspector | undefined {
  if (!(viewer instanceof RecordedViewer)) return undefined;
  const isLog = (): boolean => viewer.view.battle.source === 'log';
  return {
    name: 'recorded',
    label: 'Whole battle',
    sentence({ view: { selected } }) {
      const { shots, hits, wallHits } = viewer.view.totalsOf(selected);
      const walls = wallHits > 0 ? html`hit a wall <b>${times(wallHits)}</b>` : 'never hit a wall';
      if (isLog() && selected === 1) return html`It ${walls}. The log holds none of its shots.`;
      if (shots === 0) return html`It never fired, and ${walls}.`;
      return html`It hit with <b>${showRate(hitRate({ hits, shots }))}</b> of its ${plural(shots, 'shot')}, and ${walls}.`;
    },
    details(state) {
      const { selected } = state.view;
      const { shots, hits, wallHits, meanSpeed, wins, score } = viewer.view.totalsOf(selected);
      const rows: [string, string][] = [
        ['Wall hits', count(wallHits)],
        ['Mean speed', meanSpeed.toFixed(1)],
      ];
      if (!isLog() || selected === 0) rows.unshift(['Hits', `${count(hits)} of ${count(shots)}`]);
      const { source, bots } = viewer.view.battle;
      // Tank Royale ranks a round by score, and a team as one.
      const inTeam = bots.filter(({ team }) => team === bots[selected]?.team).length > 1;
      if (source === 'record') rows.push(['Rounds won', count(wins)], ['Score', count(score)]);
      if (source === 'replay') {
        rows.push(['First places', count(wins)], [inTeam ? 'Team’s score' : 'Score', count(score)]);
      }
      return html`${isLog() ? nothing : offerDiagnosis(state)}${readings(rows)}${profile(state, viewer)}`;
    },
  };
}
