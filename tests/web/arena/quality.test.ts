import { expect, test } from 'vitest';
import { AdaptiveQuality } from '../../../web/arena/render/quality.ts';

function after(...runs) {
  const quality = new AdaptiveQuality();
  for (const [frames, milliseconds] of runs) {
    for (let frame = 0; frame < frames; frame++) quality.noteFrame(milliseconds);
  }
  return quality;
}

const best = { shadows: true, pixelRatio: 2 };

test('a hiccup, or a screen held to 30 frames a second, costs nothing', () => {
  expect(after([1, 500], [100, 33.4]).choose('playing', 2)).toEqual(best);
});

test('slow frames lose the shadows first, and then resolution', () => {
  expect(after([6, 80]).choose('playing', 2)).toEqual({ shadows: false, pixelRatio: 2 });
  expect(after([60, 80]).choose('playing', 2)).toEqual({ shadows: false, pixelRatio: 1 });
  expect(after([60, 80]).choose('dragging', 2).pixelRatio).toBeLessThan(1);
});

test('a still picture has full quality, however slow the frames were', () => {
  expect(after([60, 80]).choose('still', 2)).toEqual(best);
});

test('quality comes back once frames have long been fast', () => {
  expect(after([6, 80], [600, 16]).choose('playing', 2)).toEqual(best);
});
