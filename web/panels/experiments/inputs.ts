import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type NumberField, problemOf, textOf, withText } from '../../experiments/number-fields.ts';
import { reloadOffer } from '../../ui/reload.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';

type Option = readonly [value: string, text: string];

const problemId = ({ id }: NumberField): string => `problem-${id.replaceAll(' ', '-')}`;

/** Text that cannot be used stays in the box, and the form then refuses to run. */
export function numberBox(page: ExperimentPage, field: NumberField): TemplateResult {
  const { label, min, max, whole } = field;
  const wrong = problemOf(page.form, field) !== undefined;
  const typed = (event: Event): void => page.edit(withText(page.form, field, inputOf(event).value));
  return html`<input type="number" required aria-label=${label} min=${min} max=${max}
    step=${whole ? 1 : 'any'} aria-invalid=${wrong} aria-describedby=${wrong ? problemId(field) : nothing}
    .value=${live(textOf(page.form, field))} @input=${typed} />`;
}

/** What is wrong with a box, for the line under it. */
export function problemLine(page: ExperimentPage, field: NumberField): unknown {
  const problem = problemOf(page.form, field);
  return problem ? refusal(problem, problemId(field)) : nothing;
}

export function refusal(text: string, id?: string): TemplateResult {
  return html`<p class="refusal" role="alert" id=${id ?? nothing}>${text} ${reloadOffer(text)}</p>`;
}

export function optionList(options: readonly Option[], chosen?: string): TemplateResult[] {
  return options.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
}

export function picker(
  label: string,
  options: readonly Option[],
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(inputOf(event).value)}>
    ${optionList(options, value)}
  </select>`;
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<input type="checkbox" role="switch" aria-label=${label} .checked=${live(on)}
    @change=${(event: Event) => set(inputOf(event).checked)} />`;
}

/** Any number of them may be ticked. */
export function chips<Value extends string>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  chosen: readonly Value[],
  choose: (chosen: Value[]) => void,
  after: unknown = nothing,
): TemplateResult {
  const chip = ([value, text]: readonly [Value, string]): TemplateResult => {
    const others = chosen.filter((it) => it !== value);
    const flip = (event: Event): void =>
      choose(inputOf(event).checked ? [...others, value] : others);
    return html`<label class="chip">
      <input type="checkbox" .checked=${live(chosen.includes(value))} @change=${flip} />
      <span>${text}</span>
    </label>`;
  };
  return html`<div class="chips" role="group" aria-label=${label}>${options.map(chip)}${after}</div>`;
}

export function row(label: string, control: unknown, help?: string): TemplateResult {
  return html`<label class="line"><span>${label}</span>${control}</label>
    ${help ? html`<p class="aside">${help}</p>` : nothing}`;
}
