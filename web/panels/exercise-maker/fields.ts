import { html, type TemplateResult } from 'lit/html.js';
import { inputOf } from '../../ui/widgets.ts';

/** An empty box gives nothing, so that a goal can do without that number. */
export function numberBox(
  label: string,
  value: number | undefined,
  set: (value: number | undefined) => void,
): TemplateResult {
  const typed = (event: Event): void => {
    const { valueAsNumber } = inputOf(event);
    set(Number.isNaN(valueAsNumber) ? undefined : valueAsNumber);
  };
  return html`<input type="number" min="0" step="any" aria-label=${label} .value=${String(value ?? '')} @change=${typed} />`;
}

export function percentBox(
  label: string,
  rate: number | undefined,
  set: (rate: number | undefined) => void,
): TemplateResult {
  const shown = rate === undefined ? undefined : Math.round(rate * 1000) / 10;
  const box = numberBox(label, shown, (it) => set(it && Math.min(100, Math.max(0, it)) / 100));
  return html`<span class="unit">${box}%</span>`;
}
