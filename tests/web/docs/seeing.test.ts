import { expect } from 'vitest';
import { between, chapter, expectWithin, oldestScans, totals, watch } from './figures.ts';

const { claim, open } = chapter('seeing');
const worstScan = async (scene, settings = {}, ticks = 500) =>
  Math.max(...oldestScans(await open(scene, settings), ticks));
const shots = async (scene, settings = {}) => totals(await open(scene, settings)).shots;

function errorOfBelief({ frame, state }) {
  const [contact] = frame.bots[0].radar.contacts;
  return contact ? between(contact.motion.position, state.bots[1]) : 0;
}

claim('At 5° a tick, Teal can cross half of the arena before Violet looks again', async () => {
  expect(Math.max(...watch(await open('beam'), 400, errorOfBelief))).toBeGreaterThan(400);
  const fast = await open('beam', { 'movement.sliders.turn': 45 });
  expect(Math.max(...watch(fast, 400, errorOfBelief))).toBeLessThan(65);
});

claim('It goes round in 8 ticks', async () => {
  expectWithin(await worstScan('spin'), 7, 8);
});

claim('that costs it about one shot in four', async () => {
  expectWithin((await shots('spin')) / (await shots('spin', { 'radar.type': 'lock' })), 0.7, 0.82);
});

claim('Then it has to search. Watch it slip', async () => {
  expect(await worstScan('narrow', {}, 150)).toBeGreaterThan(4);
});

claim('It never slips', async () => {
  expect(await worstScan('narrow', { 'radar.type': 'lock' })).toBe(0);
  expect(await worstScan('lock')).toBe(0);
});

claim('goes hundreds of ticks without a look at the others', async () => {
  expect(await worstScan('crowd')).toBeGreaterThan(200);
  expect(await worstScan('crowd', { 'radar.type': 'spin' })).toBeLessThan(12);
});

claim('the oldest scan falls from 7 ticks to 3 or less', async () => {
  expectWithin(await worstScan('corner'), 7, 8);
  expect(await worstScan('corner', { 'radar.type': 'oldest' })).toBeLessThanOrEqual(3);
});

claim('Switch it on, and Violet fires over a third more shots', async () => {
  const locked = await shots('gun-heat', { 'radar.gunHeatLock': true });
  expect(locked / (await shots('gun-heat'))).toBeGreaterThan(4 / 3);
});

claim("Violet's belief grows older and older", async () => {
  expect(await worstScan('parked', {}, 159)).toBeGreaterThan(100);
});

claim('This lock works until Teal crosses that line, and then spins away', async () => {
  const session = await open('long-way');
  const slip = watch(session, 400, ({ state }) => state.bots).find(([own]) => !own.scanned.length);
  const [own, enemy] = slip;
  expect(enemy.x).toBeLessThan(own.x);
  expect(Math.abs(enemy.y - own.y)).toBeLessThan(60);
  const mended = await open('long-way', { 'movement.sliders.wrap': 1 });
  expect(Math.max(...oldestScans(mended, 400))).toBe(0);
});
