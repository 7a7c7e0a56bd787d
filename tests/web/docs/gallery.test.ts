import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chapter, figuresOf, gallery, hitRate, lessons, oldestScans, watch } from './figures.ts';

const { claim, open } = chapter(gallery);
const rate = async (scene, settings = {}) => hitRate(await open(scene, settings));

test('every figure has its tag, and 36 pages of the Book have a figure', () => {
  const page = readFileSync(new URL(`${gallery}.md`, lessons), 'utf8');
  const tags = [...page.matchAll(/<\/tank-lab>\n\n<EmbedTag (?:book="(.+?)" )?\/>/g)];
  expect(tags).toHaveLength(figuresOf(gallery).length);
  expect(new Set(tags.flatMap(([, book]) => book ?? [])).size).toBe(36);
});

claim('A shot adds 1 + power / 5 of heat', async () => {
  const heats = watch(await open('bullets'), 20, ({ state }) => state.bots[1].gunHeat);
  // It has cooled for one tick by the time that it is seen.
  expect(Math.max(...heats)).toBeCloseTo(1 + 3 / 5 - 0.1);
});

claim('A narrower sweep misses enemies, and a wider one wastes time', async () => {
  const worst = async (arc) =>
    Math.max(...oldestScans(await open('corner-arc', { 'movement.sliders.arc': arc }), 200));
  expect(await worst(90)).toBeLessThanOrEqual(3);
  expect(await worst(40)).toBeGreaterThan(20);
  expect(await worst(170)).toBeGreaterThan(3);
});

claim('Too short a dash stays in the line of fire. Too long a one is still moving', async () => {
  const withDash = (dash) => rate('stop-and-go', { 'movement.sliders.dash': dash });
  expect(await rate('stop-and-go')).toBeLessThan(0.15);
  expect(Math.min(await withDash(2), await withDash(12))).toBeGreaterThan(0.6);
});

claim('defeats a gun that leads its target. Choose Dynamic Clustering, which learns', async () => {
  expect(await rate('oscillator')).toBeLessThan(0.1);
  expect(await rate('oscillator', { '2:gun.type': 'clustering' })).toBeGreaterThan(0.6);
});

claim('Choose Linear to see the difference', async () => {
  expect(await rate('circular')).toBeGreaterThan(0.8);
  expect(await rate('circular', { '2:gun.type': 'linear' })).toBeLessThan(0.2);
});

claim('Here head-on soon gives way to circular', async () => {
  expect(await rate('virtual-guns')).toBeGreaterThan(0.6);
  expect(await rate('virtual-guns', { '2:gun.fireBest': false })).toBeLessThan(0.3);
});

claim('Add segments, and the peak sharpens', async () => {
  const segmented = await rate('segments', { '2:gun.segments': 'all' });
  expect(segmented).toBeGreaterThan((await rate('segments')) + 0.2);
});

claim('so its first shots already hit', async () => {
  const cold = await rate('saved-log', { '2:gun.savedTicks': 0 });
  expect(await rate('saved-log')).toBeGreaterThan(cold + 0.3);
});

claim('A long shot usually misses', async () => {
  expect(await rate('timing')).toBeGreaterThan(0.6);
  expect(await rate('timing', { '2:gun.sliders.reach': 800 })).toBeLessThan(0.5);
});
