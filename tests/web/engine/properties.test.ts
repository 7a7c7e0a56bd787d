import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { holdsOnlyFiniteNumbers } from '../finite.ts';
import { anyGuardedPlay, anyPlay, perform } from '../random-scenes.ts';

function forAll(plays, numRuns, check) {
  const property = fc.asyncProperty(plays, async ({ scene, actions }) => {
    const session = await Session.create(scene);
    try {
      await check(session, actions);
    } finally {
      session.dispose();
    }
  });
  return fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

test('a guarded bot hits no wall, whatever its settings and whatever the reader does', () =>
  forAll(anyGuardedPlay(), 80, (session, actions) => {
    for (const action of actions) perform(session, action);
    expect(session.summary.bots.filter(({ wallHits }) => wallHits > 0)).toEqual([]);
  }));

test('every number stays finite, and every bot stays in the arena', () =>
  forAll(anyPlay(), 60, (session, actions) => {
    const { width, height } = session.scene.arena;
    for (const action of actions) {
      perform(session, action);
      expect(holdsOnlyFiniteNumbers([session.frame, session.state, session.summary])).toBe(true);
    }
    session.scene.bots.forEach((_, bot) => {
      const sides = [width, height];
      const outside = (value, index) =>
        index % 3 < 2 && (value < 17.999 || value > sides[index % 3] - 17.999);
      expect(session.path(bot, 0, session.tick).some(outside)).toBe(false);
    });
  }));

test('seeking gives what playing gave', () =>
  forAll(anyPlay(), 25, (session, actions) => {
    const seen = new Map();
    for (const action of actions) {
      perform(session, action);
      seen.set(session.tick, [session.scene, session.state, session.frame, session.summary]);
    }
    const ticks = [...seen.keys()];
    for (const tick of [...ticks.toReversed(), ticks.at(-1)]) {
      session.seek(tick);
      expect([session.scene, session.state, session.frame, session.summary]).toEqual(
        seen.get(tick),
      );
    }
  }));

test('a link shows its receiver the same moment', () =>
  forAll(anyPlay(), 15, async (session, actions) => {
    for (const action of actions) perform(session, action);
    session.step(20);
    const sent = [session.state, session.summary];
    const { scene, inputs, tick } = await decodeLink(await encodeLink(session.playthrough));
    session.restart(scene);
    for (const input of inputs) {
      session.seek(input.tick);
      session.apply(input);
    }
    session.seek(tick);
    expect([session.state, session.summary]).toEqual(sent);
  }));
