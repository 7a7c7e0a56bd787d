import { describe, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const champion = (movement = {}, gun = {}) => ({
  movement: { type: 'surf', preset: 'champion', ...movement },
  gun: { type: 'clustering', preset: 'champion', ...gun },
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

describe.each(['classic', 'tank-royale'])('under %s rules, the champion', (rules) => {
  test('beats the textbook surfer and its tuned gun', async () => {
    const { bots } = await runBattle(sceneOf([champion(), surfer], { rules }), { rounds: 8 });
    expect(bots[0].score / (bots[0].score + bots[1].score)).toBeGreaterThan(0.65);
    expect(bots[0].wallHits).toBe(0);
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

  test.each([
    ['exactContact', champion({ exactContact: false }), 600],
    ['dangerByNeighbors', champion({ dangerByNeighbors: false }), 600],
    ['castShadows', champion({}, { castShadows: false }), 600],
    // The second gun aims only once it has taken the lead.
    ['antiSurfer', champion({}, { antiSurfer: false }), 4000],
  ])('changes the battle: %s', async (_, bot, ticks) => {
    const hashOf = async (first) => (await runBattle(sceneOf([first, champion()]), { ticks })).hash;
    expect(await hashOf(bot)).not.toBe(await hashOf(champion()));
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
