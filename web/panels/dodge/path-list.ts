import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { WeighedPath } from '../../engine/dodge-report.ts';
import { bestOfEachKind, chanceInWords } from '../../state/dodge-choices.ts';
import { dodgeOf } from '../../state/explained-dodge.ts';
import type { InspectorState } from '../inspector.ts';
import { percent, plural } from '../shot/sentence.ts';

const labels: Readonly<Record<WeighedPath['dodge'], string>> = {
  'go-on': 'Go on',
  stop: 'Stop',
  'turn-back': 'Turn back',
};

/** The best path that begins in each way, by its chance of a hit. */
export function pathList(state: InspectorState): TemplateResult {
  const report = dodgeOf(state);
  const best = report ? bestOfEachKind(report) : [];
  const longest = Math.max(0.1, ...best.map(({ chance }) => chance));
  const rows = Object.entries(labels).map(([dodge, label]) => {
    const path = best.find((it) => it.dodge === dodge);
    return html`<div class=${path?.taken ? 'taken' : ''} .style="--filled:${(path?.chance ?? 0) / longest}">
      <dt>${label}${path?.taken ? html` <b>taken</b>` : nothing}</dt>
      <dd>${path ? chanceInWords(path.chance) : '–'}</dd>
    </div>`;
  });
  const weighed = best.length > 0 ? `${plural(report?.pathsWeighed ?? 0, 'path')} weighed` : '';
  return html`<figure class="paths">
    <figcaption>Chance of a hit <span>${weighed}</span></figcaption>
    <dl>${rows}</dl>
    <p>Flattening: ${percent(report?.flattening ?? 0)}</p>
  </figure>`;
}
