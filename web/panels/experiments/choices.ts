// The opponents and the measure, which follow what is varied until the reader chooses them.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { fixedChoices, withoutChoice } from '../../experiments/form.ts';
import { type Choice, likelyMetric, neededOpponent } from '../../experiments/likely-choices.ts';
import { type MetricName, metricNames, metrics } from '../../experiments/metrics.ts';
import { opponentLabel, opponentNames } from '../../experiments/opponents.ts';
import { inSentence } from '../../experiments/report.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { chips, picker, refusal, row } from './inputs.ts';

/** Offers the likely value in place of the reader's own. */
function suggestion(page: ExperimentPage, choice: Choice, name: string, why: string): unknown {
  const take = (): void => page.edit(withoutChoice(page.form, choice));
  return html`<p class="aside"><button class="suggestion" @click=${take}>Try ${name}</button>, because ${why}.</p>`;
}

export function opponentRows(page: ExperimentPage): TemplateResult {
  const ticked = page.draft.opponents;
  const options = opponentNames.map((name) => [name, opponentLabel(name)] as const);
  const note = (): unknown => {
    if (ticked.length === 0) return refusal('Tick at least one opponent.');
    const needed = neededOpponent(page.draft);
    if (!needed) return nothing;
    const name = `the ${opponentLabel(needed.name)}`;
    if (!fixedChoices(page.form).includes('opponents')) {
      return html`<p class="aside">It meets ${name}, because ${needed.why}.</p>`;
    }
    return ticked.includes('scene') ? suggestion(page, 'opponents', name, needed.why) : nothing;
  };
  return html`${chips('Opponents', options, ticked, (next) => page.change({ opponents: next }))}${note()}`;
}

export function measureRows(page: ExperimentPage): TemplateResult {
  const { draft } = page;
  const options = metricNames.map((name) => [name, metrics[name].label] as const);
  const control = picker('Measure', options, draft.metric, (metric) =>
    page.change({ metric: metric as MetricName }),
  );
  const { help } = metrics[draft.metric];
  const { name, why } = likelyMetric(draft, fixedChoices(page.form));
  if (name === draft.metric)
    return row('Measure', control, `${help} It fits here, because ${why}.`);
  return html`${row('Measure', control, help)}${suggestion(page, 'metric', inSentence(name), why)}`;
}
