// One battle of an experiment, played again in a dialog.
import { html, nothing } from 'lit/html.js';
import type { Cell } from '../../experiments/grid.ts';
import { metrics } from '../../experiments/metrics.ts';
import { type OpponentName, opponents } from '../../experiments/opponents.ts';
import { showValue } from '../../experiments/report.ts';
import { Sweep } from '../../experiments/sweep.ts';
import { dialog } from '../dialog.ts';
import { count, segmented } from '../widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { numberBox, picker } from './inputs.ts';
import { nameOfPoint } from './sweep-verdict.ts';

export function battleDialog(page: ExperimentPage): unknown {
  if (!page.watched) return nothing;
  const { grid, cell } = page.watched;
  const { variant, opponent, seed } = cell;
  const { metric, opponents: names } = grid.experiment;
  const go = (changes: Partial<Cell>): void => page.watch({ grid, cell: { ...cell, ...changes } });
  const match = grid.match(cell);
  const length = grid.lengthOf(match.scene);
  const value = grid.value(variant, seed, [opponent]);
  const span =
    'ticks' in length
      ? `${count(length.ticks)} ticks`
      : `${count(length.rounds)} round${length.rounds === 1 ? '' : 's'}`;
  const sides = segmented('Side', { 0: 'A', 1: 'B' }, String(variant) as '0' | '1', (side) =>
    go({ variant: Number(side) }),
  );
  const enemies = names.map((name) => [name, opponents[name].label] as const);
  const [min, max] = [Math.min(...grid.seeds), Math.max(...grid.seeds)];
  const isPair = !(grid instanceof Sweep) && grid.variants.length === 2;
  const body = html`<div class="watch">
    <div class="choices">
      ${isPair ? sides : nothing}
      ${names.length > 1 ? picker('Opponent', enemies, opponent, (name) => go({ opponent: name as OpponentName })) : nothing}
      <label>Seed ${numberBox({ label: 'Seed', value: seed, min, max, whole: true, set: (next) => go({ seed: next }) })}</label>
      <p>${value === undefined ? nothing : html`${metrics[metric].label} after ${span}: <b>${showValue(metric, value)}</b>`}</p>
    </div>
    ${page.host.figure(match)}
  </div>`;
  const title = grid instanceof Sweep ? nameOfPoint(grid, variant) : `Seed ${seed}`;
  return dialog(title, body, () => page.watch(undefined));
}
