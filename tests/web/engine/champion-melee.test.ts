import { max, mean, sum } from 'd3-array';
import { describe, expect, onTestFinished, test } from 'vitest';
import { distance } from '../../../web/arena/geometry.ts';
import { withPlace } from '../../../web/arena/input/scene-edits.ts';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { readGun } from '../../../web/engine/shot-report.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { bulletOn } from '../../../web/state/explained-dodge.ts';

const champion = {
  movement: { type: 'surf', preset: 'champion' },
  gun: { type: 'clustering', preset: 'champion' },
};
const rival = (gun, movement = 'minimum-risk') => ({
  movement: { type: movement },
  gun: { type: gun },
  radar: { type: 'oldest' },
});
const at = (x, y, rest = {}) => ({ start: { x, y, heading: 0 }, ...rest });
const arena = { width: 1000, height: 1000 };
const sceneOf = (bots, rest = {}) =>
  parseScene({ version: 1, mode: 'battle', arena, bots, ...rest });
const crowd = [champion, ...['head-on', 'linear', 'circular', 'linear'].map((gun) => rival(gun))];

async function sessionOf(bots, rest = {}) {
  const session = await Session.create(sceneOf(bots, rest));
  onTestFinished(() => session.dispose());
  return session;
}

const enemiesAlive = ({ state }) => state.bots.slice(1).filter(({ alive }) => alive).length;
const meleeShot = (session) => readGun(session, session.tick, 0, (gun) => gun.melee());

describe.each(['classic', 'tank-royale'])('under %s rules, the champion', (rules) => {
  test('takes far more than an even share from minimum-risk bots, and hits no wall', async () => {
    const { bots } = await runBattle(sceneOf(crowd, { rules }), { rounds: 5 });
    expect(bots[0].score / mean(bots, ({ score }) => score)).toBeGreaterThan(1.5);
    expect(bots[0].wallHits).toBe(0);
  });

  test('fights among 40 bots', async () => {
    const bots = [champion, ...Array(39).fill(rival('head-on', 'random'))];
    const scene = sceneOf(bots, { rules, arena: { width: 2000, height: 2000 } });
    const [own] = (await runBattle(scene, { ticks: 400 })).bots;
    expect([own.hits > 3, own.wallHits]).toEqual([true, 0]);
  });

  test('after a rewind and an edit, plays as if the dropped future had never been', async () => {
    const [rewound, direct] = [
      await sessionOf(crowd, { rules }),
      await sessionOf(crowd, { rules }),
    ];
    rewound.step(600);
    for (const session of [rewound, direct]) {
      session.seek(233);
      session.edit(editScene(session.scene, ['bots', 1, 'movement', 'type'], 'orbit'));
      session.step(400);
    }
    expect(rewound.summary.hash).toBe(direct.summary.hash);
  });
});

test('its lock looks at every enemy in turn, until one is left', async () => {
  const session = await sessionOf([champion, at(500, 300, { energy: 20 }), at(200, 800)]);
  const oldestScan = () =>
    max(session.frame.bots[0].radar.contacts, ({ tick }) => session.tick - tick);
  const agesOver = (ticks) =>
    Array.from({ length: ticks }, () => {
      session.step();
      return oldestScan();
    });
  session.step(10);
  expect(max(agesOver(20))).toBeGreaterThan(0);
  expect(max(agesOver(10))).toBeLessThanOrEqual(8);
  while (enemiesAlive(session) > 1 && session.tick < 1000) session.step();
  session.step(10);
  expect(max(agesOver(20))).toBe(0);
});

test('most of the shots that it expects are real, and of about that power', async () => {
  const session = await sessionOf(crowd);
  const real = [];
  for (; session.tick < 600; session.step(10)) {
    const report = session.dodgeAt(session.tick, 0);
    for (const wave of report?.melee ? report.waves : []) {
      const bullet = bulletOn(wave, report, session.frame);
      real.push(Math.abs(bullet?.power - wave.power) < 0.01 ? 1 : 0);
    }
  }
  expect(real.length).toBeGreaterThan(50);
  expect(mean(real)).toBeGreaterThan(0.7);
});

test('it dodges two head-on guns that have no other target near', async () => {
  const gunner = (x) => at(x, 300, { gun: { type: 'head-on' }, radar: { type: 'oldest' } });
  const bots = [at(400, 300, { movement: champion.movement }), gunner(20), gunner(780)];
  const scene = sceneOf(bots, { mode: 'practice', arena: { width: 800, height: 600 } });
  const [, ...gunners] = (await runBattle(scene, { ticks: 1500 })).bots;
  expect(sum(gunners, ({ shots }) => shots)).toBeGreaterThan(150);
  expect(sum(gunners, ({ hits }) => hits)).toBeLessThan(8);
});

test('its gun learns two circling enemies from a sweeping radar, and keeps no duel records', async () => {
  const circler = (x, turnRate) => at(x, 500, { movement: { type: 'circle', turnRate } });
  const bots = [at(500, 500, { gun: champion.gun }), circler(200, 5), circler(800, -4)];
  const session = await sessionOf(bots, { mode: 'practice' });
  session.step(1000);
  const { hits, shots } = session.summary.bots[0];
  expect(hits / shots).toBeGreaterThan(0.7);
  expect(new Set(meleeShot(session).guesses.map(({ enemy }) => enemy)).size).toBe(2);
  const records = readGun(session, session.tick, 0, (gun) => [gun.records(1), gun.records(2)]);
  expect(records.map(({ end }) => end)).toEqual([0, 0]);
});

test('its gun prefers a line with two enemies on it', async () => {
  // Each is as likely to be hit, and the lone one is the nearest.
  const bots = [at(500, 500, { gun: champion.gun }), at(500, 250), at(780, 500), at(900, 500)];
  const session = await sessionOf(bots);
  session.step(20);
  expect(meleeShot(session).heading).toBeCloseTo(0);
});

test('what it has learned of one enemy’s gun is kept for that enemy alone', async () => {
  const learner = { ...rival('clustering', 'orbit'), energy: 60 };
  const session = await sessionOf([champion, learner, learner], {
    arena: { width: 800, height: 600 },
  });
  /** How far it believed that each enemy's gun learns, as each duel began and ended. */
  const duels = [];
  for (; duels.length < 6 && session.tick < 20_000; session.step(10)) {
    const report = enemiesAlive(session) === 1 && session.dodgeAt(session.tick, 0);
    if (!report) continue;
    const { enemy, flattening } = report;
    const { round } = session.state;
    if (duels.at(-1)?.round !== round) duels.push({ round, enemy, began: flattening });
    duels.at(-1).ended = flattening;
  }
  const [first, second] = [1, 2].map((bot) => duels.filter(({ enemy }) => enemy === bot));
  expect(first[0].began).toBe(second[0].began);
  const [once, again] = first.length > 1 ? first : second;
  expect(once.ended).not.toBeCloseTo(once.began, 2);
  expect(again.began).toBeCloseTo(once.ended, 2);
});

test('while paused, it steers clear of an enemy that is dragged onto its way', async () => {
  const session = await sessionOf([at(500, 500, champion), at(100, 100), at(900, 100)]);
  session.step(12);
  const destination = () => session.frame.bots[0].steering.destination;
  const position = destination();
  session.edit(withPlace(session.scene, 1, { position, heading: 0 }));
  expect(distance(destination(), position)).toBeGreaterThan(80);
});
