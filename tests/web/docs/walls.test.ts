import { expect } from 'vitest';
import {
  after,
  between,
  chapter,
  degrees,
  expectWithin,
  steering,
  totals,
  watch,
} from './figures.ts';

const { claim, open } = chapter('walls');
const wallHits = (session, bot = 0) => totals(session, bot).wallHits;
const smoothedBy = ({ state }) => {
  const { desired, adjusted } = state.bots[0].steering;
  return Math.abs(((adjusted - desired + 540) % 360) - 180);
};
const fromWall = ({ x, y }) => Math.min(x, y, 800 - x, 600 - y);

function nearestToWall(session) {
  const { tick } = session;
  session.seek(0);
  return Math.min(...watch(session, tick, ({ state }) => fromWall(state.bots[0])));
}

/** What `read` gives on each tick before the tank frees itself, which it must. */
function untilFreed(session, read) {
  const ticks = watch(session, 2000, (it) => [steering(it).purpose, read(it)]);
  const freed = ticks.findIndex(([purpose]) => purpose === 'freeing');
  expect(freed).toBeGreaterThan(30);
  return ticks.slice(0, freed).map(([, value]) => value);
}

claim(
  "A hit at full speed costs 3 of a bot's 100 energy. At speed 2 or less it is free. Either way the tank stops dead",
  async () => {
    for (const [maxSpeed, energy] of [
      [8, 97],
      [2, 100],
    ]) {
      const session = await open('cost', { 'movement.maxSpeed': maxSpeed });
      const bots = watch(session, 109, ({ state }) => ({
        ...state.bots[0],
        hit: wallHits(session),
      }));
      expect(bots.find(({ hit }) => hit)).toMatchObject({ energy, speed: 0 });
    }
  },
);

claim(
  'In the open it is over 50° wide. Beside the wall, more than a third of that is gone',
  async () => {
    const widths = watch(await open('escape'), 150, ({ frame }) => {
      const { onward, back } = frame.bots[1].gun.waves.at(-1);
      return degrees(Math.abs(onward - back));
    });
    expect(widths[0]).toBeGreaterThan(50);
    expect(Math.min(...widths)).toBeLessThan((widths[0] * 2) / 3);
  },
);

claim('at 100, half of the arena', async () => {
  const { low, high } = (await open('safe')).frame.bots[0].safe;
  expect((high.x - low.x) * (high.y - low.y)).toBe((800 * 600) / 2);
});

claim('Clamp takes the nearest safe point. Project keeps the direction', async () => {
  const { state, scene } = await open('avoidance');
  const { start, movement } = scene.bots[0];
  const [goal] = movement.waypoints;
  const [clamp, project] = state.bots;
  expect(between(clamp, { x: goal.x, y: 310 })).toBeLessThan(1);
  expect(project.y).toBeCloseTo(310, 0);
  expect(between(start, project) + between(project, goal)).toBeCloseTo(between(start, goal), 0);
});

claim('Switch to Clamp, and more than half of them land right on the edge', async () => {
  const onEdge = async (avoidance) => {
    const session = await open('reroll', { 'walls.avoidance': avoidance });
    const seen = watch(session, 3000, () => steering(session).destination);
    const points = [...new Map(seen.map((it) => [`${it.x} ${it.y}`, it])).values()];
    return points.filter((point) => fromWall(point) === 150).length / points.length;
  };
  expect(await onEdge('reroll')).toBe(0);
  expect(await onEdge('clamp')).toBeGreaterThan(0.5);
});

claim('All three of these destinations are safe. The path between them is not', async () => {
  const session = await open('arc');
  expect(session.frame.bots[0].safeWaypoints).toEqual(session.scene.bots[0].movement.waypoints);
  expect(wallHits(session)).toBeGreaterThan(0);
  expect(wallHits(await open('arc', { 'walls.margin': 100 }))).toBe(0);
});

claim('eight probes end outside, and the ninth gives the adjusted heading', async () => {
  const { probes, adjusted } = steering(await open('probes'));
  expect(probes.map(({ legal }) => legal)).toEqual([...Array(8).fill(false), true]);
  expect(probes[8].heading).toBe(adjusted);
});

claim('It laps the arena at full speed', async () => {
  const session = await open('smoothing');
  const bots = watch(session, 1000, ({ state }) => state.bots[0]);
  expect(bots.every(({ speed }) => speed === 8)).toBe(true);
  expect(new Set(bots.map(({ x, y }) => `${x > 400} ${y > 300}`)).size).toBe(4);
  expect(wallHits(session)).toBe(0);
});

claim(
  'A step of 25° needs only four probes here, but turns further than it must. A step of 1° needs over fifty',
  async () => {
    const [coarse, fine] = [await open('step'), await open('step', { 'walls.step': 1 })];
    const exact = await open('step', { 'walls.smoothing': 'exact' });
    expect(steering(coarse).probes).toHaveLength(4);
    expect(steering(fine).probes.length).toBeGreaterThan(50);
    expect(smoothedBy(coarse) - smoothedBy(exact)).toBeGreaterThan(5);
    expectWithin(smoothedBy(fine) - smoothedBy(exact), 0, 1);
  },
);

