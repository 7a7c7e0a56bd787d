// A bot's settings as named constants, taken from the schema.
import transliterate from '@sindresorhus/transliterate';
import { gunSchema } from '../scene/gun.ts';
import { movementSchema, wallsSchema } from '../scene/movement.ts';
import { radarSchema } from '../scene/radar.ts';
import type { Bot } from '../scene/schema.ts';
import { type Setting, settingsOf } from '../scene/setting.ts';

const groups = { movement: movementSchema, walls: wallsSchema, gun: gunSchema, radar: radarSchema };

type Group = keyof typeof groups;

/** As the scene spells it, but for a group's `type`, which goes by the group's name. */
export type SettingKey = Group | Exclude<{ [G in Group]: keyof Bot[G] }[Group], 'type'>;

export interface Constant {
  group: Group;
  key: SettingKey;
  setting: Setting;
  value: unknown;
}

export function constantsOf(bot: Bot): Constant[] {
  return (Object.keys(groups) as Group[]).flatMap((group) => {
    const values: Record<string, unknown> = bot[group];
    return settingsOf(groups[group]).map(([key, setting]) => ({
      group,
      key: key === 'type' ? group : (key as SettingKey),
      setting,
      value: values[key],
    }));
  });
}

/** Those with one of these keys, in the schema's order. */
export const constantsNamed = (keys: readonly string[], bot: Bot): Constant[] =>
  constantsOf(bot).filter(({ key }) => keys.includes(key));

/** A setting's help, in lines of a comment. It is ASCII, which every compiler reads alike. */
export function helpLines(setting: Setting): string[] {
  const unit = setting.kind === 'number' && setting.unit ? ` In ${setting.unit}.` : '';
  const spelled = `${setting.help}${unit}`.replaceAll('°', ' degrees').replaceAll('±', '+-');
  const ascii = transliterate(spelled.replaceAll('’', "'")).replace(/[^ -~]| (?= )/g, '');
  return ascii.match(/\S.{0,88}(?= |$)/g) ?? [];
}

export const indented = (lines: string[], by = '    '): string[] =>
  lines.map((line) => (line === '' ? line : `${by}${line}`));

/** Joins blocks of lines, with an empty line between each two. */
export const spaced = (blocks: string[][]): string[] =>
  blocks.flatMap((block, index) => (index === 0 ? block : ['', ...block]));
