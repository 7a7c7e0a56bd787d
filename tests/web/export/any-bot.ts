import fc from 'fast-check';
import { featureNames } from '../../../web/scene/features.ts';
import { gunSchema } from '../../../web/scene/gun.ts';
import { movementSchema, wallsSchema } from '../../../web/scene/movement.ts';
import { radarSchema } from '../../../web/scene/radar.ts';
import { settingsOf } from '../../../web/scene/setting.ts';

/** Any value that the schema declares, so that a new option is tried here too. */
function anyOf(schema, custom) {
  const entries = settingsOf(schema).flatMap(([key, setting]) => {
    if (setting.kind === 'choice') return [[key, fc.constantFrom(...Object.keys(setting.options))]];
    if (setting.kind === 'switch') return [[key, fc.boolean()]];
    if (setting.kind === 'custom') return [];
    return [[key, fc.constantFrom(setting.min, setting.default, setting.usualMax ?? setting.max)]];
  });
  return fc.record({ ...Object.fromEntries(entries), ...custom });
}

const anyBot = fc.record({
  movement: anyOf(movementSchema, {
    waypoints: fc.subarray([
      { x: 1e-7, y: 2 },
      { x: -3, y: 4 },
    ]),
  }),
  walls: anyOf(wallsSchema),
  radar: anyOf(radarSchema),
  gun: anyOf(gunSchema, {
    features: fc
      .subarray(featureNames, { minLength: 1, maxLength: 3 })
      .map((names) => Object.fromEntries(names.map((name) => [name, 2]))),
    virtualGuns: fc.oneof(
      fc.constant([]),
      fc.subarray([{ type: 'guess-factor' }, { type: 'circular' }, { search: 'scan' }]),
    ),
  }),
});

/** The same bots on every run. */
export const someBots = (count) => fc.sample(anyBot, { seed: 1, numRuns: count, unbiased: true });
