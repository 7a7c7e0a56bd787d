import { hitRate, scoreShare } from '../engine/measures.ts';
import type { Summary } from '../engine/state.ts';

type Tally = Summary['bots'][number];

export const metricNames = [
  'hit-rate',
  'score-share',
  'enemy-hit-rate',
  'wall-hits',
  'mean-speed',
] as const;

export type MetricName = (typeof metricNames)[number];

export interface Metric {
  label: string;
  /** One line. */
  help: string;
  /** 1 if more is better, or -1. */
  better: 1 | -1;
  /** A fraction, which people read as a percentage. */
  rate: boolean;
  /** It runs from 0 to this. */
  most: number;
  /** A mean this near to either end counts as being there. */
  slack?: number;
  /** The measures that may pay for a gain in this one. A verdict says so when they disagree. */
  checkedBy: readonly MetricName[];
  measure(bot: Tally, all: readonly Tally[]): number;
}

export const metrics: Readonly<Record<MetricName, Metric>> = {
  'hit-rate': {
    label: 'Hit rate',
    help: 'Hits over shots.',
    better: 1,
    rate: true,
    most: 1,
    checkedBy: ['score-share'],
    measure: (bot) => hitRate(bot) ?? 0,
  },
  'score-share': {
    label: 'Score share',
    help: 'The bot’s part of all the points scored.',
    better: 1,
    rate: true,
    most: 1,
    // Even a bot with no gun scores a few points when it is bumped into.
    slack: 0.01,
    checkedBy: ['wall-hits'],
    measure: scoreShare,
  },
  'enemy-hit-rate': {
    label: 'Enemy hit rate',
    help: 'The other bots’ hits over their shots.',
    better: -1,
    rate: true,
    most: 1,
    checkedBy: ['score-share', 'wall-hits'],
    measure(bot, all) {
      const others = all.filter((it) => it !== bot);
      const total = (key: 'hits' | 'shots'): number => others.reduce((sum, it) => sum + it[key], 0);
      return hitRate({ hits: total('hits'), shots: total('shots') }) ?? 0;
    },
  },
  'wall-hits': {
    label: 'Wall hits',
    help: 'In all the rounds of one battle.',
    better: -1,
    rate: false,
    most: Infinity,
    checkedBy: ['score-share', 'enemy-hit-rate', 'mean-speed'],
    measure: ({ wallHits }) => wallHits,
  },
  'mean-speed': {
    label: 'Mean speed',
    help: 'Units a tick, while it lived.',
    better: 1,
    rate: false,
    most: 8,
    checkedBy: ['score-share', 'enemy-hit-rate', 'wall-hits'],
    measure: ({ meanSpeed }) => meanSpeed,
  },
};

export type Measures = Record<MetricName, number>;

export function measuresOf(bot: Tally, all: readonly Tally[]): Measures {
  const entries = metricNames.map((name) => [name, metrics[name].measure(bot, all)]);
  return Object.fromEntries(entries) as Measures;
}

/** Whether these means all lie at one end of the measure's range, where it can show no difference. */
export function isStuck(metric: MetricName, means: readonly number[]): boolean {
  const { most, slack = 0 } = metrics[metric];
  return [0, most].some((end) => means.every((mean) => Math.abs(mean - end) <= slack));
}
