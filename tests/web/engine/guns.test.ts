import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { readGun } from '../../../web/engine/shot-report.ts';
import { aimShotsAgain } from '../../../web/recorded/gun-log/aim-again.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { featureNames } from '../../../web/scene/features.ts';
import { gunNames, namedGun, parseGun } from '../../../web/scene/gun-file.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { changingStyles, fight, fightChanging, rateOf, verdictsOn } from '../gun-trials.ts';

const bothRules = ['classic', 'tank-royale'];
const everyFeature = Object.fromEntries(featureNames.map((name) => [name, 1]));
const lap = {
  type: 'goto',
  arrival: 'flow',
  waypoints: [
    { x: 150, y: 120 },
    { x: 650, y: 120 },
    { x: 650, y: 480 },
    { x: 150, y: 480 },
  ],
};

const fromCentre = (gun, movement = lap, rules = 'classic') =>
  parseScene({
    version: 1,
    rules,
    bots: [
      {
        start: { x: 400, y: 300 },
        movement: { type: 'still' },
        gun: { type: 'clustering', ...gun },
      },
      { movement },
    ],
  });

async function sessionAt(tick, scene) {
  const session = await Session.create(scene);
  onTestFinished(() => session.dispose());
  session.step(tick);
  return session;
}

const read = (session, what) => readGun(session, session.tick, 0, what);
const explain = (session) => read(session, (gun) => gun.explain());
const change = (session, key, value) =>
  session.edit(editScene(session.scene, ['bots', 0, 'gun', key], value));

test.each(bothRules)(
  'in %s, clustering hits a lapping bot over 60% of the time, and twice as often as head-on',
  async (rules) => {
    const hitRateOf = async (type) =>
      rateOf([(await runBattle(fromCentre({ type }, lap, rules), { ticks: 10_000 })).bots[0]]);
    const clustering = await hitRateOf('clustering');
    expect(clustering).toBeGreaterThan(0.6);
    expect(clustering).toBeGreaterThan(2 * (await hitRateOf('head-on')));
  },
);

test.each([
  ['the textbook gun', {}, 'orbit'],
  ['the tuned gun', { preset: 'tuned' }, 'stop-and-go'],
  ['a sitting target', {}, 'still'],
  ['raw features, a cap and decay', { normalize: false, cap: 300, halfLife: 100 }, 'random'],
  ['every feature', { features: everyFeature }, 'surf'],
])('a battle has the same hash with the tree and the scan: %s', async (_, gun, type) => {
  const play = (search) => runBattle(fromCentre({ ...gun, search }, { type }), { ticks: 6000 });
  const [tree, scan] = [await play('tree'), await play('scan')];
  expect(tree.bots[0].shots).toBeGreaterThan(300);
  expect(tree.hash).toBe(scan.hash);
});

test('weights that are all 0 are refused', () => {
  expect(() => fromCentre({ features: { distance: 0, speed: 0 } })).toThrow(
    /bots\[0\]\.gun\.features.*at least one feature a weight above 0/,
  );
});

describe('while paused', () => {
  test.each([
    ['a weight', { distance: 50, lateralVelocity: 1, advancingVelocity: 1, wallDistance: 1 }],
    ['a feature', { distance: 1, sinceReversal: 3, turnRate: 2 }],
  ])('changing %s keeps every record, and acts at once', async (_, features) => {
    const session = await sessionAt(3000, fromCentre({}, { type: 'orbit' }));
    const before = explain(session);
    const old = session.scene.bots[0].gun.features;

    change(session, 'features', features);
    const after = explain(session);
    expect([session.tick, after.records]).toEqual([3000, before.records]);
    expect(after.records).toBeGreaterThan(2800);
    expect(after.votes.map((it) => it.record)).not.toEqual(before.votes.map((it) => it.record));
    expect(session.frame.bots[0].gun.aim.heading).toBe(after.heading);
    expect(after.heading).not.toBe(before.heading);

    change(session, 'search', 'scan');
    expect(explain(session)).toEqual({ ...after, examined: after.records });
    change(session, 'features', old);
    expect(explain(session).votes).toEqual(before.votes);
  });

  test('a rewound gun knows only what it knew then', async () => {
    const session = await sessionAt(700, fromCentre({ preset: 'tuned' }, { type: 'orbit' }));
    const then = explain(session);
    session.seek(3000);
    session.seek(700);
    expect({ ...explain(session), examined: 0 }).toEqual({ ...then, examined: 0 });
    session.seek(100);
    const { examined, records, votes } = explain(session);
    expect(examined).toBeGreaterThanOrEqual(votes.length);
    expect(examined).toBeLessThanOrEqual(records);
  });
});

