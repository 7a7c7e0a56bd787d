// The progress of a comparison of two versions, and its verdict.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Comparison } from '../../experiments/comparison.ts';
import { metricNames, metrics } from '../../experiments/metrics.ts';
import { opponentLabel } from '../../experiments/opponents.ts';
import {
  seedsForSecondTry,
  showDifference,
  showValue,
  verdictOf,
} from '../../experiments/report.ts';
import { type CodeComparison, codeNames } from '../../state/code-comparison.ts';
import { count, plural } from '../../text/numbers.ts';
import { reloadOffer } from '../../ui/reload.ts';
import { warning } from '../experiments/warning.ts';
import type { Versions } from './versions.ts';

const mostWarnings = 3;

const changes = {
  present: 'your code has changed',
  old: 'the code to compare with has changed',
  opponent: 'the opponent or the scene has changed',
};

function progress(versions: Versions, comparison: CodeComparison): TemplateResult {
  const { work, running, building, timeLeft } = comparison.run;
  const played = `${count(work.done)} of ${plural(work.total, 'battle')}`;
  const status = building ? 'Building the robots…' : `${played}, ${timeLeft}`;
  const toggle = (): unknown => (running ? comparison.stop() : versions.play(comparison));
  return html`<div class="row">
    <progress aria-label="Battles played" max=${work.total} value=${work.done}></progress>
    <p class="aside">${running ? status : `Stopped after ${played}. A verdict needs them all.`}</p>
    <button class="quiet" @click=${toggle}>${running ? 'Stop' : 'Carry on'}</button>
  </div>`;
}

function measures(comparison: Comparison): TemplateResult {
  const { metric: main } = comparison.experiment;
  const rows = [...new Set([main, ...metricNames])].map((metric) => {
    const result = comparison.result(undefined, metric);
    if (!result) return nothing;
    const [mean, low, high] = (['mean', 'low', 'high'] as const).map((it) =>
      showDifference(metric, result.difference[it]),
    );
    return html`<tr>
      <th scope="row" title=${metrics[metric].help}>${metrics[metric].label}</th>
      <td>${showValue(metric, result.a)}</td><td>${showValue(metric, result.b)}</td>
      <td class="change">${mean}</td><td>${low} to ${high}</td>
    </tr>`;
  });
  return html`<table>
    <thead><tr>
      <th scope="col">Measure</th><th scope="col">Old</th><th scope="col">New</th>
      <th scope="col" class="change">Change</th><th scope="col">95% interval</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

function method({ experiment: { a, bot, opponents, seeds, rounds } }: Comparison): string {
  const others = a.bots.toSpliced(bot, 1).map(({ name }) => name);
  const met = opponents.flatMap((name) => (name === 'scene' ? others : opponentLabel(name)));
  const enemy = met.length > 3 ? plural(met.length, 'bot') : met.join(', ');
  return `Each played ${plural(seeds, 'battle')} of ${plural(rounds, 'round')} against ${enemy}, on the same seeds.`;
}

function verdict(versions: Versions, comparison: CodeComparison, isStale: boolean): unknown {
  const work = comparison.run.work as Comparison;
  const words = verdictOf(work, codeNames);
  if (!words) return nothing;
  const seeds = isStale ? undefined : seedsForSecondTry(work);
  const advice =
    work.result()?.verdict === 'stuck'
      ? 'Choose another opponent, or read the other measures below.'
      : words.advice;
  return html`<div class="outcome">
      <h2>${words.headline}</h2>
      <p>${words.figures} ${words.caution ? html`<b>${words.caution}</b>` : nothing}</p>
      <p class="aside">${advice} ${method(work)}</p>
      ${
        seeds
          ? html`<button class="quiet" @click=${() => versions.play(comparison.onNewSeeds(seeds))}>Run ${count(seeds)} new seeds</button>`
          : nothing
      }
    </div>
    ${measures(work)}`;
}

export function result(versions: Versions): unknown {
  const comparison = versions.comparison.value;
  if (!comparison) return nothing;
  void comparison.updates.value;
  const { work, error, warnings } = comparison.run;
  const { question } = versions;
  const change = question ? comparison.changeSince(question) : 'old';
  // An error in code that has been mended since would only mislead.
  if (error) return change ? nothing : warning(error.message, reloadOffer(error.message));
  const more = warnings.size - mostWarnings;
  return html`${change ? html`<p class="out-of-date"><b>Out of date:</b> ${changes[change]}. Compare again.</p>` : nothing}
    ${work.finished ? nothing : progress(versions, comparison)}
    ${[...warnings].slice(0, mostWarnings).map((text) => warning(text))}
    ${more > 0 ? html`<p class="aside">And ${plural(more, 'more error')}.</p>` : nothing}
    <div class="findings ${change ? 'stale' : ''}" aria-live="polite">${verdict(versions, comparison, Boolean(change))}</div>`;
}
