import { expect } from 'vitest';
import { chiefDodge } from '../../../web/state/dodge-choices.ts';
import {
  after,
  chapter,
  expectWithin,
  hitRate,
  sceneOf,
  sessionOf,
  totals,
  watch,
} from './figures.ts';

const { claim, open } = chapter('surfing');
const dodge = (session) => session.dodgeAt(session.tick, 0);
const rate = async (scene, settings = {}) => hitRate(await open(scene, settings));

function peakOf({ danger }) {
  return (2 * (danger.indexOf(Math.max(...danger)) + 0.5)) / danger.length - 1;
}

claim('Teal has just lost 3, so a bullet is on its way at 11 units a tick', async () => {
  const session = await open('drop');
  expect(session.state.bots[1].energy).toBe(97);
  expect(dodge(session).waves).toMatchObject([{ power: 3, speed: 11 }]);
  expect(dodge(await open('drop', { '2:gun.firePower': 1 })).waves[0].speed).toBe(17);
});

claim(
  'At first Violet assumes a head-on gun. This one leads its target, so the hills move',
  async () => {
    const session = await open('wave');
    expect(Math.abs(peakOf(dodge(session).waves[0]))).toBeLessThan(0.1);
    const peaks = watch(after(session, 500), 100, (it) => Math.abs(peakOf(dodge(it).waves[0])));
    expect(Math.max(...peaks)).toBeGreaterThan(0.4);
  },
);

claim('It plays out three futures with the real physics: go on, stop, and turn back', async () => {
  const { paths, pathsWeighed } = dodge(await open('paths'));
  expect(pathsWeighed).toBe(3);
  expect(paths.map(chiefDodge).sort()).toEqual(['go-on', 'stop', 'turn-back']);
  const least = Math.min(...paths.map(({ cost }) => cost));
  expect(paths.find(({ taken }) => taken).cost).toBe(least);
});

claim(
  'hits more than one shot in five. Choose Surf waves, and it hits fewer than one in ten',
  async () => {
    expect(await rate('learning')).toBeGreaterThan(0.2);
    expect(await rate('learning', { 'movement.type': 'surf' })).toBeLessThan(0.1);
  },
);

claim('Against a surfer, a head-on gun hardly hits at all', async () => {
  const headOn = { 'movement.type': 'surf', '2:gun.type': 'head-on' };
  expect(await rate('learning', headOn)).toBeLessThan(0.02);
});

claim('That stretch is a shadow: a gap in the danger', async () => {
  const shadows = async (settings = {}) =>
    watch(await open('shadows', settings), 40, dodge)
      .flatMap(({ waves }) => waves)
      .flatMap((wave) => wave.shadows);
  expect((await shadows()).length).toBeGreaterThan(20);
  expect(await shadows({ 'movement.shadows': false })).toEqual([]);
});

claim(
  'Teal has not fired yet, but Violet is already dodging. Step on, and the drop confirms it',
  async () => {
    const session = await open('gun-heat');
    expect(totals(session, 1).shots).toBe(0);
    expect(dodge(session).waves).toMatchObject([{ foreseen: true }]);
    expect(dodge(after(session, 3)).waves).toMatchObject([{ foreseen: false, power: 3 }]);
    expect(dodge(await open('gun-heat', { 'movement.gunHeatWaves': false })).waves).toEqual([]);
  },
);

claim('so Teal runs out of energy first', async () => {
  const session = await open('shield');
  const [violet, teal] = after(session, 600).state.bots;
  expect(teal.energy).toBeLessThan(violet.energy - 40);
  expect(totals(session, 1).hits).toBeLessThanOrEqual(1);
  expect(totals(session, 0).meanSpeed).toBeLessThan(0.5);
});

claim('it is at work for most of the battle. Against Head-on it never starts', async () => {
  const flattening = async (settings = {}) => {
    const session = await open('flattener', settings);
    const samples = Array.from({ length: 20 }, () => dodge(after(session, 100)).flattening);
    return samples.filter((it) => it > 0).length / samples.length;
  };
  expect(await flattening()).toBeGreaterThan(0.5);
  expect(await flattening({ '2:gun.type': 'head-on' })).toBe(0);
});

claim('A shot costs its power. A hit gives three times that back', async () => {
  for (const [power, dealt] of [
    [0.5, 2],
    [1, 4],
    [2, 10],
    [3, 16],
  ]) {
    const settings = { 'gun.firePower': power, '2:movement.type': 'still' };
    const session = await sessionOf(sceneOf('scenes/surfing/cost.json', settings));
    while (totals(session).hits === 0) session.step();
    const [own, enemy] = session.state.bots;
    expect(own.energy).toBeCloseTo(100 - totals(session).shots * power + 3 * power);
    expect(enemy.energy).toBeCloseTo(100 - dealt);
  }
});

claim('Violet shoots itself empty in under 700 ticks', async () => {
  const energies = watch(await open('cost'), 499, ({ state }) => state.bots[0].energy);
  expect(Math.min(...energies)).toBeLessThan(1);
});

claim('At power 3, Violet loses most rounds. At 0.5 it wins most of them', async () => {
  const [strong, weak] = [await open('power'), await open('power', { 'gun.firePower': 0.5 })];
  expect(totals(strong).wins).toBeLessThan(totals(strong, 1).wins);
  expect(totals(weak).wins).toBeGreaterThan(totals(weak, 1).wins);
  const scoreAWin = (session) => totals(session).score / totals(session).wins;
  expect(scoreAWin(weak)).toBeLessThan(scoreAWin(strong));
});

claim('Go out to 400, and Violet takes about half as many hits', async () => {
  const far = await rate('close', { 'movement.distance': 400 });
  expectWithin(far / (await rate('close')), 0.3, 0.65);
});

claim('Violet finds no waves, and most shots hit it', async () => {
  expect(await rate('blink')).toBeGreaterThan(0.5);
  expect(await rate('blink', { 'radar.type': 'lock' })).toBeLessThan(0.15);
});
