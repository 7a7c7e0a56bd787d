// What every exercise has round its arena: the goal above, and the verdict and hints below.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { CircleCheck } from 'lucide';
import { goalSentence } from '../exercises/goals/all.ts';
import type { Attempt } from '../panels/exercise/attempt.ts';
import css from '../panels/exercise/exercise.css?inline';
import { hints } from '../panels/exercise/hints.ts';
import { prose } from '../panels/exercise/prose.ts';
import { type VerdictExtras, verdictBar } from '../panels/exercise/verdict.ts';
import { duration } from '../text/duration.ts';
import { lazyStyles } from '../ui/lazy-styles.ts';
import { icon } from '../ui/widgets.ts';

const styles = lazyStyles(css);

function brief({ exercise, passed }: Attempt): TemplateResult {
  const { title, text, minutes } = exercise;
  const goal = goalSentence(exercise);
  return html`<div class="brief">
    <p class="name">
      <b>${title}</b>${minutes ? html`<span>${duration(minutes)}</span>` : nothing}
      ${passed ? html`<span class="done">${icon(CircleCheck)}Passed</span>` : nothing}
    </p>
    ${goal ? html`<p class="goal">${goal}</p>` : nothing}${prose(text)}
  </div>`;
}

/** Undo would go back through runs as well as drags, and so take the reader's code with it. */
function keepUndoInEditor(event: KeyboardEvent): void {
  if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) event.stopPropagation();
}

export function exerciseFrame(
  attempt: Attempt,
  body: unknown,
  { solution, ...extras }: VerdictExtras & { solution?: unknown },
): TemplateResult {
  const { title, goals, text, starter } = attempt.exercise;
  const isJudged = goals.length > 0;
  return html`<div class="exercise" role="group" aria-label=${title} ${styles} @keydown=${starter && keepUndoInEditor}>
    ${isJudged || text ? brief(attempt) : nothing}${body}
    ${isJudged ? verdictBar(attempt, extras) : nothing}${hints(attempt, solution)}
  </div>`;
}
