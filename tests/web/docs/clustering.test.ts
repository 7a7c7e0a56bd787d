import { expect } from 'vitest';
import { readGun } from '../../../web/engine/shot-report.ts';
import { Comparison } from '../../../web/experiments/comparison.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { readyExperiments } from '../../../web/experiments/ready.ts';
import { poolOf } from '../experiments/workers.ts';
import {
  after,
  between,
  chapter,
  degrees,
  expectWithin,
  hitRate,
  misses,
  totals,
  watch,
} from './figures.ts';

const { claim, open } = chapter('clustering');

/** A figure after the reader has changed these settings of Teal's gun. */
const withGun = (scene, gun = {}) =>
  open(scene, Object.fromEntries(Object.entries(gun).map(([key, it]) => [`2:gun.${key}`, it])));
const rateWith = async (scene, gun = {}) => hitRate(await withGun(scene, gun));
const shot = (session, tick = session.tick) => readGun(session, tick, 1, (gun) => gun.explain());
const factors = ({ votes }) => votes.map(({ guessFactor }) => guessFactor);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.max(...values) - Math.min(...values);

/** The GuessFactors at which the density has a hill of some height. */
const hills = ({ density }) =>
  density
    .filter(
      ({ height }, at) => height > density[at - 1]?.height && height >= density[at + 1]?.height,
    )
    .filter(({ height }) => height > 0.2)
    .map(({ guessFactor }) => guessFactor);

/** The dots of the map. */
function recordsOf(session) {
  const axes = ['distance', 'sinceReversal'];
  const values = readGun(session, session.tick, 1, (gun) => gun.measure(0, gun.records(0), axes));
  return Array.from({ length: values.length / 3 }, (_, record) => {
    const [distance, age, guessFactor] = values.subarray(3 * record);
    return { distance, age, guessFactor };
  });
}

/** How far the neighbours reach along each axis of the map. */
function patchOf(session) {
  const records = recordsOf(session);
  const near = shot(session).votes.map(({ record }) => records[record]);
  return {
    distance: spread(near.map(({ distance }) => distance)),
    age: spread(near.map(({ age }) => age)),
  };
}

/** Each shot between those ticks, with where its wave found the enemy. */
function wavesOf(session, from, to) {
  session.seek(to + 60);
  const shots = session.events(from, to).filter(({ kind }) => kind === 'shot');
  return shots.map(({ fireTick }) => {
    const { wave } = shot(session, fireTick - 1);
    return { fireTick, ...readGun(session, fireTick + 50, 1, (gun) => gun.outcome(0, wave)) };
  });
}

claim("Teal's bullets take about 30 ticks to cross this gap", async () => {
  const flights = wavesOf(await open('head-on'), 100, 300).map((it) => it.tick - it.fireTick);
  expectWithin(mean(flights), 27, 33);
});

claim(
  'Both hit less than one time in ten. Now choose Dynamic Clustering: more than nine in ten',
  async () => {
    const headOn = await rateWith('head-on');
    expect(headOn).toBeLessThan(0.1);
    expect(await rateWith('head-on', { type: 'linear' })).toBeLessThanOrEqual(headOn);
    expect(await rateWith('head-on', { type: 'clustering' })).toBeGreaterThan(0.9);
  },
);

claim('A bullet of power 2 flies at 14, which gives 35° to either side', async () => {
  const { bulletSpeed, wave } = shot(await open('escape'));
  expect(bulletSpeed).toBe(14);
  expect([wave.onward, wave.back].map((it) => Math.round(Math.abs(degrees(it))))).toEqual([35, 35]);
});

claim('Raise the power: the bullet is slower, and the wedge wider', async () => {
  const { bulletSpeed, wave } = shot(await withGun('escape', { firePower: 3 }));
  expect(bulletSpeed).toBeLessThan(14);
  expect(Math.abs(wave.onward)).toBeCloseTo(Math.asin(8 / bulletSpeed));
});

claim('+1: it ran on at full speed, the way it was going', async () => {
  const session = await open('wave');
  const waves = wavesOf(session, 30, 300);
  const keptGoing = ({ fireTick, tick }) =>
    session.path(0, fireTick, tick).every((it, at, path) => at % 3 !== 2 || it * path[2] > 0);
  const furthest = waves.reduce((best, it) => (it.guessFactor > best.guessFactor ? it : best));
  expectWithin(furthest.guessFactor, 0.95, 1);
  expect(keptGoing(furthest)).toBe(true);
  const back = waves.filter(({ guessFactor }) => guessFactor < -0.3);
  expect(new Set(back.map(keptGoing))).toEqual(new Set([false]));
});

claim('This one hits about two times in three', async () => {
  expectWithin(await rateWith('segments'), 0.6, 0.72);
});

