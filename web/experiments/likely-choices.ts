// The choices that an experiment has until the reader makes them.
import type { Bot } from '../scene/schema.ts';
import { differences } from './axes.ts';
import type { Experiment } from './experiment.ts';
import type { MetricName } from './metrics.ts';
import type { OpponentName } from './opponents.ts';
import { tunedSettings } from './search-space.ts';

/** By dotted name, the settings in which its variants differ. */
export function variedSettings(experiment: Experiment): string[] {
  const { kind, a, b = a, bot, axes } = experiment;
  if (kind === 'compare') return differences(a.bots[bot] as Bot, b.bots[bot] as Bot);
  return kind === 'sweep' ? axes.map(({ setting }) => setting) : tunedSettings(experiment);
}

/** Weak bullets hit more often and win less, so a hit rate judges nothing but the aim. */
const isOfAim = (setting: string): boolean => setting.startsWith('gun.') && !/power/i.test(setting);

export function likelyMetric(experiment: Experiment): MetricName {
  const { a, b = a, bot } = experiment;
  const bots = [a, b].map((scene) => scene.bots[bot] as Bot);
  if (bots.some(({ gun }) => gun.type !== 'none')) {
    return variedSettings(experiment).every(isOfAim) ? 'hit-rate' : 'score-share';
  }
  return bots.every(({ walls }) => walls.guard) ? 'mean-speed' : 'wall-hits';
}

/** A gun needs someone to fire at. */
export function likelyOpponents({ a, b = a, bot }: Experiment): OpponentName[] {
  const alone = a.bots.every(({ ghost }, index) => ghost || index === bot);
  return [alone && b.bots[bot]?.gun.type !== 'none' ? 'orbit' : 'scene'];
}
