import { Comparison } from '../experiments/comparison.ts';
import { comparisonCsv, verdictOf } from '../experiments/report.ts';
import type { Scene } from '../scene/schema.ts';
import { botOf, type Entry, entryHelp, loadEntry } from './entry.ts';
import {
  designOf,
  type ExperimentOptions,
  experimentCommand,
  playAll,
  printChoices,
} from './experiment.ts';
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

/** A bot with no scene takes the other's place in the other's scene, so that both meet the same enemies. */
function sceneFor(entry: Entry, other: Entry, bot: number): Scene {
  const replaced = other.scene.bots[bot];
  if (entry.isScene || !other.isScene) return entry.scene;
  if (!replaced) return other.scene;
  const own = { ...botOf(entry), start: replaced.start, ghost: replaced.ghost };
  return { ...other.scene, bots: other.scene.bots.with(bot, own) };
}

async function compare(first: string, second: string, options: ExperimentOptions): Promise<void> {
  const [one, other] = [await loadEntry(first), await loadEntry(second)];
  const [a, b] = [sceneFor(one, other, options.bot), sceneFor(other, one, options.bot)];
  const comparison = new Comparison(await designOf({ kind: 'compare', a, b }, options));
  const csv = { path: options.csv, text: () => seedsSoFar(comparison) };
  await playAll(comparison, options, [csv], async () => {
    await printVerdict(comparison);
    printChoices(comparison.experiment, options);
  });
}

export const compareCommand = experimentCommand('compare')
  .description('play two scenes or entries on the same seeds, and say whether B’s bot does better')
  .argument('<a>', `before a change: ${entryHelp}. A scene’s seed is the first of the seeds`)
  .argument('<b>', 'after it')
  .action(compare);
