import { beforeAll, describe, expect, test } from 'vitest';
import { constantsOf } from '../../../web/export/constants.ts';
import { featureNames } from '../../../web/scene/features.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { hasEffect } from '../../../web/scene/setting.ts';
import { scratchFile } from '../command.ts';
import { buildBots, compareOrders } from './parity.ts';
import { corners, hasJava } from './programs.ts';

const ticks = 4000;
const everyFeature = Object.fromEntries(featureNames.map((name, index) => [name, 1 + index / 4]));
const clustering = (settings) => ({ type: 'clustering', ...settings });
const fighter = { movement: { type: 'orbit', distance: 250 }, gun: clustering() };
const roamer = { movement: { type: 'random' }, gun: { type: 'linear', firePower: 1 } };
const royale = { rules: 'tank-royale' };
const champion = {
  movement: { type: 'surf', preset: 'champion' },
  gun: clustering({ preset: 'champion' }),
};
const rammer = { movement: { type: 'orbit', distance: 50 }, gun: { type: 'head-on' } };
const chaser = { ...rammer, gun: { type: 'circular', firePower: 3 } };
const melee = { enemies: [roamer, fighter, roamer], arena: { width: 600, height: 500 } };

/** Each is the bot under test, and what else differs from a classic duel with `fighter`. */
const cases = {
  'a still bot with a GuessFactor gun': { gun: { type: 'guess-factor', cap: 700 } },
  'a lap with only the guard to save it': {
    movement: { type: 'goto', waypoints: corners, arrival: 'flow' },
    walls: { avoidance: 'none', smoothing: 'none' },
    gun: { type: 'linear', firePower: 3 },
  },
  'a route of stops, in Tank Royale': {
    ...royale,
    movement: { type: 'goto', waypoints: corners, reverse: false, maxSpeed: 6.5 },
    walls: { avoidance: 'project', direction: 'counterclockwise', margin: 70 },
    gun: { type: 'circular' },
  },
  'random destinations in a melee': {
    ...melee,
    movement: { type: 'random' },
    walls: { avoidance: 'reroll', smoothing: 'stepwise', direction: 'away-from-enemy' },
    gun: clustering({ preset: 'tuned' }),
  },
  'an orbit with the textbook’s walls': {
    movement: { type: 'orbit' },
    walls: {
      smoothing: 'stepwise',
      margin: 100,
      lookahead: 30,
      direction: 'clockwise',
      guard: false,
    },
    gun: clustering({
      features: everyFeature,
      vote: 'span',
      escapeAngle: 'precise',
      kernel: 'cubic',
    }),
  },
  'an orbit in a Tank Royale melee': {
    ...royale,
    ...melee,
    movement: { type: 'orbit', distance: 150 },
    walls: { direction: 'orbit' },
    gun: clustering({
      features: everyFeature,
      normalize: false,
      weighting: 'equal',
      fallback: 'linear',
    }),
  },
  'stop and go': {
    movement: { type: 'stop-and-go' },
    gun: clustering({
      halfLife: 300,
      cap: 500,
      kernel: 'triangle',
      fallback: 'head-on',
      search: 'scan',
    }),
  },
  oscillating: {
    movement: { type: 'oscillate', stride: 250 },
    gun: clustering({ waves: 'real-shots', minRecords: 10, kShare: 0.2, kernel: 'box' }),
  },
  circling: { movement: { type: 'circle', turnRate: -5 }, gun: { type: 'head-on' } },
  'the perimeter of a crowded arena': { ...melee, movement: { type: 'perimeter' } },
  'a surfer with the tuned gun': {
    movement: { type: 'surf' },
    gun: clustering({ preset: 'tuned' }),
  },
  'a surfer with virtual guns, in Tank Royale': {
    ...royale,
    movement: { type: 'surf', flattener: false },
    gun: clustering({ preset: 'tuned', cap: 300, virtualGuns: [{ type: 'head-on' }, { k: 5 }] }),
  },
  'anti-gravity with a spinning radar': {
    ...melee,
    movement: { type: 'anti-gravity', wallPush: 0.5 },
    radar: { type: 'spin', gunHeatLock: true, target: 'weakest' },
    gun: { type: 'guess-factor', segments: 'distance' },
  },
  'minimum risk with the longest unseen, in Tank Royale': {
    ...royale,
    ...melee,
    movement: { type: 'minimum-risk' },
    radar: { type: 'oldest', gunHeatLock: true },
    gun: { type: 'guess-factor', segments: 'distance-velocity' },
  },
  'stop and go with a narrow beam, and guns that cool fast': {
    gunCoolingRate: 0.25,
    movement: { type: 'stop-and-go' },
    radar: { type: 'narrow' },
    gun: { type: 'guess-factor', segments: 'velocity', virtualGuns: [{ type: 'linear' }] },
  },
  'a head-on orbiter with a spinning radar, in a Tank Royale melee': {
    ...royale,
    ...melee,
    movement: { type: 'orbit' },
    radar: { type: 'spin', gunHeatLock: true },
    gun: { type: 'head-on', firePower: 3 },
  },
  'an orbiter with no smoothing, whose gun would cast shadows': {
    movement: { type: 'orbit' },
    walls: { smoothing: 'none' },
    gun: clustering({ castShadows: true, antiSurfer: true }),
  },
  'firing the best virtual gun': {
    movement: { type: 'random' },
    gun: {
      type: 'head-on',
      fireBest: true,
      virtualGuns: [{ type: 'guess-factor', segments: 'none' }, { type: 'circular' }, { k: 9 }],
    },
  },
  'a bot that its own margin pins, in Tank Royale': {
    ...royale,
    movement: { type: 'perimeter' },
    walls: { margin: 18 },
    radar: { type: 'spin' },
  },
  'a swing that the walls pin': {
    start: { x: 18, y: 300, heading: 0 },
    movement: { type: 'oscillate' },
    walls: { avoidance: 'none', margin: 18 },
    enemies: [{}],
  },
  'the champion against itself': { ...champion, enemies: [champion] },
  'the champion behind its shield': {
    ...champion,
    enemies: [
      {
        movement: { type: 'random' },
        walls: { avoidance: 'none', smoothing: 'none', guard: false },
        gun: { type: 'linear' },
      },
    ],
  },
  'the champion in Tank Royale': { ...royale, ...champion },
  'the champion among rammers': { ...champion, enemies: [rammer, roamer, rammer] },
  'the champion in a melee, and in the duels that end it': {
    ...champion,
    arena: melee.arena,
    enemies: [roamer, fighter, roamer, { ...fighter, gun: { type: 'circular' } }],
  },
  'the champion in a Tank Royale melee': { ...royale, ...melee, ...champion },
  'the champion chased by a rammer': { ...champion, enemies: [chaser] },
  'the champion chased in Tank Royale': { ...royale, ...champion, enemies: [chaser] },
  'the champion with its parts switched off': {
    movement: {
      ...champion.movement,
      flattener: false,
      exactContact: false,
      dangerByNeighbors: false,
      shadows: false,
      pathSearch: false,
      gunHeatWaves: false,
      evadeRammers: false,
    },
    gun: { type: 'circular', power: 'by-distance' },
  },
};

