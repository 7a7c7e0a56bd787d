import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download } from 'lucide';
import { botColour } from '../../arena/palette.ts';
import { Comparison } from '../../experiments/comparison.ts';
import { parseExperiment } from '../../experiments/experiment.ts';
import { experimentOf } from '../../experiments/form.ts';
import { BattleError } from '../../experiments/pool.ts';
import { type Ready, readyExperiments, readyOf } from '../../experiments/ready.ts';
import { battlesCsv, comparisonCsv } from '../../experiments/report.ts';
import type { Run } from '../../experiments/run.ts';
import { Sweep } from '../../experiments/sweep.ts';
import { count, plural } from '../../text/numbers.ts';
import { download } from '../../ui/download.ts';
import { reloadOffer } from '../../ui/reload.ts';
import { icon } from '../../ui/widgets.ts';
import { comparisonView } from './comparison-view.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { runForm } from './form-view.ts';
import { sweepView } from './sweep-view.ts';
import { tuningView } from './tuning-view.ts';
import { warning } from './warning.ts';

const introductions = {
  compare: {
    title: 'Is my change better, or was it luck?',
    description:
      'A and B meet the same opponents on the same seeds. The difference, seed by seed, shows how much of a gain could be chance.',
  },
  sweep: {
    title: 'Which value works best?',
    description:
      'One setting gives a curve, and two give a heat map. Every value meets the same seeds.',
  },
  tune: {
    title: 'Which numbers work best?',
    description:
      'A search over a bot’s numbers and its gun’s weights, judged on seeds that it never saw.',
  },
};

function heading({ title, description }: { title: string; description: string }): TemplateResult {
  return html`<header><h2>${title}</h2><p>${description}</p></header>`;
}

function csvOf({ work }: Run): (() => string) | undefined {
  if (work instanceof Sweep) return () => battlesCsv(work);
  const comparison = work instanceof Comparison ? work : work.test;
  return comparison && (() => comparisonCsv(comparison));
}

function status(page: ExperimentPage, run: Run): TemplateResult {
  const { work, running, building } = run;
  const [done, total] = [count(work.done), plural(work.total, 'battle')];
  let text = `Stopped after ${done} of ${total}`;
  if (building)
    text =
      building.stage === 'compiling' || building.stage === 'linking'
        ? 'Building a robot…'
        : building.message;
  else if (running) text = `${done} of ${total}, ${run.timeLeft}`;
  else if (work.finished) text = `${total} in ${(run.milliseconds / 1000).toFixed(1)} s`;
  const csv = csvOf(run);
  const save = (): void =>
    download(new Blob([csv?.() ?? ''], { type: 'text/csv' }), `${work.experiment.kind}.csv`);
  const toggle = html`<button class="outline" @click=${() => (running ? run.cancel() : page.carryOn())}>
    ${running ? 'Cancel' : 'Carry on'}
  </button>`;
  return html`<div class="status">
    <progress aria-label="Battles played" max=${work.total} value=${work.done}></progress>
    <p>${text}</p>
    ${work.finished ? nothing : toggle}
    <button class="quiet" ?disabled=${!csv} @click=${save}>${icon(Download)}Download CSV</button>
  </div>`;
}

function troubles({ host, draft }: ExperimentPage, { error, warnings }: Run): unknown {
  const open = ({ job: { scene } }: BattleError): TemplateResult => {
    const bot = Math.min(draft.bot, scene.bots.length - 1);
    return html`<button class="outline" @click=${() => host.openInPlayground({ scene, bot })}>Open that battle</button>`;
  };
  return [
    [...warnings].map((text) => warning(text)),
    error
      ? warning(
          error.message,
          error instanceof BattleError ? open(error) : reloadOffer(error.message),
        )
      : nothing,
  ];
}

function view(page: ExperimentPage, { work, running }: Run): TemplateResult {
  if (work instanceof Comparison) return comparisonView(page, work);
  return work instanceof Sweep ? sweepView(page, work) : tuningView(page, work, running);
}

function otherReadyOnes(page: ExperimentPage, present: Ready): TemplateResult {
  const card = ({ title, description, experiment }: Ready): TemplateResult =>
    html`<button @click=${() => page.openAndStart(parseExperiment(experiment))}><b>${title}</b><span>${description}</span></button>`;
  const others = Object.values(readyExperiments).filter((it) => it !== present);
  return html`<div class="ready"><h2>Or run another</h2>${others.map(card)}</div>`;
}

/** @param banner what the page has to say before all else */
export function resultsView(page: ExperimentPage, banner: unknown): TemplateResult {
  const { run } = page;
  const experiment = run?.work.experiment ?? experimentOf(page.form);
  const ready = readyOf(experiment);
  const ownBot = html`To test a bot of your own, open the Experiments menu in the <a href="../">playground</a>.`;
  const invitation = html`<div class="invitation">
    <button class="solid" @click=${() => runForm(page)}>Run this experiment</button>
    <p class="aside">It plays here in your browser, on every core. ${ready ? ownBot : 'Choose its opponents, measure and seeds first.'}</p>
  </div>`;
  const outdated = html`<p class="aside">You have changed the form since these battles were played.</p>`;
  return html`<section class="results" aria-label="Results" tabindex="0" .style="--accent:${botColour(experiment.bot)}">
    <div class="report">
      ${banner}${heading(ready ?? introductions[experiment.kind])}
      ${run && !page.current ? outdated : nothing}
      ${run ? [status(page, run), troubles(page, run), view(page, run)] : invitation}
    </div>
    ${!run && ready ? otherReadyOnes(page, ready) : nothing}
  </section>`;
}
