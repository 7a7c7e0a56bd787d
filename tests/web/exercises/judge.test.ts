import { describe, expect, onTestFinished, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { parseExercise } from '../../../web/exercises/exercise.ts';
import { goalSentence } from '../../../web/exercises/goals/all.ts';
import { ExerciseFault, judge } from '../../../web/exercises/judge.ts';
import { verdictOn, written } from './exercises.ts';

const at = (x, y, heading = 0) => ({ start: { x, y, heading } });
const script = (source) => ({
  movement: { type: 'script', source },
  walls: { smoothing: 'none', guard: false },
});
const north = script('function tick(bot) { bot.drive(Math.PI / 2); }');
const goTo = (...waypoints) => ({ movement: { type: 'goto', waypoints } });
const headOn = { gun: { type: 'head-on' } };
const once = { battles: [{}] };

/** The battle that failed, as the page opens it. */
async function opened({ battles }) {
  const { scene, tick } = battles.at(-1).playthrough;
  const session = await Session.create(scene);
  onTestFinished(() => session.dispose());
  session.seek(tick);
  return session;
}

const eventsNow = (session) => session.events(session.tick, session.tick).map(({ kind }) => kind);

describe('reach', () => {
  const middle = { x: 400, y: 300 };

  test('a fixed route passes from its own start, and fails from the next', async () => {
    const battles = [{ bots: [at(400, 100)] }, { bots: [at(200, 100)] }, {}];
    const exercise = written([{ type: 'reach', points: [middle] }], [{}], { battles, ticks: 200 });
    const verdict = await verdictOn(exercise, north);
    expect(verdict.battles.map(({ passed }) => passed)).toEqual([true, false]);
    expect(verdict.reason).toMatch(
      /^Battle 2 of 3: It did not reach \(400, 300\) within 200 ticks. It came no nearer than 20[01],/,
    );
    expect(Math.abs((await opened(verdict)).state.bots[0].y - 300)).toBeLessThanOrEqual(4);
    expect((await verdictOn(exercise, goTo(middle))).reason).toBe(
      'It met the goal in all 3 battles.',
    );
  });

  test('points count only in their order, and driving through one is no stop', async () => {
    const both = written(
      [{ type: 'reach', points: [{ x: 400, y: 500 }, middle] }],
      [at(400, 100)],
      once,
    );
    expect((await verdictOn(both, north)).reason).toContain('did not reach point 2 of 2');
    const stop = written([{ type: 'reach', points: [middle], stop: true }], [at(400, 100)], once);
    expect((await verdictOn(stop, north)).reason).toContain('did not stop there');
    expect((await verdictOn(stop, goTo(middle))).passed).toBe(true);
  });

  test('ends the battle, so that a wall after the last point does not count', async () => {
    const goals = [
      { type: 'avoid', what: 'walls' },
      { type: 'reach', points: [middle] },
    ];
    const { passed, battles } = await verdictOn(written(goals, [at(400, 100)], once), north);
    // 36 units while it gains speed in 8 ticks, and then 8 a tick for the other 134.
    expect([passed, battles[0].ticks]).toEqual([true, 25]);
  });
});

describe('avoid and keep', () => {
  const goals = [
    { type: 'avoid', what: 'walls', advice: 'Turn sooner.' },
    { type: 'keep', what: 'speed', atLeast: 4 },
  ];
  const laps = written(goals, [at(400, 300)], once);

  test('a wall hit is opened on its tick, with the author’s advice', async () => {
    const verdict = await verdictOn(laps, north);
    expect(verdict.reason).toBe('It hit a wall. Turn sooner.');
    expect(eventsNow(await opened(verdict))).toContain('wall');
  });

  test('standing still hits no wall, and fails by its speed', async () => {
    expect((await verdictOn(laps, {})).reason).toBe(
      'Its average speed was 0, and must be at least 4.',
    );
    expect((await verdictOn(laps, { movement: { type: 'circle' } })).passed).toBe(true);
  });

  test('only bullets that hit the reader count, and the one too many is opened', async () => {
    const dodge = [{ type: 'avoid', what: 'bullets', atMost: 2 }];
    const gun = { ...at(100, 100), ...headOn };
    const verdict = await verdictOn(written(dodge, [at(100, 300), gun], once), {});
    expect(verdict.reason).toBe('It was hit 3 times, and the most is 2.');
    const session = await opened(verdict);
    expect([session.summary.bots[1].hits, eventsNow(session).includes('hit')]).toEqual([3, true]);
    const shielded = written(dodge, [at(700, 500), gun, at(100, 250)], once);
    expect((await verdictOn(shielded, {})).passed).toBe(true);
  });

  test('distances are those from the nearest wall and the nearest enemy', async () => {
    const keeps = ['wall-distance', 'enemy-distance'].map((what) => ({
      type: 'keep',
      what,
      atMost: 500,
    }));
    const { battles } = await verdictOn(
      written(keeps, [at(100, 200), at(400, 550), at(220, 360)], once),
      {},
    );
    expect(battles[0].measured).toEqual([{ mean: 100 }, { mean: 200 }]);
  });
});

describe('hit', () => {
  const orbiter = { ...at(650, 300), movement: { type: 'orbit', distance: 250 } };

  test('spraying lands the hits and misses the rate, and a miss is opened as it passes', async () => {
    const source = `function tick(bot) {
      if (bot.enemy) bot.aim(Math.atan2(bot.enemy.y - bot.y, bot.enemy.x - bot.x) + Math.random() - 0.5, 0.1);
    }`;
    const spray = { gun: { type: 'script', source } };
    const bots = [at(400, 300), orbiter];
    expect(
      (await verdictOn(written([{ type: 'hit', atLeast: 3 }], bots, once), spray)).passed,
    ).toBe(true);
    const verdict = await verdictOn(
      written([{ type: 'hit', atLeast: 3, rate: 0.6 }], bots, once),
      spray,
    );
    expect(verdict.reason).toMatch(
      /^It hit with \d+ of \d+ shots, which is [\d.]+%. It needs 60%.$/,
    );
    const {
      bots: [, enemy],
      bullets,
    } = (await opened(verdict)).state;
    expect(
      Math.min(...bullets.map(({ x, y }) => Math.hypot(x - enemy.x, y - enemy.y))),
    ).toBeLessThan(200);
  });

  test('shots before its first tick count neither way', async () => {
    const exercise = (from) =>
      written([{ type: 'hit', rate: 0.5, from }], [at(400, 300), at(500, 300)], once);
    const [all, late] = [
      await verdictOn(exercise(0), headOn),
      await verdictOn(exercise(500), headOn),
    ];
    const [{ shots }] = late.battles[0].measured;
    expect(Math.abs(2 * shots - all.battles[0].measured[0].shots)).toBeLessThanOrEqual(3);
    expect((await verdictOn(exercise(500), {})).reason).toBe('From tick 500 on, it fired no shot.');
  });
});

describe('win', () => {
  const duel = (enemy, more = {}) =>
    written([{ type: 'win' }], [{}, enemy], { rounds: 2, ...more });

  test('is met by shooting the enemy down, on each of five seeds', async () => {
    const { passed, battles } = await verdictOn(duel({}), headOn);
    expect([passed, battles.map(({ playthrough }) => playthrough.scene.seed)]).toEqual([
      true,
      [1, 2, 3, 4, 5],
    ]);
  });

  test('is not met by outliving a weaker enemy, nor after the time limit', async () => {
    expect((await verdictOn(duel({ energy: 10 }), {})).reason).toContain('did it no damage');
    expect((await verdictOn(duel({}, { ticks: 50 }), headOn)).reason).toContain(
      'Round 1 had not ended after 50 ticks',
    );
  });

  test('a lost round is opened just before the tank dies', async () => {
    const session = await opened(await verdictOn(duel(headOn), {}));
    expect(session.state.bots[0].alive).toBe(true);
    session.step();
    expect(session.state.bots[0].alive).toBe(false);
  });

  test('an answer brings neither its own energy nor its own start', async () => {
    const { battles } = await verdictOn(duel(headOn), { energy: 1000, ...at(50, 50) });
    const { energy, start } = battles[0].playthrough.scene.bots[0];
    expect([energy, start]).toEqual([100, undefined]);
  });
});

test('see tells a lock from a radar that spins', async () => {
  const exercise = written([{ type: 'see', within: 2 }], [{}, { name: 'Teal' }], { ticks: 100 });
  expect((await verdictOn(exercise, { radar: { type: 'lock' } })).passed).toBe(true);
  expect((await verdictOn(exercise, { radar: { type: 'spin' } })).reason).toMatch(
    /Teal went unseen for \d ticks, and the most is 2/,
  );
});

test('a fault in the answer’s code is its verdict, and one in an opponent’s is no answer’s', async () => {
  const broken = script('function tick(bot) {\n  if (bot.tick === 70) missing();\n}');
  const goals = [{ type: 'avoid', what: 'walls' }];
  const { reason, battles } = await verdictOn(written(goals), broken);
  expect([battles[0].missed, battles[0].playthrough.tick]).toEqual(['code', 70]);
  expect(reason).toContain('line 2');
  await expect(verdictOn(written(goals, [{}, broken]), {})).rejects.toThrow(ExerciseFault);
});

test('an exercise of settings takes no robot, and one of Java no driving', async () => {
  const goals = [{ type: 'avoid', what: 'walls' }];
  const ofSettings = parseExercise(
    written(goals, [{}], { starter: undefined, settings: ['walls.margin'] }),
  );
  expect((await judge(ofSettings, { robot: { main: 'sample.Walls' } })).reason).toContain(
    'not a robot',
  );
  expect((await judge(parseExercise(written(goals)), { inputs: [] })).passed).toBe(false);
});

test('checking can be called off', async () => {
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort() };
  await expect(verdictOn(written([{ type: 'avoid', what: 'walls' }]), {}, options)).rejects.toThrow(
    /abort/i,
  );
});

test.each([
  [
    [
      { type: 'reach', points: [{ x: 1, y: 2 }], stop: true },
      { type: 'avoid', what: 'walls' },
    ],
    {},
    'Within 1,000 ticks, stop at (1, 2) and hit no wall.',
  ],
  [
    [{ type: 'avoid', what: 'bullets', rate: 0.1 }],
    { ticks: 50 },
    'For 50 ticks, dodge 90% of the shots.',
  ],
  [[{ type: 'win', atLeast: 2 }], { rounds: 3 }, 'Win 2 rounds of 3.'],
])('a goal with no sentence of its own gets one: %j', (goals, more, sentence) => {
  expect(goalSentence(parseExercise(written(goals, [{}, {}], more)))).toBe(sentence);
});
