import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Tuning } from '../../experiments/tuning.ts';
import { features } from '../../scene/features.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { comparisonView } from './comparison-view.ts';

export function tuningView(page: ExperimentPage, tuning: Tuning): TemplateResult {
  const { experiment, scene, test, generation } = tuning;
  const { a, bot, generations, seeds } = experiment;
  const [before = {}, after = {}] = [a, scene].map((it) => it.bots[bot]?.gun.features);
  const heaviest = Math.max(...tuning.features.map((name) => after[name] ?? 0));
  const used = tuning.features.filter((name) => after[name]);
  if (test) used.sort((one, other) => (after[other] ?? 0) - (after[one] ?? 0));
  const rows = used.map(
    (name) => html`<tr>
      <th scope="row">${features[name].label}</th><td>${before[name] ?? 0}</td><td>${after[name]}</td>
      <td class="bar"><i .style="width:${(100 * (after[name] ?? 0)) / heaviest}%"></i></td>
    </tr>`,
  );
  const stage = test
    ? `A has the old weights and B the tuned ones. They meet on ${seeds} seeds that the search never saw.`
    : `Searching: generation ${generation + 1} of ${generations}. The best weights will then be tested on new seeds.`;
  const open = html`<button class="outline" @click=${() => page.host.openInPlayground(scene)}>
    Open the tuned bot in the playground
  </button>`;
  return html`<p>${stage}</p>
    ${test ? comparisonView(page, test) : nothing}
    <table class="figures">
      <thead><tr>
        <th scope="col">Feature</th><th scope="col">Old weight</th><th scope="col">Tuned</th><td></td>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${test ? open : nothing}`;
}
