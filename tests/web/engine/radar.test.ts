import { describe, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { parseTraceScript } from '../../../web/scene/trace-script.ts';
import { recordTrace, replayTrace } from '../traces.ts';

const at = (x, y, rest = {}) => ({ start: { x, y }, ...rest });
const roamer = { movement: { type: 'random' } };

describe.each(['classic', 'tank-royale'])('under %s rules', (rules) => {
  const sceneOf = (bots, rest = {}) => parseScene({ version: 1, rules, bots, ...rest });

  /** What `read` makes of the first bot on each tick, once the opening sweep is over. */
  async function watch(scene, ticks, read) {
    const session = await Session.create(scene);
    session.step(20);
    const readings = Array.from({ length: ticks }, () => {
      session.step();
      return read(session.frame.bots[0], session.tick);
    });
    session.dispose();
    return readings;
  }

  const oldestScan = ({ radar }, tick) => Math.max(...radar.contacts.map((it) => tick - it.tick));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const duel = (type) =>
    sceneOf([{ movement: { type: 'orbit' }, gun: { type: 'linear' }, radar: { type } }, roamer]);

  test('a lock never slips in a duel, and a narrow beam does', async () => {
    expect(Math.max(...(await watch(duel('lock'), 2000, oldestScan)))).toBe(0);
    const narrow = await watch(duel('narrow'), 2000, oldestScan);
    const lost = mean(narrow.map((age) => Number(age > 0)));
    expect(lost).toBeGreaterThan(0.05);
    expect(lost).toBeLessThan(0.6);
  });

  test('a spinning radar sweeps 45° a tick, and sees each enemy once in 8 ticks', async () => {
    const scene = sceneOf([at(400, 300, { radar: { type: 'spin' } }), at(700, 420), at(200, 50)]);
    expect(Math.max(...(await watch(scene, 100, oldestScan)))).toBe(7);
    const [sweep] = await watch(scene, 1, ({ radar }) => radar.sweep);
    expect(sweep).toBeCloseTo(Math.PI / 4);
  });

  test('from a corner, seeking the longest unseen keeps the worst scan fresher', async () => {
    const ages = (type) =>
      watch(sceneOf([at(20, 20, { radar: { type } }), ...Array(4).fill(roamer)]), 500, oldestScan);
    expect(mean(await ages('oldest'))).toBeLessThan(mean(await ages('spin')) / 2);
  });

  test('a gun-heat lock lets a spinning radar fire as often as its gun cools', async () => {
    const shots = async (radar) => {
      const bots = [at(400, 300, { radar, gun: { type: 'head-on', firePower: 0.5 } }), roamer];
      return (await runBattle(sceneOf(bots), { ticks: 2000 })).bots[0].shots;
    };
    const locked = await shots({ type: 'lock' });
    expect(await shots({ type: 'spin' })).toBeLessThan(0.85 * locked);
    expect(await shots({ type: 'spin', gunHeatLock: true })).toBeGreaterThan(0.95 * locked);
  });

  test('a script turns the radar, and on a tick with no order the setting does', async () => {
    const sweeps = (code) => {
      const movement = { type: 'script', source: `function tick(bot) { ${code} }` };
      const scene = sceneOf([{ movement, radar: { type: 'spin' } }, roamer]);
      return watch(scene, 2, ({ radar }) => Math.round((radar.sweep * 180) / Math.PI));
    };
    expect(await sweeps('bot.turnRadar(-Infinity)')).toEqual([-45, -45]);
    expect(await sweeps('if (bot.tick % 2) bot.turnRadar(Math.PI / 18)')).toEqual([45, 10]);
  });

  test('a script can hold a lock from the radar’s heading', async () => {
    const source = `function tick(bot) {
      if (!bot.enemy) return bot.turnRadar(Infinity);
      const turn = Math.atan2(bot.enemy.y - bot.y, bot.enemy.x - bot.x) - bot.radarHeading;
      bot.turnRadar(2 * Math.atan2(Math.sin(turn), Math.cos(turn)));
    }`;
    const scene = sceneOf([{ gun: { type: 'script', source }, radar: { type: 'spin' } }, roamer]);
    expect(mean(await watch(scene, 300, oldestScan))).toBeLessThan(0.5);
  });

  test('the weakest enemy is the target only while it is not much further off', async () => {
    const target = async (choice, x) => {
      const chooser = at(100, 300, { radar: { type: 'spin', target: choice } });
      const scene = sceneOf([chooser, at(100, 500), at(x, 300, { energy: 10 })], {
        mode: 'battle',
      });
      return (await watch(scene, 1, (bot) => bot.target))[0];
    };
    expect(await target('nearest', 400)).toBe(1);
    expect(await target('weakest', 400)).toBe(2);
    expect(await target('weakest', 700)).toBe(1);
  });

  test.each(['lock', 'oldest'])('minimum risk outscores five random bots: %s', async (type) => {
    const armed = { gun: { type: 'linear' }, radar: { type } };
    const bots = ['minimum-risk', ...Array(5).fill('random')].map((movement) => ({
      ...armed,
      movement: { type: movement },
    }));
    const summary = await runBattle(sceneOf(bots, { mode: 'battle' }), { rounds: 40 });
    const scores = summary.bots.map(({ score }) => score);
    expect(scores[0] / mean(scores)).toBeGreaterThan(1.5);
  });

  test.each(['anti-gravity', 'minimum-risk'])('%s’s field follows a paused drag', async (type) => {
    const session = await Session.create(
      sceneOf([at(400, 300, { movement: { type } }), at(100, 100)]),
    );
    session.step(10);
    const dangerAt = (x, y) => {
      const { danger, columns } = session.frame.bots[0].field;
      return danger[(y / 20) * columns + x / 20];
    };
    expect(dangerAt(100, 100)).toBeGreaterThan(2 * dangerAt(700, 500));
    session.edit(editScene(session.scene, ['bots', 1, 'start'], { x: 700, y: 500 }));
    expect(dangerAt(700, 500)).toBeGreaterThan(2 * dangerAt(100, 100));
    session.dispose();
  });

  test('start energy and cooling take effect, and a trace keeps both', async () => {
    const bots = [at(200, 300, { energy: 150, gun: { type: 'head-on' } }), at(600, 300)];
    const shots = async (gunCoolingRate) =>
      (await runBattle(sceneOf(bots, { gunCoolingRate }), { ticks: 1000 })).bots[0].shots;
    expect(await shots(0.35)).toBeGreaterThan(2.5 * (await shots(0.1)));

    const ours = await recordTrace(sceneOf(bots, { gunCoolingRate: 0.35, mode: 'battle' }), 60);
    const replayed = await replayTrace(parseTraceScript(JSON.parse(JSON.stringify(ours))), 60);
    expect(ours.ticks[0].bots[0].energy).toBe(150);
    expect(replayed.ticks.at(-1).bots[0].energy).toBe(ours.ticks.at(-1).bots[0].energy);
  });

  test('the categories of a score add up to it', async () => {
    const fighter = { ...roamer, gun: { type: 'linear' } };
    const session = await Session.create(sceneOf(Array(3).fill(fighter), { mode: 'battle' }));
    session.step(4000);
    expect(session.frame.round).toBeGreaterThan(0);
    for (const { tally } of session.frame.bots) {
      expect(6 * mean(Object.values(tally.points))).toBeCloseTo(tally.score);
    }
    session.dispose();
  });
});
