// The opponents and the measure, which follow what is varied until the reader chooses them.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Plus } from 'lucide';
import { withOpponents } from '../../experiments/draft.ts';
import { fixedChoices, withoutChoice } from '../../experiments/form.ts';
import { type Choice, likelyMetric, neededOpponent } from '../../experiments/likely-choices.ts';
import { type MetricName, metricNames, metrics } from '../../experiments/metrics.ts';
import { opponentLabel } from '../../experiments/opponents.ts';
import { inSentence } from '../../experiments/report.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { BotChoice } from '../../state/bot-choices.ts';
import { icon } from '../../ui/widgets.ts';
import { showBotPicker } from '../bot-picker/picker.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { chips, picker, refusal, row } from './inputs.ts';

/** Offers the likely value in place of the reader's own. */
function suggestion(page: ExperimentPage, choice: Choice, name: string, why: string): unknown {
  const take = (): void => page.edit(withoutChoice(page.form, choice));
  return html`<p class="aside"><button class="suggestion" @click=${take}>Try ${name}</button>, because ${why}.</p>`;
}

function addOpponents(page: ExperimentPage, near: Element): void {
  const nameOf = ({ name, bots }: BotChoice): string | undefined =>
    page.draft.entries?.find(({ bot }) => isSame(bot, bots[0]))?.name ?? name;
  showBotPicker({
    title: 'Add opponents',
    near,
    isChosen: (choice) => page.draft.opponents.includes(nameOf(choice) ?? ''),
    remove: (choice) =>
      page.change({ opponents: page.draft.opponents.filter((it) => it !== nameOf(choice)) }),
    choose(choices) {
      const { rules } = page.draft.a;
      page.change(withOpponents(page.draft, choices));
      if (page.draft.a.rules === rules) return;
      page.notice = 'A Java robot plays by Classic rules only, so this experiment has taken them.';
      page.host.draw();
    },
  });
}

export function opponentRows(page: ExperimentPage): TemplateResult {
  const ticked = page.draft.opponents;
  const options = [...new Set(['scene', ...ticked])].map(
    (name) => [name, opponentLabel(name)] as const,
  );
  const note = (): unknown => {
    if (ticked.length === 0) return refusal('Choose at least one opponent.');
    const needed = neededOpponent(page.draft);
    if (!needed) return nothing;
    const name = `the ${opponentLabel(needed.name)}`;
    if (!fixedChoices(page.form).includes('opponents')) {
      return html`<p class="aside">It meets ${name}, because ${needed.why}.</p>`;
    }
    return ticked.includes('scene') ? suggestion(page, 'opponents', name, needed.why) : nothing;
  };
  const add = html`<button class="quiet" aria-haspopup="dialog"
    @click=${({ currentTarget }: Event) => addOpponents(page, currentTarget as Element)}>${icon(Plus)}Add opponents</button>`;
  return html`${chips('Opponents', options, ticked, (next) => page.change({ opponents: next }), add)}${note()}`;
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
