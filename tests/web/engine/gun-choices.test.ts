import { expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { readGun } from '../../../web/engine/shot-report.ts';
import { nameOfOwn } from '../../../web/panels/shot/virtual-gun-chart.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const circler = { start: { x: 600, y: 300 }, movement: { type: 'circle' } };
const lapper = { movement: { type: 'perimeter' } };
const sceneOf = (gun, enemy) =>
  parseScene({ version: 1, bots: [{ start: { x: 250, y: 300 }, gun }, enemy] });

async function hitRate(gun, enemy, ticks) {
  const [{ hits, shots }] = (await runBattle(sceneOf(gun, enemy), { ticks })).bots;
  return hits / shots;
}

async function inspect(scene, ticks, read) {
  const session = await Session.create(scene);
  session.step(ticks);
  const result = readGun(session, session.tick, 0, read);
  session.dispose();
  return result;
}

test('firing the best virtual gun hits as that gun would, and each keeps its own score', async () => {
  const gun = { type: 'head-on', virtualGuns: [{ type: 'linear' }, { type: 'circular' }] };
  const best = { ...gun, fireBest: true };
  const circular = await hitRate({ type: 'circular' }, circler, 3000);
  expect(await hitRate(gun, circler, 3000)).toBeLessThan(circular / 2);
  expect(await hitRate(best, circler, 3000)).toBeGreaterThan(0.9 * circular);

  const [report, [own, , chosen]] = await inspect(sceneOf(best, circler), 3000, (it) => [
    it.explain(),
    it.scores(),
  ]);
  expect(report).toMatchObject({ virtualGun: 1, method: 'circular' });
  expect(own.hits).toBeLessThan(chosen.hits / 2);
});

test('the bot’s own gun is scored as a virtual gun of its kind is, and is named by its kind', async () => {
  const scene = sceneOf({ type: 'head-on', virtualGuns: [{ type: 'head-on' }] }, circler);
  const [own, twin] = await inspect(scene, 1500, (gun) => gun.scores());
  expect(own.hits).toBeGreaterThan(0);
  expect(own).toEqual(twin);
  expect(nameOfOwn(scene.bots[0].gun)).toBe('Head-on (its own)');
});

test('each further segment leaves fewer waves to aim by, and none leaves them all', async () => {
  const enemy = { movement: { type: 'random' } };
  const report = (segments) =>
    inspect(sceneOf({ type: 'guess-factor', segments }, enemy), 3000, (gun) => gun.explain());
  const [none, distance, velocity, both, all] = await Promise.all(
    ['none', 'distance', 'velocity', 'distance-velocity', 'all'].map(report),
  );
  expect(none.examined).toBe(none.records);
  expect(Math.max(distance.examined, velocity.examined)).toBeLessThan(none.examined);
  expect(both.examined).toBeLessThan(Math.min(distance.examined, velocity.examined));
  expect(all.examined).toBeLessThan(both.examined);
});

test('segments pay against an enemy whose future hangs on its present', async () => {
  const rate = (segments) => hitRate({ type: 'guess-factor', segments }, lapper, 8000);
  expect(await rate('all')).toBeGreaterThan(1.2 * (await rate('none')));
});

test.each(['guess-factor', 'clustering'])('a saved log gives %s a head start', async (type) => {
  const cold = await hitRate({ type }, lapper, 400);
  expect(await hitRate({ type, savedTicks: 3000 }, lapper, 400)).toBeGreaterThan(cold + 0.15);
});

test('saved records date from before tick 0, and outlast a rewind and a branch', async () => {
  const scene = sceneOf({ type: 'clustering', preset: 'tuned', savedTicks: 1000 }, lapper);
  const session = await Session.create(scene);
  const report = () => readGun(session, session.tick, 0, (gun) => gun.explain());
  session.step(10);
  const first = report();
  expect(first.records).toBeGreaterThan(900);
  expect(Math.max(...first.votes.map(({ tick }) => tick))).toBeLessThan(0);

  session.seek(600);
  session.seek(12);
  session.edit(editScene(scene, ['bots', 1, 'movement', 'maxSpeed'], 3));
  session.seek(600);
  session.seek(10);
  expect(report().votes).toEqual(first.votes);

  session.edit(editScene(scene, ['bots', 0, 'gun', 'savedTicks'], 0));
  expect(session.tick).toBe(0);
  session.dispose();
});

test('nothing is saved of a scripted enemy, which the earlier battle could not run', async () => {
  const enemy = { movement: { type: 'script', source: 'function tick(bot) { bot.drive(0); }' } };
  const scene = sceneOf({ type: 'clustering', savedTicks: 1000 }, enemy);
  expect((await inspect(scene, 10, (gun) => gun.explain())).records).toBe(0);
});