const scenes = Object.values(cases).map((settings, seed) => {
  const { rules, arena, gunCoolingRate, enemies = [fighter], ...bot } = settings;
  const bots = [bot, ...enemies];
  return parseScene({ version: 1, mode: 'battle', seed, rules, arena, gunCoolingRate, bots });
});

test('every option of every choice, and each side of every switch, is among the cases', () => {
  const bots = scenes.flatMap(({ bots: [bot] }) => [
    bot,
    ...bot.gun.virtualGuns.map((gun) => ({ ...bot, gun })),
  ]);
  const settings = bots.flatMap((bot) =>
    constantsOf(bot).filter(({ group, setting }) => hasEffect(setting, bot[group])),
  );
  const tried = new Set(settings.map(({ group, key, value }) => `${group}.${key} ${value}`));
  const missing = constantsOf(bots[0]).flatMap(({ group, key, setting }) => {
    const values = setting.kind === 'switch' ? [true, false] : Object.keys(setting.options ?? {});
    return values.map((value) => `${group}.${key} ${value}`).filter((it) => !tried.has(it));
  });
  expect(missing).toEqual(['movement.movement script', 'gun.gun script']);
});

describe.skipIf(!hasJava)('fed the same observations, the Java gives the core’s orders', () => {
  const folder = scratchFile('parity');
  beforeAll(() => buildBots(folder, scenes), 240_000);

  test.each(Object.keys(cases).map((name, index) => [name, index]))('%s', async (_, index) => {
    const result = await compareOrders(folder, scenes, index, ticks);
    expect(result.differences.slice(0, 2)).toEqual([]);
    expect(result.ticks).toBeGreaterThan(ticks / 4);
    expect(result.shots > 30).toBe(scenes[index].bots[0].gun.type !== 'none');
  });

  test('told of no deaths, the radar that seeks the longest unseen soon forgets the dead', async () => {
    const index = scenes.findIndex(({ bots }) => bots[0].radar.type === 'oldest');
    const result = await compareOrders(folder, scenes, index, ticks, { silentDeaths: true });
    const radarTurns = result.differences.filter(({ core, java }) => core[3] * java[3] < 0);
    expect(radarTurns.length).toBeGreaterThan(0);
    expect(radarTurns.length).toBeLessThan(result.ticks / 50);
  });
});