describe('virtual guns', () => {
  const virtualGuns = [{}, { type: 'head-on' }, { type: 'circular' }];
  const scoresOf = (session) => read(session, (gun) => gun.scores());

  test.each(bothRules)('in %s, are scored as real bullets are, and fire none', async (rules) => {
    const session = await sessionAt(5000, fromCentre({ virtualGuns }, lap, rules));
    const alone = await runBattle(fromCentre({}, lap, rules), { ticks: 5000 });
    expect(session.summary.hash).toBe(alone.hash);

    const [real, twin, headOn, circular] = scoresOf(session);
    const inTheAir = 3;
    expect(Math.abs(real.hits - alone.bots[0].hits)).toBeLessThanOrEqual(inTheAir);
    expect(Math.abs(twin.hits - real.hits)).toBeLessThanOrEqual(inTheAir);
    expect([twin.shots, headOn.shots, circular.shots]).toEqual(Array(3).fill(real.shots));
    expect(headOn.hits).toBeLessThan(circular.hits);
    expect(real.history.at(-1).hitRate).toBeGreaterThan(real.history[3].hitRate);
    expect(real.history.length).toBeLessThan(128);
  });

  test('keep their scores when another joins, which starts from nothing', async () => {
    const session = await sessionAt(1000, fromCentre({ virtualGuns }));
    const before = scoresOf(session);
    change(session, 'virtualGuns', [{ type: 'linear' }, ...virtualGuns]);
    const [real, linear, ...others] = scoresOf(session);
    expect([real, ...others]).toEqual(before);
    expect(linear.shots).toBe(0);
    session.step(200);
    expect(scoresOf(session)[1].shots).toBeGreaterThan(10);
  });
});

test('decay helps against an enemy that changes style', async () => {
  const hitRateWith = async (halfLife) =>
    rateOf([await fightChanging({ type: 'clustering', halfLife }, changingStyles, 1, 4000)]);
  expect(await hitRateWith(1000)).toBeGreaterThan((await hitRateWith(0)) + 0.02);
});

test('among many neighbours, decay helps against a surfer with no flattener', async () => {
  const surfer = { type: 'surf', flattener: false };
  const hitRateWith = async (halfLife) =>
    rateOf([await fight({ type: 'clustering', k: 300, halfLife }, surfer, 1, 35)]);
  expect(await hitRateWith(300)).toBeGreaterThan((await hitRateWith(0)) + 0.02);
});

test('on a battle against each opponent, tuned beats Diamond, and by a fifth over all', async () => {
  const sums = { ours: 0, diamonds: 0 };
  for (const opponent of ['random-orbiter', 'spinbot', 'stop-and-go', 'walls']) {
    const verdicts = await verdictsOn(`${opponent}-1`, [parseGun({ preset: 'tuned' })]);
    expect(rateOf(verdicts), opponent).toBeGreaterThan(rateOf(verdicts, 'recordedHits'));
    sums.ours += rateOf(verdicts);
    sums.diamonds += rateOf(verdicts, 'recordedHits');
  }
  expect(sums.ours / sums.diamonds).toBeGreaterThan(1.2);
});

test('on a recorded battle against a random orbiter, the tuned gun hits 40% of the time', async () => {
  const verdicts = await verdictsOn('random-orbiter-2', [parseGun({ preset: 'tuned' })]);
  expect(verdicts[0].shots).toBe(920);
  expect(rateOf(verdicts)).toBeGreaterThan(0.4);
});

test('any rows that a log may hold give a heading, even with bots that jump or coincide', async () => {
  const place = (most) =>
    fc.oneof(fc.constantFrom(0, 18, most), fc.double({ min: 0, max: most, noNaN: true }));
  const bot = fc.record({
    x: place(400),
    y: place(400),
    heading: fc.integer({ min: -720, max: 720 }),
    speed: fc.integer({ min: -8, max: 8 }),
  });
  const stretch = fc.record({
    self: bot,
    enemy: bot,
    firePower: fc.constantFrom(0, 0.001, 3),
    gap: fc.constantFrom(1, 1, 1, 1, 5, 1000),
  });
  const guns = [
    ...gunNames.map(namedGun),
    parseGun({ features: everyFeature, vote: 'span', escapeAngle: 'precise', minRecords: 1 }),
    parseGun({ features: everyFeature, normalize: false, halfLife: 0.01, bandwidth: 0.01, cap: 1 }),
  ];
  const aimsAtAll = async (stretches) => {
    let tick = 0;
    const arena = { width: 400, height: 400 };
    const rows = stretches.flatMap(({ gap, ...row }) =>
      [gap, 1, 1, 1].map((ticks) => {
        tick += ticks;
        return { ...row, round: 0, tick, arena };
      }),
    );
    for (const gun of guns) {
      const { shots } = await aimShotsAgain([rows], gun);
      expect(shots.filter(({ heading }) => !(heading >= 0 && heading < 360))).toEqual([]);
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { minLength: 40, maxLength: 60 }), aimsAtAll),
    {
      seed: 1,
      numRuns: 15,
    },
  );
});
