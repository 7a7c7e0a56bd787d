import { InvalidArgumentError } from 'commander';
import type { Axis } from '../experiments/axes.ts';
import { experimentLimits } from '../experiments/experiment.ts';
import { metrics } from '../experiments/metrics.ts';
import { battlesCsv, showEstimate } from '../experiments/report.ts';
import { Sweep } from '../experiments/sweep.ts';
import {
  designOf,
  type ExperimentOptions,
  experimentCommand,
  playAll,
  settingName,
} from './experiment.ts';
import { loadScene } from './input.ts';
import { printNote, writeJson } from './output.ts';

const usualSteps = 8;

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

async function sweepScene(
  path: string,
  options: ExperimentOptions & { vary: Axis[] },
): Promise<void> {
  const axes = options.vary;
  const sweep = new Sweep(designOf({ kind: 'sweep', a: await loadScene(path), axes }, options));
  await playAll(sweep, options, () => (sweep.done > 0 ? battlesCsv(sweep) : undefined));

  const { metric } = sweep.experiment;
  const points = sweep.points.map((values, variant) => {
    const { mean, low, high } = sweep.estimate(variant) ?? {};
    const settings = Object.fromEntries(axes.map(({ setting }, at) => [setting, values[at]]));
    return { settings, mean, low, high };
  });
  const best = sweep.best();
  await writeJson({ metric, points, best: best.map((it) => points[it]?.settings) });
  const [first = 0] = best;
  const winner =
    best.length > 1 ? `${best.length} share the best result` : `Best: ${sweep.nameOf(first)}`;
  printNote(`${winner}. ${metrics[metric].label}: ${showEstimate(metric, sweep.estimate(first))}.`);
}

export const sweepCommand = experimentCommand('sweep')
  .description('measure a bot at each value of one setting, or of two')
  .argument('<scene.json>', 'the scene; its seed is the first of the seeds')
  .requiredOption(
    '--vary <setting=from:to:steps>',
    'such as gun.k=1:100:8; give it twice for two',
    addAxis,
  )
  .action(sweepScene);
