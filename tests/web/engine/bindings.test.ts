import { expect, test } from 'vitest';
import { forCore } from '../../../web/engine/battle.ts';
import { loadCore } from '../../../web/engine/core.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const core = await loadCore();

/** Goes round the schema, as a setting that was added to it alone would. */
function battleWith(group, settings) {
  const scene = forCore(parseScene({ version: 1, bots: [{}] }));
  Object.assign(scene.bots[0][group], settings);
  return () => new core.Battle(scene).delete();
}

test('the core refuses a name that it does not know', () => {
  expect(battleWith('walls', { avoidance: 'clamp' })).not.toThrow();
  expect(battleWith('walls', { avoidance: 'clump' })).toThrow("knows no 'clump'");
  expect(battleWith('movement', { type: 'dance' })).toThrow("knows no 'dance'");
  expect(battleWith('gun', { features: { colour: 1 } })).toThrow("knows no 'colour'");
});

test.each(['classic', 'tank-royale'])('a forecast is what then happens: %s', (rules) => {
  const waypoints = [
    { x: 700, y: 20 },
    { x: 790, y: 500 },
    { x: 100, y: 300 },
  ];
  const walls = { avoidance: 'none', smoothing: 'none', guard: false };
  const bots = [
    { movement: { type: 'goto', waypoints, arrival: 'flow' }, walls },
    { movement: { type: 'orbit' }, gun: { type: 'clustering' } },
  ];
  const timeline = new core.Timeline(forCore(parseScene({ version: 1, rules, bots })));
  const { path, wallHits, arrives } = timeline.forecast(0, 2, 1000);
  expect([timeline.latest(), arrives]).toEqual([0, true]);
  expect(Math.hypot(path.at(-1).x - 100, path.at(-1).y - 300)).toBeLessThanOrEqual(60);

  for (const [tick, point] of path.entries()) {
    timeline.seek(tick);
    expect(timeline.state().bots[0]).toMatchObject(point);
  }
  expect(wallHits).toEqual(
    timeline.events(0, path.length).filter(({ kind, bot }) => kind === 'wall' && bot === 0),
  );
  timeline.delete();
});
