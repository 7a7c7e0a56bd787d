import { ref } from 'lit/directives/ref.js';
import { html, type TemplateResult } from 'lit/html.js';
import { X } from 'lucide';
import { iconButton } from './widgets.ts';

/** For a `ref`: opens a dialog as soon as it is in the page. */
export function showModal(element: Element | undefined): void {
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && element.isConnected) element.showModal();
  });
}

function close({ currentTarget }: Event): void {
  (currentTarget as Element).closest('dialog')?.close();
}

export function closeButton(): TemplateResult {
  return html`<span class="close" @click=${close}>
    ${iconButton({ label: 'Close', icon: X, run: () => undefined })}
  </span>`;
}

/** Open for as long as it is rendered. `closed` should stop rendering it. */
export function dialog(title: string, body: unknown, closed: () => void): TemplateResult {
  return html`<dialog class="dialog" aria-label=${title} closedby="any" ${ref(showModal)} @close=${closed}>
    <div class="heading"><h2>${title}</h2>${closeButton()}</div>
    ${body}
  </dialog>`;
}
