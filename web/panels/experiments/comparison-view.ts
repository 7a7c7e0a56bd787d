import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Comparison } from '../../experiments/comparison.ts';
import { metrics } from '../../experiments/metrics.ts';
import { opponentLabel } from '../../experiments/opponents.ts';
import {
  seedsForSecondTry,
  showDifference,
  showValue,
  verdictOf,
} from '../../experiments/report.ts';
import type { Estimate } from '../../experiments/statistics.ts';
import { limits } from '../../scene/limits.ts';
import { count } from '../../text/numbers.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { evenScale, plot, type Scale, type Spot, scaleFor, strokes } from './plot.ts';

/** Beyond this, one strip stands for several seeds. */
const mostStrips = 200;

function secondTry(page: ExperimentPage, comparison: Comparison): unknown {
  const seeds = seedsForSecondTry(comparison);
  if (seeds === undefined) return nothing;
  const { experiment, variants } = comparison;
  const again = (): void => page.compareAfresh(experiment, variants[1] ?? experiment.a, seeds);
  return html`<button class="outline" @click=${again}>Run ${count(seeds)} new seeds</button>`;
}

function verdictCard(page: ExperimentPage, comparison: Comparison): TemplateResult {
  const { seeds } = comparison.experiment;
  const words = verdictOf(comparison);
  const waiting = `There is no verdict until all ${count(seeds)} seeds are in. Stopping when it looks good would find gains that are not there.`;
  return html`<div class="verdict">
    <div aria-live="polite">
      ${
        words
          ? html`<h3>${words.headline}</h3><p>${words.figures}</p><p class="aside">${words.advice}</p>
              ${words.caution ? html`<p><b>${words.caution}</b></p>` : nothing}`
          : html`<p class="aside">${waiting}</p>`
      }
    </div>
    ${secondTry(page, comparison)}
  </div>`;
}

function seedPlot(page: ExperimentPage, comparison: Comparison): TemplateResult {
  const { seeds, experiment } = comparison;
  const {
    metric,
    opponents: [opponent = 'scene'],
  } = experiment;
  const { label, rate, better } = metrics[metric];
  const pairs = comparison.pairs();
  const interval = comparison.result()?.difference;
  const ends = interval ? [interval.low, interval.high] : [];
  const y = scaleFor([0, ...ends, ...pairs.map(({ a, b }) => b - a)]);
  const [first = 0] = seeds;
  const x = evenScale(first, first + seeds.length - 1, seeds.length);
  const across = (seed: number): number => x.at(seed < first ? seed + limits.seed + 1 : seed);
  const spots = pairs.map(({ seed, a, b }): Spot => [across(seed), y.at(b - a)]);
  const level = (value: number): [Spot, Spot] => [
    [0, y.at(value)],
    [100, y.at(value)],
  ];
  const every = Math.ceil(seeds.length / mostStrips);
  const marks = [
    interval && strokes('band', [[...level(interval.low), ...level(interval.high).reverse()]]),
    strokes('zero', [level(0)]),
    every === 1
      ? strokes(
          'stem',
          spots.map((spot): Spot[] => [[spot[0], y.at(0)], spot]),
        )
      : nothing,
    interval && strokes('mean', [level(interval.mean)]),
    strokes(
      seeds.length > 60 ? 'dots small' : 'dots',
      spots.map((spot) => [spot]),
    ),
  ];
  const strips = pairs
    .filter((_, index) => index % every === 0)
    .map(({ seed, a, b }) => ({
      at: across(seed),
      width: (100 * every) / seeds.length,
      label: `Seed ${seed}: A ${showValue(metric, a)}, B ${showValue(metric, b)}`,
      run: () => page.watch({ grid: comparison, cell: { variant: 1, opponent, seed } }),
    }));
  const yLabel = `${label}, B minus A${rate ? ', in points' : ''}. ${better > 0 ? 'Up' : 'Down'} is better.`;
  const yText = (value: number): string => showDifference(metric, value).replace(/\.0$/, '');
  return html`${plot({ xLabel: 'Seed', yLabel, x, y, yText, marks, strips })}
    <ul class="legend">
      <li><i class="key dots"></i>One seed: click it to watch</li>
      <li><i class="key mean"></i>Mean</li>
      <li><i class="key band"></i>95% interval of the mean</li>
    </ul>`;
}

function intervalBar({ low, mean, high }: Estimate, scale: Scale): TemplateResult {
  return html`<div class="interval" aria-hidden="true">
    <i class="zero" .style="left:${scale.at(0)}%"></i>
    <i class="span" .style="left:${scale.at(low)}%;right:${100 - scale.at(high)}%"></i>
    <i class="centre" .style="left:${scale.at(mean)}%"></i>
  </div>`;
}

function opponentTable(comparison: Comparison): unknown {
  const { metric, opponents: names } = comparison.experiment;
  const groups = names.map((name) => ({ label: opponentLabel(name), among: [name] }));
  if (names.length > 1) groups.push({ label: 'All', among: names });
  const rows = groups.flatMap(({ label, among }) => {
    const result = comparison.result(among);
    return result ? [{ label, ...result }] : [];
  });
  if (rows.length === 0) return nothing;
  const scale = scaleFor([0, ...rows.flatMap(({ difference: { low, high } }) => [low, high])]);
  const signed = (value: number): string => showDifference(metric, value);
  return html`<table class="figures">
    <thead><tr>
      ${['Opponent', 'A', 'B', 'B − A', '95% interval'].map((it) => html`<th scope="col">${it}</th>`)}<td class="wide"></td>
    </tr></thead>
    <tbody>${rows.map(
      ({ label, a, b, difference }) => html`<tr>
        <th scope="row">${label}</th><td>${showValue(metric, a)}</td><td>${showValue(metric, b)}</td>
        <td>${signed(difference.mean)}</td>
        <td>${signed(difference.low)} to ${signed(difference.high)}</td>
        <td class="wide">${intervalBar(difference, scale)}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

export function comparisonView(page: ExperimentPage, comparison: Comparison): TemplateResult {
  return html`${verdictCard(page, comparison)}${seedPlot(page, comparison)}${opponentTable(comparison)}`;
}
