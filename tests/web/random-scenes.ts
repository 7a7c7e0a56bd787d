// Valid scenes of every kind, and what a reader might do to them, for property tests and benchmarks.
import fc from 'fast-check';
import { editScene } from '../../web/scene/edit.ts';
import { featureNames } from '../../web/scene/features.ts';
import { aimingTypes, gunSchema } from '../../web/scene/gun.ts';
import { movementSchema, wallsSchema } from '../../web/scene/movement.ts';
import { largestMargin, parseScene } from '../../web/scene/parse.ts';
import { radarSchema } from '../../web/scene/radar.ts';
import { settingsOf } from '../../web/scene/setting.ts';

/** Evenly spread, unlike fast-check's doubles, and with both ends well represented. */
const between = (low, high) =>
  fc
    .integer({ min: -50, max: 1050 })
    .map((n) => low + ((high - low) * Math.min(Math.max(n, 0), 1000)) / 1000);

function anyValueOf(setting) {
  if (setting.kind === 'switch') return fc.boolean();
  // A script needs source, and has tests of its own.
  if (setting.kind === 'choice')
    return fc.constantFrom(...Object.keys(setting.options).filter((it) => it !== 'script'));
  const numbers = fc.oneof(
    fc.constant(setting.default),
    between(setting.min, setting.usualMax ?? setting.max),
    between(setting.min, setting.max),
  );
  return setting.whole ? numbers.map(Math.round) : numbers;
}

const anySettingsOf = (group) =>
  Object.fromEntries(
    settingsOf(group)
      .filter(([, setting]) => setting.kind !== 'custom')
      .map(([key, setting]) => [key, anyValueOf(setting)]),
  );

/** Often in a corner or on a wall, and up to `beyond` past them. */
const anyPoint = ({ width, height }, beyond) => {
  const along = (side) =>
    fc.oneof(fc.constantFrom(-beyond, side + beyond), between(-beyond, side + beyond));
  return fc.record({ x: along(width), y: along(height) });
};

const anyStart = (arena) =>
  fc
    .tuple(anyPoint(arena, -18), fc.oneof(fc.constantFrom(0, 90, 180, 270), between(0, 360)))
    .map(([point, heading]) => ({ ...point, heading }));

const anyRules = fc.constantFrom('classic', 'tank-royale');

const virtualGunTypes = fc.subarray(aimingTypes, { maxLength: 4 });

const anyGun = fc.record({
  ...anySettingsOf(gunSchema),
  savedTicks: fc.constantFrom(0, 0, 0, 100),
  virtualGuns: fc.oneof(
    fc.constant([]),
    virtualGunTypes.map((types) => types.map((type) => ({ type }))),
  ),
  features: fc.dictionary(fc.constantFrom(...featureNames), between(0.1, 10), { minKeys: 1 }),
});

const anyBot = (arena, walls) =>
  fc.record({
    start: fc.option(anyStart(arena), { nil: undefined, freq: 2 }),
    movement: fc.record({
      ...anySettingsOf(movementSchema),
      waypoints: fc.array(anyPoint(arena, 30), { maxLength: 5 }),
    }),
    walls: fc.record({
      ...anySettingsOf(wallsSchema),
      margin: fc.oneof(between(18, 120), between(18, largestMargin(arena))),
      step: between(2, 90),
      ...walls,
    }),
    gun: anyGun,
    radar: fc.record(anySettingsOf(radarSchema)),
    energy: fc.oneof(fc.constant(100), between(1, 200)),
  });

const anyAction = (arena, bots, rules) =>
  fc.record({
    wait: fc.integer({ min: 0, max: 200 }),
    bot: fc.nat(bots - 1),
    change: fc.oneof(
      fc.record({ waypoints: fc.array(anyPoint(arena, 0), { minLength: 1, maxLength: 3 }) }),
      fc.record({ start: anyStart(arena) }),
      fc.record({ helm: fc.record({ mode: fc.constant('towards'), point: anyPoint(arena, 0) }) }),
      fc.record({
        helm: fc.record({
          mode: fc.constant('keys'),
          throttle: between(-1, 1),
          turn: between(-1, 1),
        }),
      }),
      fc.constant({ helm: { mode: 'off' } }),
      fc.record({ rules }),
      fc.record({ gun: anyGun }),
    ),
  });

/** A scene and a reader's actions. `walls` pins some of every bot's wall settings. */
export function anyPlay(walls = {}, actions = 10, switchesTo = anyRules) {
  // Small arenas are crowded, so bots ram each other there.
  const side = fc.oneof(
    fc.integer({ min: 400, max: 500 }),
    fc.integer({ min: 400, max: 1200 }),
    fc.integer({ min: 400, max: 5000 }),
  );
  const count = fc.oneof(fc.constant(2), fc.integer({ min: 2, max: 10 }));
  return fc.tuple(fc.record({ width: side, height: side }), count).chain(([arena, bots]) =>
    fc.record({
      scene: fc
        .record({
          rules: anyRules,
          mode: fc.constantFrom('practice', 'battle'),
          seed: fc.nat(),
          bots: fc.array(anyBot(arena, walls), { minLength: bots, maxLength: bots }),
        })
        .map((scene) => parseScene({ version: 1, arena, ...scene })),
      actions: fc.array(anyAction(arena, bots, switchesTo), {
        minLength: actions,
        maxLength: actions,
      }),
    }),
  );
}

/** It never switches to classic, where a bot that could have stopped dead rolls on. */
export const anyGuardedPlay = (actions?) =>
  anyPlay({ guard: fc.constant(true) }, actions, fc.constant('tank-royale'));

export function perform(session, { wait, bot, change }) {
  session.step(wait);
  const edit = (path, value) => session.edit(editScene(session.scene, path, value));
  // A change to this would start the battle again.
  const { savedTicks } = session.scene.bots[bot].gun;
  if (change.helm) session.steer(bot, change.helm);
  else if (change.rules) edit(['rules'], change.rules);
  else if (change.start) edit(['bots', bot, 'start'], change.start);
  else if (change.gun) edit(['bots', bot, 'gun'], { ...change.gun, savedTicks });
  else edit(['bots', bot, 'movement', 'waypoints'], change.waypoints);
}
