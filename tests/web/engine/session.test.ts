import { expect, onTestFinished, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { createBattle, parseScene } from '../../../web/index.ts';
import { editScene } from '../../../web/scene/edit.ts';

const crash = parseScene({
  version: 1,
  bots: [
    {
      start: { x: 600, y: 300, heading: 90 },
      movement: { type: 'goto', waypoints: [{ x: 900, y: 300 }] },
      walls: { avoidance: 'none', smoothing: 'none', guard: false },
    },
  ],
});

async function open(scene) {
  const session = await Session.create(scene);
  onTestFinished(() => session.dispose());
  return session;
}

const change = (session, path, value) => session.edit(editScene(session.scene, path, value));

test('a battle of two rounds ends where the second does, until an edit cuts that off', async () => {
  const bot = { movement: { type: 'circle' }, gun: { type: 'circular' } };
  const scene = parseScene({ version: 1, mode: 'battle', rounds: 2, bots: [bot, bot] });
  const session = await open(scene);
  session.step(100_000);
  expect(session.summary).toEqual(await runBattle(scene, { rounds: 2 }));
  expect(session.end).toBe(session.tick);
  session.seek(100);
  change(session, ['bots', 0, 'gun', 'type'], 'head-on');
  expect(session.end).toBe(Infinity);
  session.step(100_000);
  expect([session.summary.rounds, session.end]).toEqual([2, session.tick]);
});

test('a reader rewinds to a wall hit, turns the guard on, and sees the other outcome', async () => {
  const session = await open(crash);
  session.step(60);
  session.seek(0);
  const hit = session.findEvent(1, ['wall']);
  expect(hit).toMatchObject({ tick: 27, bot: 0, amount: 8, position: { x: 782, y: 300 } });

  session.seek(hit.tick - 10);
  change(session, ['bots', 0, 'walls', 'guard'], true);
  expect(session.latest).toBe(17);
  expect(session.branch.paths[0].at(-3)).toBe(782);
  session.step(60);
  expect(session.summary.bots[0].wallHits).toBe(0);

  session.seek(session.events(0, 77).find(({ kind }) => kind === 'guard').tick);
  expect(session.frame.bots[0].steering.guarded).toBe(true);
  session.seek(5);
  expect(session.scene.bots[0].walls.guard).toBe(false);
});

test('other rules keep the bot where it is, and show its heading in their own degrees', async () => {
  const session = await open(crash);
  session.step(10);
  const { x, y } = session.state.bots[0];
  change(session, ['rules'], 'tank-royale');
  expect(session.state.bots[0]).toMatchObject({ x, y, heading: 0, speed: 8 });
  expect(session.scene.bots[0].start.heading).toBe(0);
});

test('a new start puts the bot there at rest, and a new arena starts the battle again', async () => {
  const session = await open(crash);
  session.step(10);
  change(session, ['bots', 0, 'start'], { x: 100, y: 200, heading: 45 });
  expect(session.state).toMatchObject({
    tick: 10,
    bots: [{ x: 100, y: 200, heading: 45, speed: 0 }],
  });
  change(session, ['arena', 'width'], 1000);
  expect(session.tick).toBe(0);
});

test('a battle refuses a bad number of ticks, and any use once it is disposed of', async () => {
  const battle = await createBattle({ version: 1, bots: [{}] });
  for (const ticks of [-1, 1.5, Number.NaN, 1e12]) {
    expect(() => battle.step(ticks)).toThrow(/number of ticks must be a whole number from 0/);
  }
  battle.step(3);
  expect(battle.state).toMatchObject({ tick: 3, round: 0, bullets: [] });
  expect(battle.state.bots[0]).not.toHaveProperty('steering');
  battle.dispose();
  battle.dispose();
  expect(() => battle.state).toThrow('disposed');
});

test('a state gives the steering in the degrees of the rules', async () => {
  const walls = {
    margin: 100,
    lookahead: 30,
    smoothing: 'stepwise',
    avoidance: 'none',
    direction: 'counterclockwise',
  };
  const far = { x: 695 + 200, y: 300 - 200 * Math.sqrt(3) };
  const bots = [{ start: { x: 695, y: 300 }, movement: { type: 'goto', waypoints: [far] }, walls }];
  for (const [rules, desired, adjusted] of [
    ['tank-royale', 300, 85],
    ['classic', 150, 5],
  ]) {
    const { state } = await open(parseScene({ version: 1, rules, bots }));
    expect(state.bots[0].steering).toEqual({
      desired: expect.closeTo(desired, 9),
      adjusted: expect.closeTo(adjusted, 9),
      legal: true,
    });
  }
});
