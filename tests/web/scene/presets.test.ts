import { expect, test } from 'vitest';
import { overlays } from '../../../web/arena/overlays/index.ts';
import { runBattle } from '../../../web/engine/battle.ts';
import { recentHitRates } from '../../../web/engine/recent-hit-rate.ts';
import { Session } from '../../../web/engine/session.ts';
import { readGun } from '../../../web/engine/shot-report.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset, presets } from '../../../web/scene/presets.ts';

const sceneOf = (name) => parseScene(findPreset(name).scene);
const totals = async (scene) => (await runBattle(scene, { ticks: 3000 })).bots;

test.each(presets)('$name is a valid scene, with overlays that exist', (preset) => {
  expect(parseScene(preset.scene).bots.length).toBeGreaterThan(0);
  expect(overlays.map(({ name }) => name)).toEqual(expect.arrayContaining([...preset.overlays]));
});

test('an unknown preset is refused with the names of the known ones', () => {
  expect(() => findPreset('walls')).toThrow(/no preset named "walls".*welcome, wall-smoothing/);
});

test('the opening scene smooths a heading within two seconds', async () => {
  const session = await Session.create(parseScene(presets[0].scene));
  while (session.frame.bots[0].steering.smoothing !== 'turned' && session.tick < 60) session.step();
  expect(session.tick).toBeLessThan(60);
  session.dispose();
});

test('in the opening scene one bot laps cleanly at speed, and the other learns to hit it', async () => {
  const [runner, gunner] = await totals(sceneOf('welcome'));
  expect(runner.wallHits).toBe(0);
  expect(runner.meanSpeed).toBeGreaterThan(7);
  expect(gunner.hits / gunner.shots).toBeGreaterThan(0.5);
});

test('the wall-hit preset hits a wall early, and a longer probe cures it', async () => {
  const scene = sceneOf('wall-hit');
  expect((await runBattle(scene, { ticks: 150 })).bots[0].wallHits).toBeGreaterThan(0);
  const [cured] = await totals(editScene(scene, ['bots', 0, 'walls', 'lookahead'], 160));
  expect(cured.wallHits).toBe(0);
});

test.each(['avoidance-and-smoothing', 'textbook-and-guard'])(
  'in %s only the second ghost hits walls',
  async (name) => {
    const [first, second] = await totals(sceneOf(name));
    expect(first.wallHits).toBe(0);
    expect(second.wallHits).toBeGreaterThan(10);
  },
);

test('the fast and slow ghosts have the turning radii that their description gives', async () => {
  const session = await Session.create(sceneOf('fast-and-slow'));
  session.step(20);
  const radii = session.frame.bots.map(({ steering }) => Math.round(steering.turningRadius));
  expect(radii).toEqual([115, 33]);
  session.dispose();
});

test('after 15 seconds parked, a reader who dodges by hand still sees the gun learn the habit', async () => {
  const session = await Session.create(sceneOf('by-hand'));
  session.step(450);
  for (let swing = 0; swing < 60; swing++) {
    session.steer(0, { mode: 'keys', throttle: swing % 2 ? -1 : 1, turn: 0 });
    session.step(22 + (swing % 3));
  }
  const [own] = readGun(session, session.tick, 1, (gun) => gun.scores());
  const rates = recentHitRates(own, own.shots).map(({ hitRate }) => hitRate);
  session.dispose();
  expect(rates.at(-1)).toBeGreaterThan(Math.min(...rates) + 0.2);
});
