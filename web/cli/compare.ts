import { Comparison } from '../experiments/comparison.ts';
import { comparisonCsv, verdictOf } from '../experiments/report.ts';
import {
  designOf,
  type ExperimentOptions,
  experimentCommand,
  playAll,
  printChoices,
} from './experiment.ts';
import { loadScene } from './input.ts';
import { printNote, writeJson } from './output.ts';

export function seedsSoFar(comparison: Comparison | undefined): string | undefined {
  return comparison?.pairs().length ? comparisonCsv(comparison) : undefined;
}

/** The figures go to standard output, with whatever is in `more`, and the words to standard error. */
export async function printVerdict(comparison: Comparison, more: object = {}): Promise<void> {
  const { metric, opponents } = comparison.experiment;
  const figuresAmong = (among = opponents): object => {
    const { a, b, difference } = comparison.result(among) ?? {};
    return { a, b, difference: difference?.mean, low: difference?.low, high: difference?.high };
  };
  const verdict = verdictOf(comparison);
  if (!verdict) return;
  const each = Object.fromEntries(opponents.map((name) => [name, figuresAmong([name])]));
  const all = {
    metric,
    ...figuresAmong(),
    ...(opponents.length > 1 && { opponents: each }),
    ...more,
  };
  const { headline, figures, caution, advice } = verdict;
  await writeJson(all);
  printNote([`${headline}.`, figures, advice, caution].join(' ').trim());
}

async function compare(first: string, second: string, options: ExperimentOptions): Promise<void> {
  const [a, b] = [await loadScene(first), await loadScene(second)];
  const comparison = new Comparison(designOf({ kind: 'compare', a, b }, options));
  const csv = { path: options.csv, text: () => seedsSoFar(comparison) };
  await playAll(comparison, options, [csv], async () => {
    await printVerdict(comparison);
    printChoices(comparison.experiment, options);
  });
}

export const compareCommand = experimentCommand('compare')
  .description('play two scenes on the same seeds, and say whether B’s bot does better')
  .argument('<a.json>', 'the scene before a change; its seed is the first of the seeds')
  .argument('<b.json>', 'the scene after it')
  .action(compare);
