// One battle of an experiment, played again in a dialog.
import { html, nothing } from 'lit/html.js';
import type { Cell } from '../../experiments/grid.ts';
import { metrics } from '../../experiments/metrics.ts';
import { opponentLabel } from '../../experiments/opponents.ts';
import { showValue } from '../../experiments/report.ts';
import { Sweep } from '../../experiments/sweep.ts';
import { plural } from '../../text/numbers.ts';
import { dialog } from '../../ui/dialog.ts';
import { inputOf, segmented } from '../../ui/widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { picker } from './inputs.ts';

export function battleDialog(page: ExperimentPage): unknown {
  if (!page.watched) return nothing;
  const { grid, cell } = page.watched;
  const { variant, opponent, seed } = cell;
  const { metric, opponents: names } = grid.experiment;
  const go = (changes: Partial<Cell>): void => page.watch({ grid, cell: { ...cell, ...changes } });
  const match = grid.match(cell);
  const length = grid.lengthOf(match.scene);
  const result = grid.resultOf(cell);
  const span = 'ticks' in length ? plural(length.ticks, 'tick') : plural(length.rounds, 'round');
  const sides = segmented('Side', { 0: 'A', 1: 'B' }, String(variant) as '0' | '1', (side) =>
    go({ variant: Number(side) }),
  );
  const enemies = names.map((name) => [name, opponentLabel(name)] as const);
  const [min, max] = [Math.min(...grid.seeds), Math.max(...grid.seeds)];
  const chooseSeed = (event: Event): void => {
    if (inputOf(event).reportValidity()) go({ seed: inputOf(event).valueAsNumber });
  };
  const isPair = !(grid instanceof Sweep) && grid.variants.length === 2;
  const body = html`<div class="watch">
    <div class="choices">
      ${isPair ? sides : nothing}
      ${names.length > 1 ? picker('Opponent', enemies, opponent, (name) => go({ opponent: name })) : nothing}
      <label>Seed <input type="number" required min=${min} max=${max} .value=${String(seed)} @change=${chooseSeed} /></label>
      <p>${result ? html`${metrics[metric].label} after ${span}: <b>${showValue(metric, result[metric])}</b>` : nothing}</p>
    </div>
    ${page.host.figure(match, result?.ticks)}
  </div>`;
  const title = grid instanceof Sweep ? grid.nameOf(variant) : `Seed ${seed}`;
  return dialog(title, body, () => page.watch(undefined));
}