claim('The peak sharpens, and it hits over nine times in ten', async () => {
  const width = (session) =>
    mean(watch(session, 100, () => mean(shot(session).density.map(({ height }) => height))));
  const clustering = await withGun('segments', { type: 'clustering' });
  expect(hitRate(clustering)).toBeGreaterThan(0.9);
  expect(width(clustering)).toBeLessThan(0.7 * width(await open('segments')));
});

claim('Dots that are close tend to share a colour', async () => {
  const session = await open('point');
  const variance = (values) => mean(values.map((it) => it * it)) - mean(values) ** 2;
  const all = variance(recordsOf(session).map(({ guessFactor }) => guessFactor));
  expect(mean(watch(session, 300, () => variance(factors(shot(session)))))).toBeLessThan(all / 5);
});

claim(
  'these neighbours form a strip: the right distance, but quite the wrong part of the swing',
  async () => {
    const { distance, age } = patchOf(await open('normalising'));
    expect(distance).toBeLessThan(36);
    expect(age).toBeGreaterThan(20);
  },
);

claim('a swing lasts only about 40 ticks', async () => {
  expectWithin(spread(recordsOf(await open('normalising')).map(({ age }) => age)), 36, 44);
});

claim('The neighbours gather round, and the hit rate nearly doubles', async () => {
  const session = await withGun('normalising', { normalize: true });
  expect(patchOf(session).age).toBeLessThan(10);
  expectWithin(hitRate(session) / (await rateWith('normalising')), 1.8, 2);
});

claim('Raise either weight, and see the neighbours line up on it', async () => {
  const even = patchOf(await open('weights'));
  const byDistance = patchOf(await withGun('weights', { 'features.distance': 10 }));
  const byAge = patchOf(await withGun('weights', { 'features.sinceReversal': 10 }));
  expect(byDistance.distance).toBeLessThan(0.7 * even.distance);
  expect(byDistance.age).toBeGreaterThan(even.age);
  expect(byAge.age).toBeLessThan(0.7 * even.age);
  expect(byAge.distance).toBeGreaterThan(even.distance);
});

claim(
  'These 25 agree. Slide up to 300, and records of quite other situations join in',
  async () => {
    const few = factors(shot(await open('neighbours')));
    expect(few).toHaveLength(25);
    expect(spread(few)).toBeLessThan(0.5);
    expect(spread(factors(shot(await withGun('neighbours', { k: 300 }))))).toBeGreaterThan(1.5);
  },
);

claim('Both hit less often', async () => {
  const usual = await rateWith('neighbours');
  for (const k of [1, 300]) expect(await rateWith('neighbours', { k })).toBeLessThan(usual - 0.05);
});

claim('Their average is in between, where none of them says it will be', async () => {
  const report = shot(await open('density'));
  const votes = factors(report);
  expect(hills(report).map(Math.sign)).toEqual([-1, 1]);
  expect(Math.min(...votes.map((vote) => Math.abs(vote - mean(votes))))).toBeGreaterThan(0.2);
});

claim('Widen it to 3, and the hills merge: the aim slides off the votes', async () => {
  const [usual, wide] = [await open('density'), await withGun('density', { bandwidth: 3 })];
  expect(hills(shot(wide))).toHaveLength(1);
  expect(shot(wide).support).toBeLessThan(shot(usual).support / 3);
});

claim('aim = bearing + direction × peak × escape angle', async () => {
  const { wave, heading, guessFactor, bulletSpeed } = shot(await open('density'));
  const aim = wave.bearing + Math.sign(wave.onward) * guessFactor * Math.asin(8 / bulletSpeed);
  expect(Math.cos(heading - aim)).toBeCloseTo(1, 9);
});

claim(
  'This one fires head-on, then at the commonest GuessFactor so far. At 60 records, the neighbours take over',
  async () => {
    const reports = watch(await open('cold'), 100, (session) => shot(session));
    const changes = reports.filter(({ method }, at) => method !== reports[at - 1]?.method);
    expect(changes).toMatchObject([
      { method: 'head-on', records: 0 },
      { method: 'guess-factor', records: 1 },
      { method: 'clustering', records: 60 },
    ]);
  },
);

claim('Its first shots all miss', async () => {
  const session = after(await open('cold'), 100);
  expect(totals(session, 1).hits).toBe(0);
  expect(misses(session)).toBeGreaterThan(1);
});

claim('with Circular, every one hits', async () => {
  expect(hitRate(after(await withGun('cold', { fallback: 'circular' }), 300))).toBe(1);
});

claim(
  'For 3,000 ticks, Violet dodged every shot by running on. Then it began to turn back',
  async () => {
    const session = await open('decay');
    const signs = (from, to) =>
      new Set(wavesOf(session, from, to).map((it) => Math.sign(it.guessFactor)));
    expect([signs(2700, 2980), signs(3020, 3300)]).toEqual([new Set([1]), new Set([-1])]);
  },
);

claim('the old one is taller, so Teal will miss until about tick 6,000', async () => {
  const session = await open('decay');
  expect(hills(shot(session)).map(Math.sign)).toEqual([-1, 1]);
  session.seek(6200);
  expectWithin(session.events(3050, 6200).find(({ kind }) => kind === 'hit').tick, 5900, 6100);
});

