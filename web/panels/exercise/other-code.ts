// The reader's earlier code in this exercise, and their code from the others.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { allWork } from '../../state/exercise-work.ts';
import { dialog } from '../../ui/dialog.ts';
import type { CodeAttempt } from './code-attempt.ts';

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function otherCodeDialog(attempt: CodeAttempt): TemplateResult {
  const { work, store, showsOtherCode } = attempt;
  const closed = (): void => {
    showsOtherCode.value = false;
  };
  const row = (label: string, changed: number, use: () => void): TemplateResult =>
    html`<button class="quiet" @click=${use}><span>${label}</span><time>${when.format(changed)}</time></button>`;
  const earlier = work.earlier.map(({ source, why, changed }) =>
    row(why, changed, () => attempt.replace(source, 'Before going back')),
  );
  const others = allWork(store).flatMap(([name, { title, source, changed }]) =>
    source && name !== work.name ? row(title, changed, () => attempt.carry(source)) : [],
  );
  const list = (title: string, rows: unknown[]): unknown =>
    rows.length > 0 ? html`<h3>${title}</h3>${rows}` : nothing;
  const note =
    earlier.length + others.length > 0
      ? 'Choose one to put it in the editor. The code that is there will be kept here.'
      : 'Nothing yet. Your code from other exercises, and code that you replace, will be here.';
  const body = html`<form class="other-code" method="dialog">
    <p>${note}</p>${list('Earlier in this exercise', earlier)}${list('From other exercises', others)}
  </form>`;
  return dialog('My other code', body, closed);
}
