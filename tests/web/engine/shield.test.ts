// The champion's bullet shield, against guns that are written to aim in each way.
import { expect, test } from 'vitest';
import { runBattle, withBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const champion = (gun = {}) => ({
  start: { x: 400, y: 300, heading: 0 },
  movement: { type: 'surf', preset: 'champion' },
  gun: { type: 'clustering', preset: 'champion', ...gun },
});
const orbiter = (gun) => ({
  start: { x: 100, y: 300, heading: 0 },
  movement: { type: 'orbit', distance: 300 },
  gun,
});
const duel = (enemy, rest = {}, own = champion()) =>
  parseScene({ version: 1, mode: 'battle', seed: 3, bots: [own, enemy], ...rest });

/** How many ticks of each round the champion spends driving. */
const drivingTicks = (scene, rounds) =>
  withBattle(scene, (battle) =>
    Array.from({ length: rounds }, () => {
      let ticks = 0;
      do {
        battle.step(1);
        if (Math.abs(battle.core.senses(0).self.motion.speed) > 1) ticks++;
      } while (!battle.core.roundEnded());
      return ticks;
    }),
  );

/** A gun that aims at its enemy from `from`, and then `off` radians to one side. */
const scripted = (from, off = '0') => ({
  type: 'script',
  source: `let before;
    function tick(bot) {
      const { enemy, next, x, y } = bot;
      const from = ${from};
      before = { x, y };
      if (enemy && from) bot.aim(Math.atan2(enemy.y - from.y, enemy.x - from.x) + ${off}, 2);
    }`,
});

test.each([
  ['where it will be', { type: 'head-on' }],
  ['where it is', scripted('bot')],
  ['where it was', scripted('before')],
])('a gun that aims from %s hits the shield once at most', async (_, gun) => {
  const { bots } = await runBattle(duel(orbiter(gun)), { rounds: 3 });
  expect(bots[1].shots).toBeGreaterThan(60);
  expect(bots[1].hits).toBeLessThanOrEqual(1);
  expect(bots[0].wins).toBe(3);
  expect(bots[0].meanSpeed).toBeLessThan(0.5);
});

test('a shield that has worked well stays, and learns a gun that begins to aim to one side', async () => {
  const { bots } = await runBattle(duel(orbiter(scripted('bot', '(bot.tick > 600 ? 0.02 : 0)'))), {
    rounds: 3,
  });
  expect(bots[1].hits).toBeLessThanOrEqual(3);
  expect(bots[0].meanSpeed).toBeLessThan(0.5);
});

test('a bullet that comes exactly at its centre is stopped from a small step aside', async () => {
  const post = { start: { x: 150, y: 300, heading: 0 }, gun: { type: 'head-on' } };
  const own = { ...champion(), start: { x: 600, y: 300, heading: 0 } };
  const { bots } = await runBattle(duel(post, {}, own), { rounds: 1 });
  expect(bots[1]).toMatchObject({ shots: 50, hits: 0 });
  expect(bots[0].meanSpeed).toBeGreaterThan(0);
  expect(bots[0].meanSpeed).toBeLessThan(0.05);
});

test('it stops the shots that an enemy fires as it hits a wall', async () => {
  const crasher = {
    movement: { type: 'goto', arrival: 'flow', waypoints: [{ x: -200, y: 300 }] },
    start: { x: 18 + 28 + 8 * 23.5, y: 300, heading: 270 },
    walls: { avoidance: 'none', smoothing: 'none', guard: false },
    gun: { type: 'head-on' },
  };
  const own = { ...champion(), start: { x: 600, y: 300, heading: 0 } };
  const { bots } = await runBattle(duel(crasher, {}, own), { ticks: 120 });
  expect(bots[1].wallHits).toBeGreaterThan(0);
  expect(bots[1].shots).toBeGreaterThan(5);
  expect(bots[1].hits).toBe(0);
});

test('against a gun that adds a random angle, it gives up in the first round and surfs', async () => {
  const scene = duel(orbiter(scripted('bot', '(Math.random() - 0.5) * 0.05')));
  const { bots } = await runBattle(scene, { rounds: 3 });
  expect(bots[1].hits).toBeLessThanOrEqual(3);
  expect(Math.min(...(await drivingTicks(scene, 3)))).toBeGreaterThan(100);
});

test('it leaves the round to the surfer before a rammer arrives', async () => {
  const rammer = { movement: { type: 'orbit', distance: 50 } };
  expect((await drivingTicks(duel(rammer), 1))[0]).toBeGreaterThan(20);
});

test.each([
  ['when it is switched off', {}, champion({ shield: false })],
  ['under Tank Royale’s rules', { rules: 'tank-royale' }, champion()],
])('it surfs from the start %s', async (_, rest, own) => {
  const { bots } = await runBattle(duel(orbiter({ type: 'head-on' }), rest, own), { ticks: 100 });
  expect(bots[0].meanSpeed).toBeGreaterThan(3);
});
