import { labelOf } from '../scene/bot-settings.ts';
import type { Bot } from '../scene/schema.ts';
import { axisProblem, checkEffect, valuesAlong, withSettings } from './axes.ts';
import type { Experiment } from './experiment.ts';
import { Grid, type Results } from './grid.ts';
import { isStuck, metrics } from './metrics.ts';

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

  /** Of its axes. */
  get labels(): string[] {
    const { a, bot, axes } = this.experiment;
    return axes.map(({ setting }) => labelOf(setting, a.bots[bot] as Bot));
  }

  /** Such as "Margin 40, Lookahead 120". */
  nameOf(variant: number): string {
    return this.labels.map((label, axis) => `${label} ${this.points[variant]?.[axis]}`).join(', ');
  }

  /** Whether it has ended with every variant at one limit of the measure. */
  get stuck(): boolean {
    return this.finished && isStuck(this.experiment.metric, this.#means());
  }

  /** The variants that share the best mean. None until the last seed, or if the measure is stuck. */
  best(): number[] {
    if (!this.finished || this.stuck) return [];
    const { better } = metrics[this.experiment.metric];
    const merits = this.#means().map((mean) => better * mean);
    const most = Math.max(...merits);
    return [...merits.keys()].filter((variant) => merits[variant] === most);
  }

  #means(): number[] {
    return this.points.map((_, variant) => this.estimate(variant)?.mean ?? 0);
  }
}
