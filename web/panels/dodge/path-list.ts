import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { WeighedPath } from '../../engine/dodge-report.ts';
import { chanceInWords, mainPaths, pathLetters } from '../../state/dodge-choices.ts';
import { dodgeOf } from '../../state/explained-dodge.ts';
import { plural } from '../../text/numbers.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { percent } from '../shot/sentence.ts';

const labels: Readonly<Record<WeighedPath['dodge'], string>> = {
  'go-on': 'Go on',
  stop: 'Stop',
  'turn-back': 'Turn back',
};

/** The path taken and its rivals: how each begins, and its chance of a hit. */
export function pathList(state: InspectorState): TemplateResult {
  const report = dodgeOf(state);
  const best = report ? mainPaths(report) : [];
  const longest = Math.max(0.1, ...best.map(({ chance }) => chance));
  const rows = pathLetters.map((letter, index) => {
    const path = best[index];
    return html`<div class=${path?.taken ? 'taken' : ''} .style="--filled:${(path?.chance ?? 0) / longest}">
      <dt>${letter} · ${path ? labels[path.dodge] : 'None'}${path?.taken ? html` <b>taken</b>` : nothing}</dt>
      <dd>${path ? chanceInWords(path.chance) : '–'}</dd>
    </div>`;
  });
  const weighed = best.length > 0 ? `${plural(report?.pathsWeighed ?? 0, 'path')} weighed` : '';
  return html`<figure class="paths">
    <figcaption>Chance of a hit by any wave <span>${weighed}</span></figcaption>
    <dl>${rows}</dl>
    <p>Flattening: ${percent(report?.flattening ?? 0)}</p>
  </figure>`;
}
