import { limits } from '../scene/limits.ts';
import { type Experiment, experimentLimits } from './experiment.ts';
import { Grid, type Results } from './grid.ts';
import { isStuck, type MetricName, metrics } from './metrics.ts';
import type { OpponentName } from './opponents.ts';
import { type Estimate, excludesZero, mean, pairedDifference, seedsToTell } from './statistics.ts';

export interface Contrast {
  metric: MetricName;
  /** The means of A and of B. */
  a: number;
  b: number;
  difference: Estimate;
  /** `same`: no seed showed any difference. `stuck`: both are at a limit of the measure. */
  verdict: 'better' | 'worse' | 'same' | 'unclear' | 'stuck';
  /** About how many seeds would settle an unclear one, unless it is more than the limit. */
  seedsToTell?: number | undefined;
}

export function contrast(metric: MetricName, a: number[], b: number[]): Contrast {
  const difference = pairedDifference(a, b);
  const means = { metric, a: mean(a), b: mean(b), difference };
  if (isStuck(metric, [means.a, means.b])) return { ...means, verdict: 'stuck' };
  if (excludesZero(difference)) {
    return { ...means, verdict: difference.mean * metrics[metric].better > 0 ? 'better' : 'worse' };
  }
  if (difference.spread === 0) return { ...means, verdict: 'same' };
  return {
    ...means,
    verdict: 'unclear',
    seedsToTell: seedsToTell(difference, experimentLimits.seeds),
  };
}

/** On the seeds after its own: adding to those until they convince is peeking. */
export function onNewSeeds(experiment: Experiment, seeds: number): Experiment {
  const seed = (experiment.a.seed + experiment.seeds) % (limits.seed + 1);
  return { ...experiment, a: { ...experiment.a, seed }, seeds };
}

/** A against B, on the same seeds. */
export class Comparison extends Grid {
  constructor(experiment: Experiment, results?: Results) {
    const { a, b } = experiment;
    if (!b) throw new Error('b is missing: a comparison needs a scene to set against A.');
    super(experiment, [a, b], results);
  }

  /** The seeds on which both have ended. */
  pairs(among?: OpponentName[]): { seed: number; a: number; b: number }[] {
    return this.seeds.flatMap((seed) => {
      const [a, b] = [0, 1].map((variant) => this.value(variant, seed, among));
      return a === undefined || b === undefined ? [] : [{ seed, a, b }];
    });
  }

  /** Nothing until the last seed: stopping when it looks good finds effects that are not there. */
  result(among?: OpponentName[], metric = this.experiment.metric): Contrast | undefined {
    if (!this.finished) return undefined;
    return contrast(metric, this.values(0, among, metric), this.values(1, among, metric));
  }

  /** The other measures that find a clear gain or loss which the experiment's own does not. */
  disagreements(): Contrast[] {
    const own = this.result()?.verdict;
    return metrics[this.experiment.metric].checkedBy
      .flatMap((metric) => this.result(undefined, metric) ?? [])
      .filter(({ verdict }) => verdict !== own && (verdict === 'better' || verdict === 'worse'));
  }
}
