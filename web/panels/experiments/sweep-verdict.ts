// What a finished sweep found, in words.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { metrics } from '../../experiments/metrics.ts';
import { showValue, stuckVerdict } from '../../experiments/report.ts';
import type { Sweep } from '../../experiments/sweep.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { ExperimentPage } from './experiment-page.ts';

function card(headline: string, text: string, action: unknown = nothing): TemplateResult {
  return html`<div class="verdict"><div><h3>${headline}</h3><p>${text}</p></div>${action}</div>`;
}

export function sweepVerdict(page: ExperimentPage, sweep: Sweep): unknown {
  const { experiment, variants } = sweep;
  const { metric, a } = experiment;
  if (sweep.stuck) {
    const { headline, figures, advice } = stuckVerdict(experiment, sweep.estimate(0)?.mean ?? 0);
    return card(headline, `${figures} ${advice}`);
  }
  const best = sweep.best();
  const [first] = best;
  if (first === undefined) return nothing;
  const figure = `${metrics[metric].label}: ${showValue(metric, sweep.estimate(first)?.mean ?? 0)}.`;
  if (best.length === variants.length) return card('Every value gave the same result', figure);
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
