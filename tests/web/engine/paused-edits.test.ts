// What a bot makes of an edit while the battle is paused.
import { describe, expect, onTestFinished, test } from 'vitest';
import { distance } from '../../../web/arena/geometry.ts';
import { withPlace } from '../../../web/arena/input/scene-edits.ts';
import { Session } from '../../../web/engine/session.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';

async function pausedAt(preset, tick) {
  const session = await Session.create(parseScene(findPreset(preset).scene));
  onTestFinished(() => session.dispose());
  session.seek(tick);
  return session;
}

const set = (session, bot, key, value) =>
  session.edit(editScene(session.scene, ['bots', bot, 'movement', key], value));

function drag(session, bot, by) {
  const { position, heading } = session.frame.bots[bot].motion;
  const to = { x: position.x + by.x, y: position.y + by.y };
  session.edit(withPlace(session.scene, bot, { position: to, heading }));
}

const dodge = (session, bot = 0) => session.dodgeAt(session.tick, bot);
const curves = ({ waves }) => waves.map(({ danger }) => danger);
const shots = ({ waves }) =>
  waves.filter(({ foreseen }) => !foreseen).map(({ fireTick, origin }) => ({ fireTick, origin }));
const plan = ({ weighedAt, paths }) => ({
  weighedAt,
  points: paths.find(({ taken }) => taken).points,
});

function playUntil(session, bot, holds, stride = 1) {
  while (!(dodge(session, bot) && holds(dodge(session, bot)))) {
    expect(session.tick).toBeLessThan(6000);
    session.step(stride);
  }
}

describe('switching a part of a surfer', () => {
  test.each(['shadows', 'flattener', 'dangerByNeighbors'])(
    'works the danger out again, and switching it back changes nothing: %s',
    async (part) => {
      const [session, untouched] = [
        await pausedAt('champion', 254),
        await pausedAt('champion', 254),
      ];
      set(session, 0, part, false);
      expect(shots(dodge(session))).toEqual(shots(dodge(untouched)));
      expect(curves(dodge(session))).not.toEqual(curves(dodge(untouched)));
      set(session, 0, part, true);
      expect(dodge(session)).toEqual(dodge(untouched));
      session.step(60);
      untouched.step(60);
      expect(session.summary.hash).toBe(untouched.summary.hash);
    },
  );

  test('without shadows, none of the danger is taken away', async () => {
    const session = await pausedAt('champion', 254);
    const totals = () => curves(dodge(session)).map((curve) => curve.reduce((sum, it) => sum + it));
    expect(Math.min(...totals())).toBeLessThan(0.999);
    set(session, 0, 'shadows', false);
    for (const total of totals()) expect(total).toBeCloseTo(1, 4);
  });

  test('leaves the plan if it makes no difference, and else plans again', async () => {
    const session = await pausedAt('champion', 254);
    playUntil(session, 0, ({ weighedAt }) => weighedAt < session.tick);
    const held = plan(dodge(session));
    // No rammer is near, and no gun is about to be cool.
    set(session, 0, 'evadeRammers', false);
    set(session, 0, 'gunHeatWaves', false);
    expect(plan(dodge(session))).toEqual(held);
    set(session, 0, 'maxSpeed', 3);
    expect(dodge(session).weighedAt).toBe(session.tick);
  });

  test('takes a foreseen wave away, and brings it back', async () => {
    const session = await pausedAt('champion', 254);
    const foresees = ({ waves }) => waves.some(({ foreseen }) => foreseen);
    playUntil(session, 0, foresees);
    set(session, 0, 'gunHeatWaves', false);
    expect(foresees(dodge(session))).toBe(false);
    session.step();
    set(session, 0, 'gunHeatWaves', true);
    expect(foresees(dodge(session))).toBe(true);
  });

  test('changes the textbook surfer’s danger only while it flattens', async () => {
    const session = await pausedAt('champion', 100);
    const unflattened = dodge(session, 1);
    set(session, 1, 'flattener', false);
    expect(dodge(session, 1)).toEqual(unflattened);
    set(session, 1, 'flattener', true);
    playUntil(session, 1, ({ flattening, waves }) => flattening > 0 && waves.length > 0, 50);
    const flattened = dodge(session, 1);
    set(session, 1, 'flattener', false);
    expect(dodge(session, 1).flattening).toBe(0);
    expect(curves(dodge(session, 1))).not.toEqual(curves(flattened));
  });

  test.each([
    [0, 'textbook'],
    [1, 'champion'],
  ])('bot %i keeps its waves when it becomes the %s surfer', async (bot, preset) => {
    const session = await pausedAt('champion', 254);
    const before = dodge(session, bot);
    set(session, bot, 'preset', preset);
    expect(shots(dodge(session, bot))).toEqual(shots(before));
    expect(dodge(session, bot).waves[0].bearing).toBeCloseTo(before.waves[0].bearing);
  });
});

describe('moving a bot by hand', () => {
  test.each([0, 1])(
    'bot %i and its enemy dodge the same waves from where they are',
    async (moved) => {
      const session = await pausedAt('champion', 254);
      const before = [0, 1].map((bot) => shots(dodge(session, bot)));
      expect(before[0].length).toBeGreaterThan(1);
      drag(session, moved, { x: 1, y: 0 });
      expect([0, 1].map((bot) => shots(dodge(session, bot)))).toEqual(before);
      const { weighedAt, points } = plan(dodge(session, moved));
      expect(weighedAt).toBe(254);
      session.step();
      expect(distance(session.frame.bots[moved].motion.position, points[0])).toBeLessThan(0.01);
      // So it will not miss the next drop in energy.
      expect(session.frame.bots[moved].radar.swept).toEqual([1 - moved]);
    },
  );

  test('an enemy is last seen where it was, and is not in the beam', async () => {
    const session = await pausedAt('radar-lock', 20);
    while (session.frame.bots[0].radar.swept.length === 0) session.step();
    const { contacts } = session.frame.bots[0].radar;
    drag(session, 1, { x: -250, y: 120 });
    expect(session.frame.bots[0].radar).toMatchObject({ contacts, swept: [] });
    expect(session.state.bots[0].scanned).toEqual([]);
  });
});

test.each([
  ['beside the one before', { x: 770, y: 570 }],
  ['beside the bot', undefined],
  ['far from both', { x: 100, y: 500 }],
])('the path to a destination %s ends on the tick that the bot takes it', async (_, place) => {
  const session = await pausedAt('welcome', 30);
  const route = session.scene.bots[0].movement.waypoints;
  set(session, 0, 'waypoints', route.with(2, place ?? session.frame.bots[0].motion.position));
  // On a later lap it comes to that one from the one before.
  for (const wait of place ? [0, 150] : [0]) {
    session.step(wait);
    const { path, arrives } = session.forecast(0, 2, 600);
    expect(arrives).toBe(true);
    const goals = path.map((point, at) => {
      if (at > 0) session.step();
      expect(session.frame.bots[0].motion.position).toEqual(point);
      return session.frame.bots[0].steering.waypoint;
    });
    expect(goals.at(-1)).toBe(3);
    // It may set out for a later destination, but it comes by this one only once.
    expect(
      goals.slice(
        goals.findIndex((goal) => goal !== 3),
        -1,
      ),
    ).not.toContain(3);
  }
});
