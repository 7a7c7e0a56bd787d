import { expect } from 'vitest';
import { after, chapter, hitRate, misses, totals } from './figures.ts';

const { claim, open } = chapter('aiming');

claim('most bullets pass behind it. Set its top speed to 0, and none of them misses', async () => {
  expect(hitRate(after(await open('head-on'), 220))).toBeLessThan(0.2);
  const parked = after(await open('head-on', { 'movement.maxSpeed': 0 }), 220);
  expect([hitRate(parked), totals(parked, 1).hits > 10]).toEqual([1, true]);
});

claim('On a straight run, every bullet hits', async () => {
  for (const power of [0.1, 1, 2, 3]) {
    const session = after(await open('linear', { '2:gun.firePower': power }), 100);
    expect([misses(session), totals(session, 1).hits > 3], `power ${power}`).toEqual([0, true]);
  }
});

claim('linear gun hits less than one time in five', async () => {
  expect(hitRate(await open('circular'))).toBeLessThan(0.2);
});

claim('Choose Circular, and more than nine shots in ten hit', async () => {
  expect(hitRate(await open('circular', { '2:gun.type': 'circular' }))).toBeGreaterThan(0.9);
});
