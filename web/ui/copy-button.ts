import { keyed } from 'lit/directives/keyed.js';
import { html, type TemplateResult } from 'lit/html.js';

/** How long the button says that it has copied, in milliseconds. */
const answerTime = 2000;

/** A box just before it is selected too, for where the page may not use the clipboard. */
export function copyButton(label: string, text: () => string, look = 'solid'): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    (button.previousElementSibling as Partial<HTMLInputElement> | null)?.select?.();
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Press Ctrl+C';
    }
    setTimeout(() => Object.assign(button, { textContent: label }), answerTime);
  };
  return html`${keyed(label, html`<button class=${look} aria-live="polite" .textContent=${label} @click=${copy}></button>`)}`;
}
