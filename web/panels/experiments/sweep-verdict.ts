// What a finished sweep found, in words.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { metrics } from '../../experiments/metrics.ts';
import { showValue } from '../../experiments/report.ts';
import type { Sweep } from '../../experiments/sweep.ts';
import { isSame } from '../../scene/recording.ts';
import type { ExperimentPage } from './experiment-page.ts';

function card(headline: string, text: string, action: unknown = nothing): TemplateResult {
  return html`<div class="verdict"><div><h3>${headline}</h3><p>${text}</p></div>${action}</div>`;
}

export function sweepVerdict(page: ExperimentPage, sweep: Sweep): unknown {
  const { experiment, variants } = sweep;
  const { metric, a, bot } = experiment;
  const best = sweep.best();
  const [first] = best;
  if (first === undefined) return nothing;
  const figure = `${metrics[metric].label}: ${showValue(metric, sweep.estimate(first)?.mean ?? 0)}.`;
  if (best.length === variants.length) {
    const guarded = metric === 'wall-hits' && a.bots[bot]?.walls.guard;
    const why = 'The guard is on, and stops every wall hit: turn it off in the playground.';
    return card('Every value gave the same result', guarded ? why : figure);
  }
  if (best.length > 1)
    return card(`${best.length} of ${variants.length} share the best result`, figure);
  const headline = `Best: ${sweep.nameOf(first)}`;
  const b = variants[first] ?? a;
  if (isSame(a, b)) return card(headline, `${figure} That is what the bot has now.`);
  return card(
    headline,
    `${figure} The best of many is partly the luckiest, so check it against the bot as it is now.`,
    html`<button class="outline" @click=${() => page.compareAfresh(experiment, b)}>Compare on new seeds</button>`,
  );
}
