import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download, Link, TriangleAlert } from 'lucide';
import { botColour } from '../../arena/palette.ts';
import { Comparison } from '../../experiments/comparison.ts';
import { parseExperiment } from '../../experiments/experiment.ts';
import { Refusal } from '../../experiments/pool.ts';
import { type Ready, readyExperiments } from '../../experiments/ready.ts';
import { comparisonCsv, sweepCsv } from '../../experiments/report.ts';
import type { Run } from '../../experiments/run.ts';
import { Sweep } from '../../experiments/sweep.ts';
import { count, icon } from '../widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { comparisonView } from './comparison-view.ts';
import { sweepView } from './sweep-view.ts';
import { tuningView } from './tuning-view.ts';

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
    title: 'Which weights work best?',
    description: 'A search for a clustering gun’s weights, judged on seeds that it never saw.',
  },
};

function heading({ title, description }: { title: string; description: string }): TemplateResult {
  return html`<header><h2>${title}</h2><p>${description}</p></header>`;
}

async function copyLink({ currentTarget }: Event): Promise<void> {
  const label = (currentTarget as Element).querySelector('span') as HTMLElement;
  try {
    await navigator.clipboard.writeText(location.href);
    label.textContent = 'Copied';
  } catch {
    label.textContent = 'Copy it from the address bar';
  }
  setTimeout(() => Object.assign(label, { textContent: 'Copy link' }), 3000);
}

function csvOf({ work }: Run): (() => string) | undefined {
  if (work instanceof Sweep) return () => sweepCsv(work);
  const comparison = work instanceof Comparison ? work : work.test;
  return comparison && (() => comparisonCsv(comparison));
}

function status(page: ExperimentPage, run: Run): TemplateResult {
  const { work, running } = run;
  const [done, total] = [work.done, work.total].map(count);
  let text = `Stopped after ${done} of ${total} battles`;
  if (running) text = `${done} of ${total} battles, ${run.timeLeft}`;
  else if (work.finished) text = `${total} battles in ${(run.milliseconds / 1000).toFixed(1)} s`;
  const csv = csvOf(run);
  const save = (): void =>
    page.host.download(
      new Blob([csv?.() ?? ''], { type: 'text/csv' }),
      `${work.experiment.kind}.csv`,
    );
  const toggle = html`<button class="outline" @click=${() => (running ? run.cancel() : run.start())}>
    ${running ? 'Cancel' : 'Carry on'}
  </button>`;
  return html`<div class="status">
    <progress aria-label="Battles played" max=${work.total} value=${work.done}></progress>
    <p>${text}</p>
    ${work.finished ? nothing : toggle}
    <button class="quiet" ?disabled=${!csv} @click=${save}>${icon(Download)}Download CSV</button>
    <button class="quiet" aria-live="polite" @click=${copyLink}>${icon(Link)}<span>Copy link</span></button>
  </div>`;
}

function troubles({ host }: ExperimentPage, { error, warnings }: Run): unknown {
  const trouble = (text: string, action: unknown = nothing): TemplateResult =>
    html`<div class="trouble">${icon(TriangleAlert)}<p role="alert">${text}</p>${action}</div>`;
  const open =
    error instanceof Refusal
      ? html`<button class="outline" @click=${() => host.openInPlayground(error.job.scene)}>Open that battle</button>`
      : nothing;
  return [
    [...new Set(warnings)].map((warning) => trouble(warning)),
    error ? trouble(error.message, open) : nothing,
  ];
}

function view(page: ExperimentPage, { work }: Run): TemplateResult {
  if (work instanceof Comparison) return comparisonView(page, work);
  return work instanceof Sweep ? sweepView(page, work) : tuningView(page, work);
}

function otherReadyOnes(page: ExperimentPage): TemplateResult {
  const card = (ready: Ready): TemplateResult => {
    const run = (): void => {
      page.open(parseExperiment(ready.experiment), ready);
      page.start();
    };
    return html`<button @click=${run}><b>${ready.title}</b><span>${ready.description}</span></button>`;
  };
  const others = Object.values(readyExperiments).filter((it) => it !== page.ready);
  return html`<div class="ready"><h2>Or run another</h2>${others.map(card)}</div>`;
}

export function results(page: ExperimentPage): TemplateResult {
  const { run, draft } = page;
  const { kind, bot } = run?.work.experiment ?? draft;
  const ownBot = html`To test a bot of your own, choose Experiment in the <a href="../">playground</a>.`;
  const invitation = html`<div class="invitation">
    <button class="solid" @click=${() => page.start()}>Run this experiment</button>
    <p class="aside">It plays here in your browser, on every core. ${page.ready ? ownBot : 'Choose its opponents, measure and seeds first.'}</p>
  </div>`;
  return html`<section class="results" aria-label="Results" tabindex="0" .style="--accent:${botColour(bot)}">
    <div class="report">
      ${heading((run ? page.runReady : page.ready) ?? introductions[kind])}
      ${run ? [status(page, run), troubles(page, run), view(page, run)] : invitation}
    </div>
    ${!run && page.ready ? otherReadyOnes(page) : nothing}
  </section>`;
}
