import { beforeAll, describe, expect, test } from 'vitest';
import { featureNames } from '../../../web/scene/features.ts';
import { gunSchema } from '../../../web/scene/gun.ts';
import { movementSchema } from '../../../web/scene/movement.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { settingsOf } from '../../../web/scene/setting.ts';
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
  'the champion against itself': { ...champion, enemies: [champion] },
  'the champion in Tank Royale': { ...royale, ...champion },
  'the champion among rammers': { ...champion, enemies: [rammer, roamer, rammer] },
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

const scenes = Object.values(cases).map(({ rules, arena, enemies = [fighter], ...bot }, seed) =>
  parseScene({ version: 1, mode: 'battle', seed, rules, arena, bots: [bot, ...enemies] }),
);

test('every built-in movement and gun is among the cases', () => {
  for (const [part, schema] of Object.entries({ movement: movementSchema, gun: gunSchema })) {
    const { options } = Object.fromEntries(settingsOf(schema)).type;
    const tried = new Set([...scenes.map(({ bots }) => bots[0][part].type), 'script']);
    expect(tried).toEqual(new Set(Object.keys(options)));
  }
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
});
