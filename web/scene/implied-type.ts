// A movement or a gun that is written with settings, but with no type.
import { sceneSchema } from './schema.ts';
import { settingAt } from './setting.ts';

type Written = Record<string, unknown>;

const isWritten = (value: unknown): value is Written =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The types that use all of a part's settings. Absent if it has a type, or its usual one does. */
function fittingTypes(part: string, written: unknown): string[] | undefined {
  if (!isWritten(written) || written.type !== undefined) return undefined;
  const declared = (key: string) => settingAt(sceneSchema, ['bots', 0, part, key])?.setting;
  const type = declared('type');
  if (type?.kind !== 'choice') return undefined;
  const fitting = Object.keys(type.options).filter((option) =>
    Object.keys(written).every((key) => declared(key)?.when?.type?.includes(option) ?? true),
  );
  return fitting.includes(type.default) ? undefined : fitting;
}

/** A bot as written, with each type that is left out filled in where only one fits. */
export function withImpliedTypes(bot: unknown): unknown {
  if (!isWritten(bot)) return bot;
  const parts = Object.entries(bot).map(([part, written]) => {
    const [type, another] = fittingTypes(part, written) ?? [];
    return [part, type && !another ? { ...(written as Written), type } : written];
  });
  return Object.fromEntries(parts);
}
