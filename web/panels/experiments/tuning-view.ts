import { html, nothing, type TemplateResult } from 'lit/html.js';
import { valueIn } from '../../experiments/axes.ts';
import type { Tuning } from '../../experiments/tuning.ts';
import { isWeight, labelOf } from '../../scene/bot-settings.ts';
import type { Bot } from '../../scene/schema.ts';
import { comparisonView } from './comparison-view.ts';
import type { ExperimentPage } from './experiment-page.ts';

function stageOf({ experiment, test, generation }: Tuning, running: boolean): string {
  const { generations, seeds } = experiment;
  if (test) {
    return `A has the old settings and B the tuned ones. They meet on ${seeds} seeds that the search never saw.`;
  }
  const place = `generation ${generation + 1} of ${generations}`;
  return running
    ? `Searching: ${place}. The best settings will then be tested on new seeds.`
    : `The search stopped in ${place}. These are its best settings so far, and they have not been tested.`;
}

function settingsTable({ experiment, scene, space, test }: Tuning): TemplateResult {
  const { a, bot } = experiment;
  const before = (name: string): number => Number(valueIn(a.bots[bot] as Bot, name));
  const after = (name: string): number => Number(valueIn(scene.bots[bot] as Bot, name));
  const weights = space.settings.filter((name) => isWeight(name) && after(name) > 0);
  if (test) weights.sort((one, other) => after(other) - after(one));
  const heaviest = Math.max(...weights.map(after));
  const bar = (name: string): unknown =>
    isWeight(name) ? html`<i .style="width:${(100 * after(name)) / heaviest}%"></i>` : nothing;
  const rows = [...space.settings.filter((name) => !isWeight(name)), ...weights].map(
    (name) => html`<tr>
      <th scope="row">${labelOf(name, a.bots[bot] as Bot)}</th><td>${before(name)}</td><td>${after(name)}</td>
      <td class="bar">${bar(name)}</td>
    </tr>`,
  );
  return html`<table class="figures">
    <thead><tr>
      <th scope="col">Setting</th><th scope="col">Old</th><th scope="col">Tuned</th><td></td>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

export function tuningView(page: ExperimentPage, tuning: Tuning, running: boolean): TemplateResult {
  const { test, experiment } = tuning;
  const open = (): void => {
    const { bot, a } = experiment;
    page.host.openInPlayground({ scene: tuning.scene, bot }, `${a.bots[bot]?.name}, tuned`);
  };
  return html`<p>${stageOf(tuning, running)}</p>
    ${test ? comparisonView(page, test) : nothing}
    ${settingsTable(tuning)}
    ${test ? html`<button class="outline" @click=${open}>Open the tuned bot in the playground</button>` : nothing}`;
}
