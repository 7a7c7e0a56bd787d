import { html, nothing, type TemplateResult } from 'lit/html.js';
import { chanceInWords, mainPaths, pathLetters } from '../../state/dodge-choices.ts';
import { dodgeOf } from '../../state/explained-dodge.ts';
import { count, plural } from '../../text/numbers.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { percent } from '../shot/sentence.ts';
import { pathLabel } from './path-words.ts';

/** The path taken and its rivals: what each does from here, and its chance of a hit. */
export function pathList(state: InspectorState): TemplateResult {
  const report = dodgeOf(state);
  const best = report ? mainPaths(report) : [];
  const longest = Math.max(0.1, ...best.map(({ chance }) => chance));
  const rows = pathLetters.map((letter, index) => {
    const path = best[index];
    return html`<div class=${path?.taken ? 'taken' : ''} .style="--filled:${(path?.chance ?? 0) / longest}">
      <dt>${letter} · ${path ? pathLabel(path) : 'None'}${path?.taken ? html` <b>taken</b>` : nothing}</dt>
      <dd>${path ? chanceInWords(path.chance) : '–'}</dd>
    </div>`;
  });
  const weighed =
    report && best.length > 0
      ? `${plural(report.pathsWeighed, 'path')} weighed on tick ${count(report.weighedAt)}`
      : '';
  const flattening = report?.melee ? '' : `Flattening: ${percent(report?.flattening ?? 0)}`;
  return html`<figure class="paths">
    <figcaption>Chance of a hit on each path <span>${report?.melee ? 'next 20 ticks' : 'from here on'}</span></figcaption>
    <dl>${rows}</dl>
    <p><span>${flattening}</span> <span>${weighed}</span></p>
  </figure>`;
}
