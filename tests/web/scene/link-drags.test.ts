import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPlace, withRoute } from '../../../web/arena/input/scene-edits.ts';
import { Session } from '../../../web/engine/session.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { linkHolding } from '../links.ts';

const drags = {
  destination: (session, point) =>
    session.edit(withRoute(session.scene, 0, (route) => route.with(0, point))),
  steering: (session, point) => session.steer(0, { mode: 'towards', point }),
  placing: (session, position) =>
    session.edit(withPlace(session.scene, 0, { position, heading: 1 })),
};

const sessionOf = (preset) => Session.create(parseScene(findPreset(preset).scene));

/** What the receiver of its link has, then and a little later, is what the sender has. */
async function expectReplays(session) {
  const linked = await decodeLink(encodeLink(session.playthrough));
  const copy = await Session.create(linked.scene);
  copy.load(linked);
  copy.seek(linked.tick);
  const [sent, received] = [session, copy].map((it) => {
    const now = [it.scene, it.state];
    it.step(60);
    const later = [it.state, it.summary];
    it.dispose();
    return [now, later];
  });
  expect(received).toEqual(sent);
}

test.each([
  ['destination', 'welcome'],
  ['destination', 'reverse'],
  ['steering', 'welcome'],
  ['placing', 'welcome'],
])(
  'a drag of five seconds (%s, in %s) leaves a link under 2,000 characters',
  async (kind, preset) => {
    const session = await sessionOf(preset);
    // A hand that wavers, at 60 moves a second. A bot is placed only while the battle is paused.
    const waver = fc.sample(fc.integer({ min: -1, max: 1 }), { seed: 1, numRuns: 600 });
    for (let move = 0; move < 300; move++) {
      const x = Math.round(400 + 300 * Math.cos(move / 50)) + waver[move];
      const y = Math.round(300 + 200 * Math.sin(move / 35)) + waver[300 + move];
      drags[kind](session, { x, y });
      if (kind !== 'placing' && move % 2) session.step();
    }
    expect(encodeLink(session.playthrough).length).toBeLessThan(1900);
    await expectReplays(session);
  },
);

test('any mix of drags replays exactly, also one that comes back to its place within a tick', () => {
  const move = fc.record({
    kind: fc.constantFrom(...Object.keys(drags)),
    // Few places, so that they repeat.
    points: fc.array(
      fc.record({ x: fc.constantFrom(100, 700.5, 700), y: fc.constantFrom(100, 500) }),
    ),
    ticks: fc.constantFrom(0, 1, 30),
  });
  const presets = fc.constantFrom('welcome', 'reverse');
  const property = fc.asyncProperty(presets, fc.array(move), async (preset, moves) => {
    const session = await sessionOf(preset);
    for (const { kind, points, ticks } of moves) {
      for (const point of points) drags[kind](session, point);
      session.step(ticks);
    }
    await expectReplays(session);
  });
  return fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['rows of two lengths', { dragged: 0, rows: [[1, 1], [50], [50, 1]] }],
  ['a row too few', { dragged: 0, rows: [[1], [50]] }],
  [
    'ticks that run backwards',
    {
      dragged: 0,
      rows: [
        [3, -2],
        [50, 1],
        [50, 1],
      ],
    },
  ],
  ['a bot that is not there', { dragged: 4, rows: [[1], [50], [50]] }],
])('a drag with %s is said to be damaged', (_, drag) => {
  const link = linkHolding(
    JSON.stringify({ scene: { version: 1, bots: [{}] }, inputs: [drag], tick: 5 }),
  );
  return expect(decodeLink(link)).rejects.toThrow('damaged');
});
