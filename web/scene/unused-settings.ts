// Finds the settings in a file that do nothing, from their declarations.
import * as z from 'zod/mini';
import { isSame } from './playthrough.ts';
import { type BotParts, type Setting, settingAt } from './setting.ts';

type Values = Record<string, unknown>;

export interface Unused {
  /** Of the object that holds it, such as `bots[0].gun`. */
  group: string;
  key: string;
  value: unknown;
  /** Why it does nothing, and what to do. */
  reason: string;
}

/** One object of settings: as it was written, as it was resolved, and as it is declared. */
interface Group {
  name: string;
  written: Values;
  resolved: Values;
  settings: Map<string, Setting>;
}

const replacedByRobot = ['movement', 'walls', 'gun', 'radar'];

const isObject = (value: unknown): value is Values => typeof value === 'object' && value !== null;
const quoted = (value: unknown): string => JSON.stringify(value);

function leafCount(value: unknown): number {
  if (!isObject(value)) return 1;
  return Object.values(value).reduce<number>(
    (sum, it) => sum + (Array.isArray(it) ? 1 : leafCount(it)),
    0,
  );
}

/** A sibling's value switches it off. */
function switchedOff(
  { when = {} }: Setting,
  { name, written, resolved }: Group,
): string | undefined {
  const [key, values] =
    Object.entries(when).find(([key, values]) => !values.some((it) => it === resolved[key])) ?? [];
  if (!key || !values) return undefined;
  const value = quoted(resolved[key]);
  const here =
    key in written ? `${name}.${key} is ${value}` : `${name} has no ${key}, which means ${value}`;
  const wanted = values.length > 1 ? `one of ${values.join(', ')}` : quoted(values[0]);
  return `${here}. The ${key} would have to be ${wanted}`;
}

/** It is switched on, but the rest of the bot gives it nothing to do. */
const unsupported = (setting: Setting, value: unknown, bot: BotParts): string | undefined =>
  setting.kind === 'switch' && value ? setting.lacks?.(bot) : undefined;

/** A preset only fills in what is left out, so it does nothing beside another preset's values. */
function overruled(key: string, setting: Setting, group: Group): string | undefined {
  const { written, settings } = group;
  const presets = (setting.kind === 'choice' && setting.presets) || {};
  const own = presets[String(written[key])];
  const switchesOthers = [...settings.values()].some(({ when }) => when?.[key]);
  if (!own || switchesOthers) return undefined;
  const covered = Object.keys(own);
  for (const [name, other] of Object.entries(presets)) {
    const differing = covered.filter((it) => !isSame(own[it], other[it]));
    const matching = (preset: Values): number =>
      differing.filter((it) => isSame(written[it], preset[it])).length;
    if (differing.every((it) => it in written) && matching(other) > 2 * matching(own)) {
      return `a preset only fills in settings that are left out, and the values of ${quoted(name)} are written here. To get ${quoted(written[key])}, delete ${differing.join(', ')}`;
    }
  }
  return undefined;
}

/** Whether a saved file would hold this value even if nobody had chosen it for the present type. */
function isFilledIn(key: string, setting: Setting, { written, settings }: Group): boolean {
  const presets = [...settings.values()].flatMap((it) =>
    it.kind === 'choice' ? Object.values(it.presets ?? {}) : [],
  );
  const unset = setting.kind === 'custom' ? ['', []] : [setting.default];
  return [...unset, ...presets.map((it) => it[key])].some((it) => isSame(it, written[key]));
}

/** @param resolved what the schema made of `written` */
export function unusedSettings(
  schema: z.core.$ZodType,
  written: unknown,
  resolved: unknown,
): Unused[] {
  function within(
    path: PropertyKey[],
    written: unknown,
    resolved: unknown,
    full = false,
    parent: BotParts = { gun: resolved as BotParts['gun'] },
  ): Unused[] {
    if (!isObject(written) || !isObject(resolved)) return [];
    if (Array.isArray(written)) {
      return written.flatMap((it, at) => within([...path, at], it, resolved[at], full));
    }
    const settings = new Map<string, Setting>();
    for (const key of Object.keys(resolved)) {
      const found = settingAt(schema, [...path, key]);
      if (found?.within.length === 0) settings.set(key, found.setting);
    }
    const group = {
      name: String(path.findLast((it) => typeof it === 'string')),
      written,
      resolved,
      settings,
    };
    // A saved bot has every setting of every type, and still has most after an edit by hand.
    const isFull =
      full || (path.length > 0 && leafCount(written) > Math.max(10, leafCount(resolved) / 2));
    return Object.entries(written).flatMap(([key, value]) => {
      if (resolved.robot && isObject(value) && replacedByRobot.includes(key)) {
        if (isFull) return [];
        return [{ group: z.core.toDotPath(path), key, value, reason: 'the bot is a Java robot' }];
      }
      const setting = settings.get(key);
      const off = setting && (switchedOff(setting, group) ?? unsupported(setting, value, parent));
      if (off && isFull && isFilledIn(key, setting, group)) return [];
      const reason = off ?? (setting && overruled(key, setting, group));
      if (reason) return [{ group: z.core.toDotPath(path), key, value, reason }];
      return within([...path, key], value, resolved[key], isFull, resolved);
    });
  }
  return within([], written, resolved);
}

export const nameOf = ({ group, key }: Unused): string => `${group}.${key}`;

/** A sentence for each cause. */
export function unusedWarnings(unused: readonly Unused[]): string[] {
  const byCause = new Map<string, Unused[]>();
  for (const it of unused) {
    const cause = it.group + it.reason;
    byCause.set(cause, [...(byCause.get(cause) ?? []), it]);
  }
  return [...byCause.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const names = [nameOf(first), ...others.map(({ key }) => key)];
    const verb = others.length > 0 ? 'do' : 'does';
    return `${new Intl.ListFormat('en-GB').format(names)} ${verb} nothing, because ${first.reason}.`;
  });
}
