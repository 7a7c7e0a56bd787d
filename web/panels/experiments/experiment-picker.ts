// The list at the head of the form: the ready experiments, and the reader's recent ones.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { labelOf } from '../../experiments/axes.ts';
import { parseExperiment } from '../../experiments/experiment.ts';
import { experimentOf, type Form, formOf } from '../../experiments/form.ts';
import { variedSettings } from '../../experiments/likely-choices.ts';
import { readyExperiments, readyOf } from '../../experiments/ready.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { optionList } from './inputs.ts';

export const kindLabels = { compare: 'Compare', sweep: 'Sweep', tune: 'Tune' };

const when = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});

/** Such as "Sweep Violet: Margin, Lookahead". */
function titleOf({ draft }: Form): string {
  const varied = variedSettings(draft).map(labelOf);
  const what = varied.length > 2 ? `${varied.length} settings` : varied.join(', ');
  return `${kindLabels[draft.kind]} ${draft.a.bots[draft.bot]?.name}${what && `: ${what}`}`;
}

export function experimentPicker(page: ExperimentPage): TemplateResult {
  const present = readyOf(experimentOf(page.form));
  const ready = Object.entries(readyExperiments);
  const [chosen = ''] = ready.find(([, it]) => it === present) ?? [];
  const readyOptions = ready.map(([name, { title }]) => [name, title] as const);
  if (!chosen) readyOptions.unshift(['', 'Your own experiment']);
  const recent = page.host.recent();
  const recentOptions = recent.map(
    ({ form, time }, index) => [String(index), `${titleOf(form)} (${when.format(time)})`] as const,
  );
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
