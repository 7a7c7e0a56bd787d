import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { anyPlay } from '../random-scenes.ts';

/** How far each bot gets from where it stood after `settle` ticks, in the next 600. */
function wanderings(scene, settle) {
  return withBattle(scene, (battle) => {
    battle.step(settle);
    const starts = battle.core.state().bots;
    const furthest = starts.map(() => 0);
    for (let played = 0; played < 600; played += 3) {
      battle.step(3);
      battle.core.state().bots.forEach(({ x, y }, bot) => {
        furthest[bot] = Math.max(furthest[bot], Math.hypot(x - starts[bot].x, y - starts[bot].y));
      });
    }
    return furthest;
  });
}

const tally = (scene, ticks) =>
  withBattle(parseScene({ version: 1, ...scene }), (battle) => {
    battle.step(ticks);
    return battle.core.summary().tallies[0];
  });

/** With a post that fires at it, since stop-and-go waits for shots. */
function toldToMove({ bots: [bot], ...scene }) {
  const { width, height } = scene.arena;
  const waypoints = [...bot.movement.waypoints, { x: 0, y: 0 }, { x: width, y: height }];
  const maxSpeed = Math.max(bot.movement.maxSpeed, 1);
  const movement = { ...bot.movement, waypoints, arrival: 'flow', maxSpeed };
  const post = { gun: { type: 'head-on' } };
  return parseScene({ ...scene, mode: 'practice', bots: [{ ...bot, movement, gun: {} }, post] });
}

test('no movement stays put for good, under any rules, wall settings and start', () => {
  const scenes = anyPlay({}, 0)
    .map(({ scene }) => toldToMove(scene))
    .filter(({ bots: [{ movement }], arena }) => {
      const outOfRange = Math.hypot(arena.width, arena.height) > 1200;
      return movement.type !== 'still' && !(movement.type === 'stop-and-go' && outOfRange);
    });
  const property = fc.asyncProperty(scenes, async (scene) => {
    const [furthest] = await wanderings(scene, 1500);
    expect(furthest).toBeGreaterThan(4);
  });
  return fc.assert(property, { seed: 1, numRuns: 500, endOnFailure: true });
});

test('a bot that was told to stay does', async () => {
  const arrives = { movement: { type: 'goto', waypoints: [{ x: 300, y: 300 }] } };
  const bots = [{}, arrives, { movement: { type: 'stop-and-go' } }, { movement: { type: 'goto' } }];
  const ghosts = bots.map((bot) => ({ ...bot, ghost: true }));
  expect(await wanderings(parseScene({ version: 1, bots: ghosts }), 300)).toEqual([0, 0, 0, 0]);
});

test('the textbook’s orbiter goes on hitting walls, but is never pinned to one', async () => {
  const { meanSpeed, wallHits } = await tally(findPreset('wall-hit').scene, 60_000);
  expect(meanSpeed).toBeGreaterThan(4);
  expect(wallHits).toBeGreaterThan(100);
});

test.each([
  ['perimeter', { rules: 'tank-royale' }, { walls: { margin: 18 } }],
  ['orbit', { seed: 54 }, { walls: { smoothing: 'none' } }],
  ['oscillate', {}, { walls: { avoidance: 'none' }, start: { x: 775, y: 300, heading: 90 } }],
])('%s keeps moving where the walls leave it no room', async (type, scene, bot) => {
  const bots = [{ movement: { type }, ...bot }, {}];
  expect((await tally({ ...scene, bots }, 5000)).meanSpeed).toBeGreaterThan(3);
});
