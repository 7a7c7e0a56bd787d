import { greatest, max, median } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { readGun } from '../../../web/engine/shot-report.ts';
import { parseScene } from '../../../web/scene/parse.ts';

/** It surfs from the start. The shield has tests of its own. */
const champion = (movement = {}, gun = {}) => ({
  movement: { type: 'surf', preset: 'champion', ...movement },
  gun: { type: 'clustering', preset: 'champion', shield: false, ...gun },
});
const surfer = { movement: { type: 'surf' }, gun: { type: 'clustering', preset: 'tuned' } };
const orbiter = { movement: { type: 'orbit' }, gun: { type: 'guess-factor' } };
const rammer = { movement: { type: 'orbit', distance: 50 }, gun: { type: 'head-on' } };
const sceneOf = (bots, rest = {}) => parseScene({ version: 1, mode: 'battle', bots, ...rest });

/** What the first bot reports on each tick that it sees an enemy. */
async function dodgesOf(bot, enemy = orbiter) {
  const session = await Session.create(sceneOf([bot, enemy]));
  const dodges = [];
  while (session.tick < 400) {
    session.step(1);
    const dodge = session.dodgeAt(session.tick, 0);
    if (dodge) dodges.push({ ...dodge, tick: session.tick });
  }
  session.dispose();
  return dodges;
}

/** What a champion with that gun reports as it aims each shot at another champion. */
async function shotsOf(gun, ticks) {
  const session = await Session.create(sceneOf([champion({}, gun), champion()]));
  const reports = [];
  while (session.tick < ticks) {
    session.step(1);
    const { gunHeat } = session.state.bots[0];
    if (gunHeat > 0 && gunHeat <= 0.1) {
      reports.push(readGun(session, session.tick, 0, (it) => it.explain()));
    }
  }
  session.dispose();
  return reports.filter(Boolean);
}

describe.each(['classic', 'tank-royale'])('under %s rules, the champion', (rules) => {
  test('beats the textbook surfer and its tuned gun', async () => {
    const { bots } = await runBattle(sceneOf([champion(), surfer], { rules }), { rounds: 8 });
    expect(bots[0].score / (bots[0].score + bots[1].score)).toBeGreaterThan(0.65);
    expect(bots[0].wallHits).toBe(0);
  });

  test('gives a rammer far fewer points when it evades it, and hits no wall', async () => {
    const source = `function tick(bot) {
      const { enemy } = bot;
      if (enemy) bot.drive(Math.atan2(enemy.y + 6 * enemy.speed * Math.sin(enemy.heading) - bot.y,
                                      enemy.x + 6 * enemy.speed * Math.cos(enemy.heading) - bot.x));
    }`;
    const chaser = {
      movement: { type: 'script', source },
      walls: { smoothing: 'none' },
      gun: { type: 'linear', firePower: 3 },
    };
    const play = async (evadeRammers) => {
      const scene = sceneOf([champion({ evadeRammers }), chaser], { rules });
      return (await runBattle(scene, { rounds: 12 })).bots;
    };
    const [[evader, outrun], [, caughtUp]] = [await play(true), await play(false)];
    expect(outrun.score).toBeLessThan(0.6 * caughtUp.score);
    expect(evader.wallHits).toBe(0);
  });

  test('hits no wall in a small, crowded arena', async () => {
    const bots = [champion(), rammer, champion({ wallProbe: 20, retreat: 3 }), rammer];
    const scene = sceneOf(bots, { rules, arena: { width: 400, height: 400 } });
    const summary = await runBattle(scene, { ticks: 3000 });
    expect(summary.bots.map(({ wallHits }) => wallHits)).toEqual([0, 0, 0, 0]);
  });

  test('plays on from a rewind as it did the first time', async () => {
    const session = await Session.create(sceneOf([champion(), champion()], { rules }));
    session.step(900);
    const { hash } = session.summary;
    session.seek(333);
    session.step(900 - 333);
    expect(session.summary.hash).toBe(hash);
    session.dispose();
  });
});

describe('a part that is switched off', () => {
  const someWave = (has) => (dodge) => dodge.waves.some(has);
  test.each([
    ['shadows', someWave(({ shadows }) => shadows.length > 0)],
    ['gunHeatWaves', someWave(({ foreseen }) => foreseen)],
    ['flattener', ({ flattening }) => flattening > 0],
    ['pathSearch', ({ pathsWeighed }) => pathsWeighed > 9],
    ['evadeRammers', ({ chased }) => chased, rammer],
  ])('is gone from its dodges: %s', async (part, shows, enemy = orbiter) => {
    expect((await dodgesOf(champion(), enemy)).some(shows)).toBe(true);
    expect((await dodgesOf(champion({ [part]: false }), enemy)).some(shows)).toBe(false);
  });

  test('exactContact: the bot is taken to cover just its width of a wave, however it moves', async () => {
    /** In units, for the next wave on each tick. Its distance is only known roughly. */
    const widths = async (bot) =>
      (await dodgesOf(bot))
        .map(({ waves }) => waves[0])
        .filter((wave) => wave?.crossing)
        .map(({ crossing, radius, speed, ticksAway }) => {
          return (crossing.to - crossing.from) * (radius + speed * ticksAway);
        });
    expect(Math.abs(median(await widths(champion({ exactContact: false }))) - 36)).toBeLessThan(3);
    expect(median(await widths(champion()))).toBeGreaterThan(42);
  });

  // What `dangerByNeighbors` does is tested on the danger model, in tests/cpp/movement.

  test('castShadows: no shot is aimed off the peak of the votes', async () => {
    const offPeak = ({ density, guessFactor }) =>
      Math.abs(greatest(density, ({ height }) => height).guessFactor - guessFactor) > 0.03;
    const byVotes = async (gun) =>
      (await shotsOf(gun, 600)).filter(({ votes }) => votes.length > 0);
    const casting = (await byVotes({})).filter(offPeak);
    expect(casting.length).toBeGreaterThan(3);
    expect(casting.every(({ forShadows }) => forShadows)).toBe(true);
    const plain = await byVotes({ castShadows: false });
    expect(plain.length).toBeGreaterThan(20);
    expect(plain.filter(offPeak)).toEqual([]);
  });

  test('antiSurfer: the main gun aims every shot, and the one with a short memory none', async () => {
    // The second gun aims only once it has taken the lead.
    const bySecond = (await shotsOf({}, 4000)).filter(({ antiSurfer }) => antiSurfer);
    expect(max(bySecond, ({ votes }) => votes.length)).toBe(60);
    expect(max(bySecond, ({ records }) => records)).toBeLessThanOrEqual(3000);
    const alone = await shotsOf({ antiSurfer: false }, 4000);
    expect(alone.filter(({ antiSurfer }) => antiSurfer)).toEqual([]);
    expect(alone.at(-1).votes).toHaveLength(250);
  });
});

test.each([
  ['textbook', surfer],
  ['champion', champion()],
])('the %s surfer holds its plan for a while, and reports the one path taken', async (_, bot) => {
  const dodges = (await dodgesOf(bot)).filter(({ paths }) => paths.length > 0);
  const held = dodges.filter(({ tick, weighedAt }) => weighedAt < tick);
  expect(held.length).toBeGreaterThan(dodges.length / 2);
  for (const { paths } of dodges) expect(paths.filter(({ taken }) => taken)).toHaveLength(1);
});
