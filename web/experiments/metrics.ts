import type { Summary } from '../engine/state.ts';

type Tally = Summary['bots'][number];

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
  measure(bot: Tally, all: readonly Tally[]): number;
}

export const metrics = {
  'hit-rate': {
    label: 'Hit rate',
    help: 'Hits over shots.',
    better: 1,
    rate: true,
    most: 1,
    measure: ({ hits, shots }) => (shots > 0 ? hits / shots : 0),
  },
  'score-share': {
    label: 'Score share',
    help: 'The bot’s part of all the points scored.',
    better: 1,
    rate: true,
    most: 1,
    measure({ score }, all) {
      const total = all.reduce((sum, bot) => sum + bot.score, 0);
      return total > 0 ? score / total : 1 / all.length;
    },
  },
  'wall-hits': {
    label: 'Wall hits',
    help: 'In all the rounds of one battle.',
    better: -1,
    rate: false,
    most: Infinity,
    measure: ({ wallHits }) => wallHits,
  },
  'mean-speed': {
    label: 'Mean speed',
    help: 'Units a tick, while it lived.',
    better: 1,
    rate: false,
    most: 8,
    measure: ({ meanSpeed }) => meanSpeed,
  },
} as const satisfies Record<string, Metric>;

export type MetricName = keyof typeof metrics;
export const metricNames = Object.keys(metrics) as MetricName[];