claim(
  'At 60 it begins too late, and the tank hits the walls. Slide it up: the hits end as it nears the turning radius, 115. Far beyond that, the tank turns early',
  async () => {
    const at = (lookahead) => open('lookahead', { 'walls.lookahead': lookahead });
    expect(wallHits(await open('lookahead'))).toBeGreaterThan(0);
    expect(wallHits(await at(80))).toBeGreaterThan(0);
    for (const lookahead of [115, 140, 200, 300]) expect(wallHits(await at(lookahead))).toBe(0);
    expect(nearestToWall(await at(300))).toBeGreaterThan(nearestToWall(await at(115)) + 20);
  },
);

claim(
  'A margin of 120 pens this one in the middle, and 40 is just as safe. At 18 there is no room for error, and it scrapes',
  async () => {
    const wide = await open('margin');
    expect(wallHits(wide)).toBe(0);
    expect(nearestToWall(wide)).toBeGreaterThan(100);
    expect(wallHits(await open('margin', { 'walls.margin': 40 }))).toBe(0);
    expect(wallHits(await open('margin', { 'walls.margin': 18 }))).toBeGreaterThan(0);
  },
);

claim('the turn that it asks for here is over 90°', async () => {
  const session = await open('corner');
  expect(steering(session).walls).toEqual(['east', 'north']);
  expect(smoothedBy(session)).toBeGreaterThan(90);
});

claim(
  'it is told to turn by 120°. Choose Nearest, which tries both sides, and 20° is enough',
  async () => {
    expect(smoothedBy(await open('side'))).toBeCloseTo(120);
    expect(smoothedBy(await open('side', { 'walls.direction': 'nearest' }))).toBeCloseTo(20);
  },
);

claim(
  'so the tank stays at full speed. Away from the enemy sounds safer. Try it: the tank backs into a corner, and is pinned there until it frees itself',
  async () => {
    expect(totals(await open('orbit')).meanSpeed).toBeGreaterThan(7.5);
    const shy = await open('orbit', { 'walls.direction': 'away-from-enemy' });
    const bots = untilFreed(shy, ({ state }) => state.bots[0]).slice(-60);
    expect(Math.max(...bots.map((bot) => between(bot, bots[0])))).toBeLessThan(100);
    expect(between(bots[0], { x: 400, y: 300 })).toBeGreaterThan(300);
  },
);

claim('There is no legal heading: the loop tries all 72 and gives up', async () => {
  const session = await open('textbook');
  const stuck = watch(session, 150, steering).find((it) => it.smoothing === 'no-legal-heading');
  expect(stuck.probes).toHaveLength(72);
  expect(wallHits(session)).toBeGreaterThan(0);
});

claim('A longer probe makes hits rare', async () => {
  const short = wallHits(after(await open('textbook'), 3000));
  const long = wallHits(after(await open('textbook', { 'walls.lookahead': 140 }), 3000));
  expect(long).toBeLessThan(short / 10);
});

claim(
  'Teal hits the walls (×). Violet has the guard, which steps in (◇) at the last moment, and it never does',
  async () => {
    const session = after(await open('guard'), 150);
    expect(wallHits(session, 1)).toBeGreaterThan(0);
    expect(session.events(0, 150).some(({ kind, bot }) => kind === 'guard' && bot === 0)).toBe(
      true,
    );
    expect(wallHits(after(session, 10_000), 0)).toBe(0);
  },
);

claim(
  'The tank soon overshoots the small rectangle, and out there it has no legal heading. Lengthen the lookahead instead',
  async () => {
    const session = after(await open('no-room'), 100);
    expect(steering(session).smoothing).toBe('no-legal-heading');
    expect(wallHits(session)).toBeGreaterThan(0);
    expect(wallHits(after(await open('no-room', { 'walls.lookahead': 140 }), 300))).toBe(0);
  },
);

claim(
  'the tank shuttles along one wall, and gets on only when it counts as stuck and frees itself. Choose Nearest',
  async () => {
    const corners = (steerings) => new Set(steerings.map((it) => it.waypoint)).size;
    expect(corners(untilFreed(await open('wrong-way'), steering))).toBeLessThan(3);
    const nearest = watch(
      await open('wrong-way', { 'walls.direction': 'nearest' }),
      2000,
      steering,
    );
    expect(corners(nearest)).toBe(4);
    expect(nearest.map((it) => it.purpose)).not.toContain('freeing');
  },
);

claim('the tank lags behind its probe, and drifts a little wide. Give it 30', async () => {
  expect(wallHits(await open('thin-margin'))).toBeGreaterThan(0);
  expect(wallHits(await open('thin-margin', { 'walls.margin': 30 }))).toBe(0);
});

claim('every tick of scraping counts as a hit', async () => {
  const session = await open('arc');
  const hits = session.events(0, session.tick).filter(({ kind }) => kind === 'wall');
  expect(hits.map(({ tick }) => tick - hits[0].tick)).toEqual([0, 1]);
  expect(wallHits(session)).toBe(2);
});

claim('change its lookahead from 30 to 150, and press Run: the wall hits end', async () => {
  const session = await open('listing');
  expect(wallHits(session)).toBeGreaterThan(0);
  const source = session.scene.bots[0].movement.source.replace('= 30', '= 150');
  const longer = await open('listing', { 'movement.source': source });
  longer.step(1000);
  expect([longer.fault, wallHits(longer)]).toEqual([undefined, 0]);
});
