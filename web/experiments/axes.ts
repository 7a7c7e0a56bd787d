// The settings that an experiment can vary.
import { affects, botSettings, numberOf } from '../scene/bot-settings.ts';
import { valueAt, withValue } from '../scene/edit.ts';
import { largestMargin, parseScene } from '../scene/parse.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { sliderCalled, sliderSettings } from '../scene/sliders.ts';

export interface Axis {
  /** A bot's setting by its dotted name, such as `walls.margin`. */
  setting: string;
  from: number;
  to: number;
  steps: number;
}

export const usualSteps = 8;

export function checkEffect(name: string, bot: Bot): void {
  if (affects(name, bot)) return;
  if (bot.robot) throw new Error(`${name} has no effect on ${bot.name}, which is a Java robot.`);
  if (!sliderCalled(name)) throw new Error(`${name} has no effect on ${bot.name} as it is set up.`);
  const declared = [...sliderSettings(bot).keys()].join(', ') || 'none';
  throw new Error(`${bot.name}’s scripts have no slider ${name}. They have ${declared}.`);
}

/** How many whole steps fit between two values. */
const stepsBetween = (from: number, to: number, step: number): number =>
  Math.floor((to - from) / step + 1e-9);

/**
 * The nearest value that the setting's slider can give. Its steps count from its least value.
 * One that is out of range stays as it is, to be refused by name.
 */
export function onStep(setting: string, bot: Bot, value: number): number {
  const { min = 0, max = Infinity, step = 1 } = numberOf(setting, bot) ?? {};
  if (value < min || value > max) return value;
  const steps = Math.min(Math.round((value - min) / step), stepsBetween(min, max, step));
  // Without this, -0.3 + 3 × 0.1 would not be 0.
  const tidy = (number: number): number => Number(number.toPrecision(12));
  return tidy(min + tidy(steps * step));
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

/** A value as its control words it. A dash if it has no effect, and nothing for code or a list. */
export function wordsFor(bot: Bot, name: string): string {
  const setting = botSettings.get(name);
  const value = valueIn(bot, name);
  if (!affects(name, bot)) return '–';
  if (setting?.kind === 'choice') return setting.options[String(value)] ?? '';
  if (setting?.kind === 'switch') return value ? 'On' : 'Off';
  return setting?.kind === 'number' ? String(value) : '';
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
  const values = 1 + stepsBetween(min, usualMax, numberOf(setting, bot)?.step ?? 1);
  return { setting, from: min, to: usualMax, steps: Math.max(2, Math.min(usualSteps, values)) };
}
