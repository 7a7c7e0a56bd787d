// A bot's settings and its scripts' sliders, by dotted name.
import { valueAt } from './edit.ts';
import { featureNames, features, largestWeight } from './features.ts';
import { gunSchema } from './gun.ts';
import { movementSchema, wallsSchema } from './movement.ts';
import { radarSchema } from './radar.ts';
import { type Bot, botSchema } from './schema.ts';
import { hasEffect, type NumberSetting, type Setting, settingsOf } from './setting.ts';
import { sliderCalled, sliderLabel, sliderSettings } from './sliders.ts';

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
      aimOnly: true,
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

/** A script's slider names its script if another of the bot's numbers has the same label. */
export function labelOf(name: string, bot: Bot): string {
  const slider = sliderCalled(name);
  if (!slider) return botSettings.get(name)?.label ?? name;
  const label = sliderLabel(slider.name);
  const isShared = [...numbersOf(bot)].some(([other, it]) => other !== name && it.label === label);
  return isShared ? `${label} (${slider.role} script)` : label;
}

export const isWeight = (name: string): boolean => name.startsWith('gun.features.');

export function affects(name: string, bot: Bot): boolean {
  if (bot.robot && name.includes('.')) return false;
  if (sliderCalled(name)) return sliderSettings(bot).has(name);
  const setting = botSettings.get(name);
  const group = isWeight(name) ? ['gun'] : name.split('.').slice(0, -1);
  const siblings = valueAt(bot, group) as Record<string, unknown>;
  return setting !== undefined && hasEffect(setting, siblings);
}
