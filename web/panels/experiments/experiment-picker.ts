// The list at the head of the form: the ready experiments, and the reader's recent ones.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { parseExperiment } from '../../experiments/experiment.ts';
import { experimentOf, formOf } from '../../experiments/form.ts';
import { readyExperiments, readyOf } from '../../experiments/ready.ts';
import { titlesOf } from '../../experiments/titles.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { optionList } from './inputs.ts';

export function experimentPicker(page: ExperimentPage): TemplateResult {
  const present = readyOf(experimentOf(page.form));
  const ready = Object.entries(readyExperiments);
  const [chosen = ''] = ready.find(([, it]) => it === present) ?? [];
  const readyOptions = ready.map(([name, { title }]) => [name, title] as const);
  if (!chosen) readyOptions.unshift(['', 'Your own experiment']);
  const recent = page.host.recent();
  const recentOptions = titlesOf(recent).map((title, index) => [String(index), title] as const);
  const choose = (event: Event): void => {
    const { value } = inputOf(event);
    const design = readyExperiments[value]?.experiment;
    const state = design ? { form: formOf(parseExperiment(design)) } : recent[Number(value)];
    if (state && value !== '') void page.attempt(() => page.open(state));
  };
  return html`<select aria-label="Ready experiment" @change=${choose}>
    ${optionList(readyOptions, chosen)}
    ${recent.length > 0 ? html`<optgroup label="Your recent experiments">${optionList(recentOptions)}</optgroup>` : nothing}
  </select>`;
}
