import type { Bot } from '../scene/schema.ts';
import { axisProblem, checkEffect, labelOf, valuesAlong, withSettings } from './axes.ts';
import type { Experiment } from './experiment.ts';
import { Grid, type Results } from './grid.ts';
import { metrics } from './metrics.ts';

/** One setting along a line of values, or two over a table, all on the same seeds. */
export class Sweep extends Grid {
  /** The values along each axis. */
  readonly scales: readonly number[][];
  /** The settings of each variant. The first axis changes fastest. */
  readonly points: readonly number[][];

  /** @throws if any of its points is not a valid scene */
  constructor(experiment: Experiment, results?: Results) {
    const { a, bot, axes } = experiment;
    const [first, second] = axes;
    if (!first) throw new Error('axes must name one or two settings to sweep.');
    if (first.setting === second?.setting) throw new Error('axes must be two different settings.');
    const swept = a.bots[bot] as Bot;
    for (const axis of axes) {
      checkEffect(axis.setting, swept);
      const problem = axisProblem(axis, swept);
      if (problem) throw new Error(`${axis.setting}: ${problem}`);
    }
    const scales = axes.map((axis) => valuesAlong(axis, swept));
    const [across = [], up] = scales;
    const points = up ? up.flatMap((y) => across.map((x) => [x, y])) : across.map((x) => [x]);
    const settings = axes.map(({ setting }) => setting);
    const scenes = points.map((point) => withSettings(a, bot, settings, point));
    super(experiment, scenes, results);
    this.scales = scales;
    this.points = points;
  }

  /** Such as "Margin 40, Lookahead 120". */
  nameOf(variant: number): string {
    const labels = this.experiment.axes.map(({ setting }) => labelOf(setting));
    return labels.map((label, axis) => `${label} ${this.points[variant]?.[axis]}`).join(', ');
  }

  /** The variants that share the best mean. None until the last seed. */
  best(): number[] {
    if (!this.finished) return [];
    const { better } = metrics[this.experiment.metric];
    const merits = this.points.map((_, variant) => better * (this.estimate(variant)?.mean ?? 0));
    const most = Math.max(...merits);
    return [...merits.keys()].filter((variant) => merits[variant] === most);
  }
}
