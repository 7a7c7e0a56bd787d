// A gun on its own, outside a scene.
import * as z from 'zod/mini';
import { aimingTypes, type Gun, presetGunSchema } from './gun.ts';
import { parseWith, SceneError } from './parse.ts';
import { unusedSettings, unusedWarnings } from './unused-settings.ts';

const named: Readonly<Record<string, object>> = {
  textbook: { preset: 'textbook' },
  tuned: { preset: 'tuned' },
  champion: { preset: 'champion' },
  ...Object.fromEntries(aimingTypes.map((type) => [type, { type }])),
};

const gunFileSchema = z.object({ gun: presetGunSchema });

export const gunNames = Object.keys(named);

/**
 * Checks a gun for a gun log, and fills in its defaults. Left out, its type is clustering.
 * @param warn told of each setting that is written and does nothing
 * @throws an error that names the field and what it allows
 */
export function parseGun(value: unknown, warn?: (warning: string) => void): Gun {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  const { gun } = parseWith(gunFileSchema, {
    gun: isObject ? { type: 'clustering', ...value } : value,
  });
  if (gun.type === 'none' || gun.type === 'script') {
    throw new SceneError(
      ['gun', 'type'],
      `must be a gun that can aim a log’s shots again, not "${gun.type}"`,
    );
  }
  const unused = unusedSettings(gunFileSchema, { gun: value }, { gun });
  for (const warning of unusedWarnings(unused)) warn?.(warning);
  return gun;
}

/** The gun that a preset's or a type's name stands for, if it is one of `gunNames`. */
export function namedGun(name: string): Gun | undefined {
  return gunNames.includes(name) ? parseGun(named[name]) : undefined;
}
