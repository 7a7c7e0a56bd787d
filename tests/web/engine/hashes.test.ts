// A battle's hash covers every bit of every tick, so these show that a change left behaviour alone.
// When one is meant to change, run this file with `--update`, and say why in the commit.
import { expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { presets } from '../../../web/scene/presets.ts';

const bothRules = ['classic', 'tank-royale'];
const waypoints = [
  { x: 20, y: 20 },
  { x: 700, y: 150 },
  { x: 790, y: 590 },
];

const movements = [
  'still',
  'goto',
  'random',
  'orbit',
  'stop-and-go',
  'oscillate',
  'circle',
  'perimeter',
  'surf',
];
const guns = {
  'head-on': { type: 'head-on' },
  linear: { type: 'linear' },
  circular: { type: 'circular' },
  'guess-factor': { type: 'guess-factor' },
  clustering: { type: 'clustering' },
  tuned: { type: 'clustering', preset: 'tuned' },
};
const walls = {
  none: { avoidance: 'none', smoothing: 'none', guard: false },
  stepwise: { avoidance: 'reroll', smoothing: 'stepwise', direction: 'nearest' },
  clockwise: { avoidance: 'project', smoothing: 'stepwise', direction: 'clockwise' },
  away: { margin: 60, direction: 'away-from-enemy' },
  orbit: { margin: 20, lookahead: 160, direction: 'orbit' },
};

const bot = (type, gun = guns['head-on'], walls = {}) => ({
  movement: { type, waypoints, arrival: 'flow' },
  gun,
  walls,
});

const lineUps = Object.fromEntries([
  ...movements.map((type) => [`movement ${type}`, [bot(type), bot('random', guns.linear)]]),
  ...Object.entries(guns).map(([name, gun]) => [`gun ${name}`, [bot('orbit', gun), bot('surf')]]),
  ...Object.entries(walls).map(([name, settings]) => [
    `walls ${name}`,
    [bot('orbit', guns.linear, settings), bot('random', guns.linear, settings)],
  ]),
  ...['spin', 'narrow', 'oldest'].map((type) => [
    `radar ${type}`,
    ['anti-gravity', 'minimum-risk', 'orbit'].map((it) => ({ ...bot(it), radar: { type } })),
  ]),
  ['melee', movements.map((type) => bot(type, guns.clustering))],
]);

async function hashesOf(scenes) {
  let lines = '';
  for (const [name, scene] of scenes) {
    const { hash } = await runBattle(parseScene(scene), { ticks: 3000 });
    lines += `${hash} ${name}\n`;
  }
  return lines;
}

test('every preset plays as it did', async () => {
  const hashes = await hashesOf(presets.map(({ name, scene }) => [name, scene]));
  await expect(hashes).toMatchFileSnapshot('../../fixtures/hashes/presets.txt');
});

test.each(bothRules)('each movement, gun and wall setting plays as it did: %s', async (rules) => {
  const scenes = Object.entries(lineUps).map(([name, bots]) => [
    name,
    { version: 1, rules, mode: 'battle', bots },
  ]);
  await expect(await hashesOf(scenes)).toMatchFileSnapshot(`../../fixtures/hashes/${rules}.txt`);
});
