import { expect, test } from 'vitest';
import { Batches } from '../../../web/arena/render/batches.ts';
import { Drawing } from '../../../web/arena/render/drawing.ts';
import { breakingOf, drawRidge, ridgePlace } from '../../../web/arena/render/ridge.ts';

const arena = { width: 800, height: 600 };
const wave = { origin: { x: 100, y: 300 }, radius: 400, arena, colour: [0, 0, 1], tallest: 80 };

function cornersOf(ridge) {
  const drawing = new Drawing();
  drawRidge(drawing, ridge);
  const batches = new Batches();
  batches.hold(drawing.shapes);
  const { data, count, stride } = batches.vertices;
  return Array.from({ length: count }, (_, at) => {
    const [x, y, z] = data.subarray(at * stride);
    return { x, y, z };
  });
}

test('the crest stands over the wave’s front, as high as the density there', () => {
  expect(ridgePlace(wave, { heading: 0, height: 1 })).toEqual({ x: 500, y: 300, z: 80 });
  expect(ridgePlace(wave, { heading: 0, height: 0.25 })).toEqual({ x: 500, y: 300, z: 20 });
});

test('it stands until it nears the enemy, then curls forward and falls', () => {
  const crestAt = (radius) =>
    ridgePlace({ ...wave, radius, breaking: breakingOf(radius, 400) }, { heading: 0, height: 1 });
  expect(crestAt(350)).toEqual({ x: 450, y: 300, z: 80 });
  expect(crestAt(440).x).toBeGreaterThan(100 + 440 + 20);
  expect(crestAt(440).z).toBeLessThan(80);
  expect(crestAt(510).z).toBeLessThan(40);
});

test('a peak as narrow as one sample keeps its height', () => {
  const samples = Array.from({ length: 201 }, (_, at) => ({
    heading: at / 400,
    height: Number(at === 77),
  }));
  const corners = cornersOf({ ...wave, samples });
  expect(Math.max(...corners.map(({ z }) => z))).toBe(80);
  expect(corners.length).toBeLessThan(600);
});

test('none of it is drawn beyond a wall', () => {
  const samples = Array.from({ length: 41 }, (_, at) => ({ heading: at / 15 - 1.3, height: 1 }));
  const across = cornersOf({ ...wave, samples }).map(({ y }) => y);
  expect(Math.min(...across)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...across)).toBeLessThanOrEqual(600);
  expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(550);
});
