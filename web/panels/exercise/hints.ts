import { html, nothing } from 'lit/html.js';
import { Lightbulb } from 'lucide';
import { icon } from '../../ui/widgets.ts';
import type { Attempt } from './attempt.ts';
import { prose } from './prose.ts';

/** The hints that are open, the way to the next one, and the solution. */
export function hints(attempt: Attempt, solution: unknown): unknown {
  const all = attempt.exercise.hints;
  if (all.length === 0 && !solution) return nothing;
  const open = all.slice(0, attempt.hintsOpen);
  const isLast = open.length === all.length;
  const label = all.length > 1 ? `Hint ${open.length + 1} of ${all.length}` : 'A hint';
  // It stays when there are no more, so that it keeps the focus.
  const next = html`<button class="quiet" aria-disabled=${isLast} @click=${() => isLast || attempt.openHint()}
    >${icon(Lightbulb)}${isLast ? 'No more hints' : label}</button>`;
  return html`<div class="hints">
    <ol aria-label="Hints" aria-live="polite">${open.map((hint) => html`<li>${prose(hint)}</li>`)}</ol>
    ${all.length > 0 ? next : nothing}${solution}
  </div>`;
}
