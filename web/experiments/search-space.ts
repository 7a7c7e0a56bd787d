// What tuning may change. Each is a coordinate of the search, on which a step of 1 is a large change.

import { isWeight } from '../scene/bot-settings.ts';
import { type FeatureName, featureNames, largestWeight } from '../scene/features.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { checkEffect, onStep, rangeOf, valueIn, withSettings } from './axes.ts';
import type { Experiment } from './experiment.ts';

/** Where a feature that the gun does not use begins, against its heaviest. */
const newFeatureShare = 0.02;
/** One that ends below this, against the heaviest, would only clutter the gun and slow it. */
const worthKeeping = 0.01;
/** A step of 1 is this share of a setting's slider. */
const sliderShare = 1 / 8;

interface Coordinate {
  setting: string;
  start: number;
  least: number;
  most: number;
  /** Undefined leaves a feature out. */
  valueAt(position: number): number | undefined;
}

/** A weight acts by its ratio to the others, so its coordinate is its logarithm. */
function weightCoordinate(setting: string, { gun }: Bot): Coordinate {
  const heaviest = Math.max(...featureNames.map((name) => gun.features[name] ?? 0));
  const weight = gun.features[setting.split('.').at(-1) as FeatureName];
  return {
    setting,
    start: Math.log(weight || newFeatureShare * heaviest),
    least: -Infinity,
    most: Infinity,
    valueAt: (log) => Number(Math.min(largestWeight, Math.exp(log)).toPrecision(2)) || undefined,
  };
}

function numberCoordinate(setting: string, bot: Bot, scene: Scene): Coordinate {
  const { min, max, usualMax } = rangeOf(setting, bot, scene);
  const value = Number(valueIn(bot, setting));
  const unit = sliderShare * (usualMax - min);
  const inRange = (number: number): number => Math.max(min, Math.min(max, number));
  return {
    setting,
    start: 0,
    least: (min - value) / unit,
    most: (max - value) / unit,
    valueAt: (steps) =>
      steps === 0 ? value : inRange(onStep(setting, bot, inRange(value + steps * unit))),
  };
}

/** By dotted name: the chosen numbers, and the weights if they are asked for. */
export function tunedSettings({ a, bot, settings, weights, everyFeature }: Experiment): string[] {
  const gun = a.bots[bot]?.gun;
  const features =
    weights && gun?.type === 'clustering'
      ? featureNames.filter((name) => everyFeature || gun.features[name])
      : [];
  return [...new Set([...features.map((name) => `gun.features.${name}`), ...settings])];
}

export class SearchSpace {
  readonly settings: readonly string[];
  readonly #experiment: Experiment;
  readonly #bot: Bot;
  readonly #coordinates: readonly Coordinate[];

  /** @throws if there is nothing to tune */
  constructor(experiment: Experiment) {
    const bot = experiment.a.bots[experiment.bot] as Bot;
    this.settings = tunedSettings(experiment);
    if (this.settings.length === 0) {
      if (bot.robot) throw new Error(`${bot.name} is a Java robot, with no settings to tune.`);
      const why = `Only a clustering gun has weights, and this gun is ${bot.gun.type}.`;
      throw new Error(`Choose a setting to tune. ${experiment.weights ? why : ''}`.trim());
    }
    for (const setting of this.settings) checkEffect(setting, bot);
    this.#experiment = experiment;
    this.#bot = bot;
    this.#coordinates = this.settings.map((setting) =>
      (isWeight(setting) ? weightCoordinate : numberCoordinate)(setting, bot, experiment.a),
    );
  }

  get start(): number[] {
    return this.#coordinates.map(({ start }) => start);
  }

  /** The nearest point at which every setting is in its range. */
  clamp(point: readonly number[]): number[] {
    return this.#coordinates.map(({ least, most }, at) =>
      Math.max(least, Math.min(most, point[at] ?? 0)),
    );
  }

  sceneAt(point: readonly number[]): Scene {
    const { a, bot } = this.#experiment;
    const values = this.#coordinates.map(({ valueAt }, at) => valueAt(point[at] ?? 0));
    const used = (_: unknown, at: number): boolean => values[at] !== undefined;
    return withSettings(a, bot, this.settings.filter(used), values.filter(used));
  }

  /** Without the features that tuning brought in and that came to nothing. */
  pruned(point: readonly number[]): number[] {
    // Unless they are normalised, features' weights cannot be compared.
    if (!this.#bot.gun.normalize) return [...point];
    const logs = point.filter((_, at) => isWeight(this.settings[at] ?? ''));
    const least = Math.max(...logs) + Math.log(worthKeeping);
    const isNew = (setting = ''): boolean => isWeight(setting) && !valueIn(this.#bot, setting);
    return point.map((log, at) => (log < least && isNew(this.settings[at]) ? -Infinity : log));
  }
}
