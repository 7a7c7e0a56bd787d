// The few kinds of field that the builder has.
import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { inputOf } from '../../ui/widgets.ts';
import type { Figure } from './figure.ts';

export interface Editing {
  figure: Figure;
  change(change: Partial<Figure>): void;
}

export function checkbox(label: unknown, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${(event: Event) => set(inputOf(event).checked)} />
    <span>${label}</span>
  </label>`;
}

export function textField(
  label: string,
  value: string,
  longest: number,
  set: (text: string) => void,
): TemplateResult {
  return html`<label class="stacked"><span>${label}</span>
    <input type="text" maxlength=${longest} .value=${live(value)}
      @input=${(event: Event) => set(inputOf(event).value)} />
  </label>`;
}

/** Folded, it says what is chosen in it. */
export function group(title: string, gist: string, body: unknown, open = false): TemplateResult {
  return html`<details class="group" ?open=${open}>
    <summary>${title}<span class="gist">${gist}</span></summary>
    <div class="body">${body}</div>
  </details>`;
}
