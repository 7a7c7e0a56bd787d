import { structuredPatch } from 'diff';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import css from './text-difference.css?inline';

const styles = lazyStyles(css);

/** Beyond this many changed lines, two texts are simply different. */
const mostEdits = 400;

/** Code as it is, and a list with an item on each line. */
function textOf(value: unknown): string {
  const text = Array.isArray(value) ? value.map((it) => JSON.stringify(it)).join('\n') : `${value}`;
  return text && `${text.trimEnd()}\n`;
}

function lineView(line: string): TemplateResult {
  if (line.startsWith('-')) return html`<del>−${line.slice(1)}</del>`;
  return line.startsWith('+') ? html`<ins>${line}</ins>` : html`<span>${line}</span>`;
}

/** The lines that B has lost and gained, with one on either side. */
export function textDifference(
  label: string,
  a: unknown,
  b: unknown,
  key = '− only in A, + only in B',
): unknown {
  const options = { context: 1, maxEditLength: mostEdits, stripTrailingCr: true };
  const hunks = structuredPatch('A', 'B', textOf(a), textOf(b), '', '', options)?.hunks;
  if (!hunks) return html`<p class="aside">${label}: more than ${mostEdits} lines differ.</p>`;
  if (hunks.length === 0) return nothing;
  const parts = hunks.map(
    ({ newStart, lines }) => html`<b>Line ${newStart}</b>${lines.map(lineView)}`,
  );
  return html`<figure class="difference" ${styles}>
    <figcaption>${label}: ${key}</figcaption>
    <div tabindex="0" role="group" aria-label="${label}, the lines that differ">${parts}</div>
  </figure>`;
}
