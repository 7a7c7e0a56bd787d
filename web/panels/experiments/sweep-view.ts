import { html, type TemplateResult } from 'lit/html.js';
import { metrics } from '../../experiments/metrics.ts';
import { showEstimate, showValue } from '../../experiments/report.ts';
import type { Estimate } from '../../experiments/statistics.ts';
import type { Sweep } from '../../experiments/sweep.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { evenScale, plot, rove, type Spot, scaleFor, strokes } from './plot.ts';
import { sweepVerdict } from './sweep-verdict.ts';

interface Sample {
  point: number[];
  estimate: Estimate | undefined;
  label: string;
  run(): void;
}

function samplesOf(page: ExperimentPage, sweep: Sweep): Sample[] {
  const {
    metric,
    a,
    opponents: [opponent = 'scene'],
  } = sweep.experiment;
  return sweep.points.map((point, variant) => {
    const estimate = sweep.estimate(variant);
    const figures = showEstimate(metric, estimate);
    const run = (): void => page.watch({ grid: sweep, cell: { variant, opponent, seed: a.seed } });
    return { point, estimate, label: `${sweep.nameOf(variant)}: ${figures}`, run };
  });
}

function curve(
  { experiment, labels: [xLabel = ''], scales: [values = []] }: Sweep,
  samples: Sample[],
): TemplateResult {
  const { metric } = experiment;
  const known = samples.flatMap(({ point: [at = 0], estimate }) =>
    estimate ? [{ at, ...estimate }] : [],
  );
  const x = evenScale(values[0] ?? 0, values.at(-1) ?? 0, values.length);
  if (values.length <= 9) x.ticks = values;
  const ends = known.length > 0 ? known.flatMap(({ low, high }) => [low, high]) : [0, 1];
  const y = scaleFor(ends, [0, metrics[metric].most]);
  const along = (key: keyof Estimate): Spot[] => known.map((it) => [x.at(it.at), y.at(it[key])]);
  const marks = [
    strokes('band', [[...along('low'), ...along('high').reverse()]]),
    strokes('curve', [along('mean')]),
    strokes(
      'dots',
      along('mean').map((spot) => [spot]),
    ),
  ];
  const strips = samples.map(({ point: [at = 0], label, run }) => ({
    at: x.at(at),
    width: 100 / samples.length,
    label,
    run,
  }));
  const yText = (value: number): string => showValue(metric, value);
  return html`${plot({ xLabel, yLabel: metrics[metric].label, x, y, yText, marks, strips })}
    <ul class="legend">
      <li><i class="key dots"></i>Mean over the seeds: click it to watch</li>
      <li><i class="key band"></i>95% interval</li>
    </ul>`;
}

function heatMap(
  { experiment, labels: [xLabel, yLabel], scales: [across = [], up = []] }: Sweep,
  samples: Sample[],
): TemplateResult {
  const { metric } = experiment;
  const means = samples.flatMap(({ estimate }) => estimate?.mean ?? []);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  // A few cells have most of the wall hits, and would leave the rest all one shade.
  const bend = metric === 'wall-hits' ? 0.4 : 1;
  const cell = ({ estimate, label, run }: Sample, first: boolean): TemplateResult => {
    const heat = estimate ? ((estimate.mean - least) / (most - least || 1)) ** bend : 0;
    return html`<td><button class="cell" aria-label=${label} title=${label} tabindex=${first ? 0 : -1}
      .style="--heat:${heat}" @click=${run}>${estimate ? showValue(metric, estimate.mean) : '·'}</button></td>`;
  };
  const rows = up.map((value, row) => {
    const cells = samples.slice(row * across.length, (row + 1) * across.length);
    const top = row === up.length - 1;
    return html`<tr><th scope="row">${value}</th>${cells.map((it, column) => cell(it, top && column === 0))}</tr>`;
  });
  return html`<figure class="heat">
    <figcaption>${metrics[metric].label}, the mean over the seeds. Click a cell to watch.</figcaption>
    <p class="y-label">${yLabel}</p>
    <div class="cells" @keydown=${(event: KeyboardEvent) => rove(event, across.length)}><table .style="--columns:${across.length}">
      <tbody>${rows.reverse()}</tbody>
      <tfoot><tr><td></td>${across.map((value) => html`<th scope="col">${value}</th>`)}</tr></tfoot>
    </table></div>
    <p class="x-label">${xLabel}</p>
  </figure>`;
}

export function sweepView(page: ExperimentPage, sweep: Sweep): TemplateResult {
  const chart = sweep.scales.length > 1 ? heatMap : curve;
  return html`${chart(sweep, samplesOf(page, sweep))}${sweepVerdict(page, sweep)}`;
}