claim('Set it to 500: the old hill sinks, and Teal hits again', async () => {
  const session = await open('decay');
  const scene = structuredClone(session.scene);
  const { hits } = totals(session, 1);
  scene.bots[1].gun.halfLife = 500;
  session.edit(scene);
  expect(shot(session).guessFactor).toBeLessThan(0);
  expect(totals(after(session, 140), 1).hits - hits).toBeGreaterThanOrEqual(8);
});

claim('The aim is exactly the same, and it looks at under a tenth of the records', async () => {
  const [scan, tree] = [
    shot(await open('search')),
    shot(await withGun('search', { search: 'tree' })),
  ];
  expectWithin(scan.records, 9900, 10_000);
  expect(scan.examined).toBe(scan.records);
  expect(tree.examined).toBeLessThan(scan.records / 10);
  expect([tree.heading, tree.votes]).toEqual([scan.heading, scan.votes]);
});

claim(
  'misses about one shot in four. Room ahead, the way left to the wall, can tell. Give it a weight of 1, and Teal hardly misses at all',
  async () => {
    expectWithin(await rateWith('features'), 0.7, 0.8);
    expect(await rateWith('features', { 'features.roomAhead': 1 })).toBeGreaterThan(0.93);
  },
);

claim('the feature only pushes good neighbours away, and the hit rate falls', async () => {
  const good = { 'features.roomAhead': 1 };
  const best = await rateWith('features', good);
  for (const weight of [1, 5, 10]) {
    const rate = await rateWith('features', { ...good, 'features.virtuality': weight });
    expect(rate).toBeLessThan(best - 0.05);
  }
});

async function scoresOfTenSeeds() {
  const seeds = Array.from({ length: 10 }, (_, at) => open('luck', { seed: at + 1 }));
  return (await Promise.all(seeds)).map((it) => readGun(it, it.tick, 1, (gun) => gun.scores()));
}

claim('the same gun hits anywhere from 44% to 88% of its shots', async () => {
  const rates = (await scoresOfTenSeeds()).map(([own]) => Math.round((100 * own.hits) / own.shots));
  expect([Math.min(...rates), Math.max(...rates)]).toEqual([44, 88]);
});

claim('The two are never more than one hit apart', async () => {
  const gaps = (await scoresOfTenSeeds()).map(([own, twin]) => Math.abs(own.hits - twin.hits));
  expect(Math.max(...gaps)).toBe(1);
});

claim('if the interval holds 0, you may have seen only luck. Then try a real gain', async () => {
  async function verdictOf(name, changes = {}) {
    const experiment = parseExperiment({ ...readyExperiments[name].experiment, ...changes });
    const comparison = new Comparison(experiment);
    await comparison.run(poolOf(1));
    return comparison.result().verdict;
  }
  expect(await verdictOf('luck')).toBe('unclear');
  expect(await verdictOf('gain', { seeds: 6 })).toBe('better');
});

claim('it misses half of its shots', async () => {
  const session = await open('unsigned');
  expectWithin(hitRate(session), 0.45, 0.55);
  // The direction is all that this gun lacks.
  const source = session.scene.bots[1].gun.source.replace(
    'side = 1',
    'side = lateral < 0 ? -1 : 1',
  );
  expect(await rateWith('unsigned', { source })).toBeGreaterThan(0.65);
});

claim('multiplies by the direction, and it hits about seven in ten', async () => {
  expectWithin(await rateWith('unsigned', { type: 'clustering' }), 0.65, 0.75);
});

claim('The same battle gives about 14 times the records, and almost twice the hits', async () => {
  const [real, every] = [
    await open('real-shots'),
    await withGun('real-shots', { waves: 'every-tick' }),
  ];
  const shots = real.events(0, 1000).filter(({ kind }) => kind === 'shot');
  expect(Math.min(...shots.slice(1).map(({ tick }, at) => tick - shots[at].tick))).toBe(14);
  expectWithin(shot(every).records / shot(real).records, 13, 15.5);
  expectWithin(totals(every, 1).hits / totals(real, 1).hits, 1.75, 2);
});

claim("only its newest 50 records, which is less than one of Violet's laps", async () => {
  const session = await open('cap');
  expect(shot(session).records).toBe(50);
  const [, , third] = session.scene.bots[0].movement.waypoints;
  const near = watch(session, 400, ({ state }) => between(state.bots[0], third) < 80);
  const visits = [...near.keys()].filter((at) => near[at] && near[at - 1] === false);
  expectWithin(visits[1] - visits[0], 100, 200);
});

claim('hits less than one time in ten. Raise the cap to 500', async () => {
  expect(await rateWith('cap')).toBeLessThan(0.1);
  expect(await rateWith('cap', { cap: 500 })).toBeGreaterThan(0.8);
});
