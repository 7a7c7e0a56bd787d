import { html, nothing } from 'lit/html.js';
import { BookOpen } from 'lucide';
import { filesToChange } from '../../exercises/files-to-change.ts';
import { classOf } from '../../state/robot-source.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { icon } from '../../ui/widgets.ts';
import type { CodeAttempt } from './code-attempt.ts';

const listings = lazyModule(() => import('../take-home/listing.ts'));

/** It opens under the reader's own code, which stays as it is unless they ask. */
export function solutionView(attempt: CodeAttempt): unknown {
  const { solution, exercise, showsSolution, state } = attempt;
  if (!solution) return undefined;
  const toggle = (): void => {
    showsSolution.value = !showsSolution.value;
  };
  const button = html`<button class="quiet" aria-expanded=${showsSolution.value} @click=${toggle}
    >${icon(BookOpen)}${showsSolution.value ? 'Hide the solution' : 'Show the solution'}</button>`;
  const all = Object.entries(solution.files);
  const toChange = filesToChange(exercise);
  const changed = all.filter(([path]) => toChange.includes(path));
  const file = ([path, text]: [string, string]): unknown =>
    html`<b>${classOf(path)}.java</b>${listings(state)?.listing({ path, text })}`;
  const use = (): void => {
    attempt.replace(solution, 'Before the solution');
    attempt.editor.goTo(toChange[0] ?? '', 1);
    attempt.editor.code.view.dom.scrollIntoView({ block: 'nearest' });
  };
  const opened = (): unknown => html`<div class="solution">
    ${(changed.length > 0 ? changed : all).map(file)}
    <p class="bar"><button class="outlined" @click=${use}>Put it in the editor</button>
      <span>Your own code is kept under More, in “My other code”.</span></p>
  </div>`;
  return html`${button}${showsSolution.value ? opened() : nothing}`;
}
