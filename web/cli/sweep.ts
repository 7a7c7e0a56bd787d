import { InvalidArgumentError } from 'commander';
import { type Axis, usualSteps } from '../experiments/axes.ts';
import { experimentLimits } from '../experiments/experiment.ts';
import { metrics } from '../experiments/metrics.ts';
import { battlesCsv, showEstimate, stuckVerdict } from '../experiments/report.ts';
import { Sweep } from '../experiments/sweep.ts';
import { entryHelp, loadEntry } from './entry.ts';
import {
  designOf,
  type ExperimentOptions,
  experimentCommand,
  playAll,
  printChoices,
  settingName,
} from './experiment.ts';
import { printNote, writeJson } from './output.ts';

function addAxis(text: string, earlier: Axis[] = []): Axis[] {
  const [name = '', range = ''] = text.split('=');
  const setting = settingName(name.trim());
  const numbers = range.split(':').map((it) => (it.trim() === '' ? Number.NaN : Number(it)));
  const [from = Number.NaN, to = Number.NaN, steps = usualSteps] = numbers;
  if (![from, to].every(Number.isFinite) || numbers.length > 3) {
    throw new InvalidArgumentError(`Write it as ${setting}=FROM:TO or ${setting}=FROM:TO:STEPS.`);
  }
  if (!Number.isInteger(steps) || steps < 2 || steps > experimentLimits.steps) {
    throw new InvalidArgumentError(`It takes 2 to ${experimentLimits.steps} steps.`);
  }
  if (earlier.length === 2) throw new InvalidArgumentError('A sweep varies one setting or two.');
  return [...earlier, { setting, from, to, steps }];
}

function inWords(sweep: Sweep): string {
  const { experiment } = sweep;
  const best = sweep.best();
  const [first = 0] = best;
  const estimate = sweep.estimate(first);
  if (sweep.stuck) {
    const { headline, figures, advice } = stuckVerdict(experiment, estimate?.mean ?? 0);
    return `${headline}. ${figures} ${advice}`;
  }
  const winner =
    best.length > 1 ? `${best.length} share the best result` : `Best: ${sweep.nameOf(first)}`;
  const { metric } = experiment;
  return `${winner}. ${metrics[metric].label}: ${showEstimate(metric, estimate)}.`;
}

async function printPoints(sweep: Sweep): Promise<void> {
  const { metric, axes } = sweep.experiment;
  const points = sweep.points.map((values, variant) => {
    const { mean, low, high } = sweep.estimate(variant) ?? {};
    const settings = Object.fromEntries(axes.map(({ setting }, at) => [setting, values[at]]));
    return { settings, mean, low, high };
  });
  await writeJson({ metric, points, best: sweep.best().map((it) => points[it]?.settings) });
  printNote(inWords(sweep));
}

async function sweepScene(
  path: string,
  options: ExperimentOptions & { vary: Axis[] },
): Promise<void> {
  const axes = options.vary;
  const sweep = new Sweep(
    await designOf({ kind: 'sweep', a: (await loadEntry(path)).scene, axes }, options),
  );
  const csv = { path: options.csv, text: () => (sweep.done > 0 ? battlesCsv(sweep) : undefined) };
  await playAll(sweep, options, [csv], async () => {
    await printPoints(sweep);
    printChoices(sweep.experiment, options);
  });
}

export const sweepCommand = experimentCommand('sweep')
  .description('measure a bot at each value of one setting, or of two')
  .argument('<entry>', `${entryHelp}. A scene’s seed is the first of the seeds`)
  .requiredOption(
    '--vary <setting=from:to:steps>',
    'such as gun.k=1:100:8; give it twice for two',
    addAxis,
  )
  .action(sweepScene);
