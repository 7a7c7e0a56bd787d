// The settings that an experiment can vary.
import { valueAt, withValue } from '../scene/edit.ts';
import { featureNames, features, largestWeight } from '../scene/features.ts';
import { gunSchema } from '../scene/gun.ts';
import { movementSchema, wallsSchema } from '../scene/movement.ts';
import { largestMargin, parseScene } from '../scene/parse.ts';
import { radarSchema } from '../scene/radar.ts';
import { isSame } from '../scene/recording.ts';
import { type Bot, botSchema, type Scene } from '../scene/schema.ts';
import { hasEffect, type NumberSetting, type Setting, settingsOf } from '../scene/setting.ts';
import { sliderCalled, sliderLabel, sliderSettings } from '../scene/sliders.ts';

export interface Axis {
  /** A bot's setting by its dotted name, such as `walls.margin`. */
  setting: string;
  from: number;
  to: number;
  steps: number;
}

const groups = { movement: movementSchema, walls: wallsSchema, gun: gunSchema, radar: radarSchema };

/** A bot's settings, by dotted name. Each feature's weight counts as one. */
export const botSettings: ReadonlyMap<string, Setting> = new Map([
  ...settingsOf(botSchema).filter(([, { kind }]) => kind === 'number'),
  ...Object.entries(groups).flatMap(([group, schema]) =>
    settingsOf(schema).map(([key, setting]): [string, Setting] => [`${group}.${key}`, setting]),
  ),
  ...featureNames.map((name): [string, Setting] => [
    `gun.features.${name}`,
    {
      kind: 'number',
      label: `${features[name].label} weight`,
      help: features[name].help,
      min: 0,
      max: largestWeight,
      usualMax: 10,
      step: 0.01,
      default: 0,
      when: { type: ['clustering'] },
    },
  ]),
]);

const numbers: ReadonlyMap<string, NumberSetting> = new Map(
  [...botSettings].filter((entry): entry is [string, NumberSetting] => entry[1].kind === 'number'),
);

/** Whether some bot could have a number of that name. */
export const isSweepable = (name: string): boolean =>
  numbers.has(name) || sliderCalled(name) !== undefined;

/** The numbers that act on this bot, its scripts' sliders first. */
export function numbersOf(bot: Bot): ReadonlyMap<string, NumberSetting> {
  return new Map([...sliderSettings(bot), ...[...numbers].filter(([name]) => affects(name, bot))]);
}

export const numberOf = (name: string, bot: Bot): NumberSetting | undefined =>
  numbers.get(name) ?? sliderSettings(bot).get(name);

export const labelOf = (name: string): string =>
  botSettings.get(name)?.label ?? sliderLabel(sliderCalled(name)?.name ?? name);

export const isWeight = (name: string): boolean => name.startsWith('gun.features.');

export function affects(name: string, bot: Bot): boolean {
  if (sliderCalled(name)) return sliderSettings(bot).has(name);
  const setting = botSettings.get(name);
  const group = isWeight(name) ? ['gun'] : name.split('.').slice(0, -1);
  const siblings = valueAt(bot, group) as Record<string, unknown>;
  return setting !== undefined && hasEffect(setting, siblings);
}

export function checkEffect(name: string, bot: Bot): void {
  if (affects(name, bot)) return;
  if (!sliderCalled(name)) throw new Error(`${name} has no effect on ${bot.name} as it is set up.`);
  const declared = [...sliderSettings(bot).keys()].join(', ') || 'none';
  throw new Error(`${bot.name}’s scripts have no slider ${name}. They have ${declared}.`);
}

/** The nearest value that the setting's slider can give. */
export function onStep(setting: string, bot: Bot, value: number): number {
  const step = numberOf(setting, bot)?.step ?? 1;
  return Number((Math.round(value / step) * step).toPrecision(12));
}

/** Evenly spaced and rising, on the steps of the setting's control. Repeats are dropped. */
export function valuesAlong({ setting, from, to, steps }: Axis, bot: Bot): number[] {
  const values = Array.from({ length: steps }, (_, index) =>
    onStep(setting, bot, from + ((to - from) * index) / (steps - 1)),
  );
  return [...new Set(values)].sort((a, b) => a - b);
}

export function axisProblem(axis: Axis, bot: Bot): string | undefined {
  const [first, second] = valuesAlong(axis, bot);
  if (second !== undefined) return undefined;
  return `From ${axis.from} to ${axis.to} gives only one value, ${first}. A sweep needs two.`;
}

/** @throws if that is not a valid scene */
export function withSettings(
  scene: Scene,
  bot: number,
  names: readonly string[],
  values: readonly unknown[],
): Scene {
  const set = (edited: unknown, name: string, at: number): unknown =>
    withValue(edited, ['bots', bot, ...name.split('.')], values[at]);
  return parseScene(names.reduce(set, scene));
}

/** A feature that a gun leaves out has a weight of 0. */
export function valueIn(bot: Bot, name: string): unknown {
  return valueAt(bot, name.split('.')) ?? 0;
}

/** The settings that differ, and have an effect on B. */
export function differences(a: Bot, b: Bot): string[] {
  const differs = (name: string): boolean => !isSame(valueIn(a, name), valueIn(b, name));
  return [...botSettings.keys()].filter(
    (name) => name !== 'gun.features' && affects(name, b) && differs(name),
  );
}

/** What the setting allows, and where its slider ends, in that scene's arena. */
export function rangeOf(
  setting: string,
  bot: Bot,
  { arena }: Scene,
): Record<'min' | 'max' | 'usualMax', number> {
  const { min = 0, max: most = 1, usualMax = most } = numberOf(setting, bot) ?? {};
  const max = setting === 'walls.margin' ? largestMargin(arena) : most;
  return { min, max, usualMax: Math.min(usualMax, max) };
}

export function usualAxis(setting: string, bot: Bot, scene: Scene): Axis {
  const { min, usualMax } = rangeOf(setting, bot, scene);
  return { setting, from: min, to: usualMax, steps: 8 };
}
