import { expect, test } from 'vitest';
import { decodeLink } from '../../../web/scene/link.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { starterScripts } from '../../../web/scene/script.ts';
import { sharedLink } from '../../../web/state/shared-link.ts';

const secret = 'function tick(bot) {} // secret';
const code = (distance) =>
  `const far = slider(${distance}, { min: 1, max: 9 });\nfunction tick() {}`;
const sceneWith = (source, type = 'script') =>
  parseScene({ version: 1, bots: [{ gun: { type, source } }] });

/** A battle at tick 50, which has had those scenes in turn. */
function battleOf(scene, ...later) {
  return {
    scene,
    inputs: later.map((it, at) => ({ tick: at + 1, scene: it, placed: [] })),
    tick: 50,
  };
}

async function received(playthrough, options = undefined) {
  const { fragment, restarts } = sharedLink(playthrough, undefined, options);
  const linked = await decodeLink(fragment);
  return { tick: linked.tick, restarts, leaks: JSON.stringify(linked).includes('secret') };
}

test.each([
  ['replaced', battleOf(sceneWith(''), sceneWith(secret), sceneWith(code(1)))],
  ['switched off', battleOf(sceneWith(secret), sceneWith(secret, 'head-on'))],
  ['replaced beyond this tick', { ...battleOf(sceneWith(secret), sceneWith(code(1))), tick: 0 }],
])('code that was %s stays out of a link, unless it is asked for', async (_, battle) => {
  expect(await received(battle)).toEqual({ tick: 0, restarts: 'earlier-code', leaks: false });
  expect(await received(battle, { earlierCode: true })).toEqual({ tick: battle.tick, leaks: true });
});

test('code that never ran is left out, and the moment stays', async () => {
  const battle = battleOf(sceneWith(secret, 'head-on'), sceneWith(secret, 'linear'));
  expect(await received(battle)).toEqual({ tick: 50, leaks: false });
});

test('neither the starter nor a slider’s earlier value counts as earlier code', async () => {
  const battle = battleOf(sceneWith(starterScripts.gun), sceneWith(code(1)), sceneWith(code(2)));
  expect(await decodeLink(sharedLink(battle).fragment)).toMatchObject(battle);
});

test('a battle too long for a link leaves its scene', async () => {
  const battle = { ...battleOf(sceneWith(code(1))), tick: 6e6 };
  expect(await received(battle)).toEqual({ tick: 0, restarts: 'too-large', leaks: false });
});
