import type { Point } from '../../scene/schema.ts';
import { distance } from '../geometry.ts';
import { longestMove } from '../interpolated-frame.ts';
import { mix } from '../palette.ts';
import { type Overlay, straightKey, uncrowdedBots } from './overlay.ts';

/** In ticks. */
const trailLength = 200;
export const topSpeed = 8;

/** Unpacks a session's `path`. */
export function samplesOf(path: Float32Array): (Point & { speed: number })[] {
  const samples = [];
  for (let at = 0; at < path.length; at += 3) {
    samples.push({ x: path[at] ?? 0, y: path[at + 1] ?? 0, speed: path[at + 2] ?? 0 });
  }
  return samples;
}

/** Orange and broad where a bot was fast; blue and thin where it was slow. */
export const trails: Overlay = {
  name: 'trails',
  label: 'Trails',
  keys: [
    { label: 'Fast', shape: 'M1 5H19M1 7H19', colour: 'var(--fast)' },
    { label: 'Slow', shape: straightKey, colour: 'var(--slow)' },
  ],
  draw(drawing, shown) {
    const { session, frame, subjects, palette } = shown;
    for (const bot of uncrowdedBots(shown)) {
      const studied = subjects.includes(bot);
      const length = studied ? trailLength : trailLength / 4;
      const first = Math.max(frame.tick - length, frame.roundStart);
      const samples = samplesOf(session.path(bot.index, first, frame.tick));
      samples.forEach((sample, index) => {
        const from = samples[index - 1];
        const age = samples.length - 1 - index;
        const to = age === 0 ? bot.position : sample;
        if (!from || distance(from, to) > longestMove) return;
        const pace = Math.min(1, Math.abs(sample.speed) / topSpeed);
        const fade = Math.min(1, 1.5 * (1 - age / length));
        // Where bots are compared, a band of each one's colour tells their trails apart.
        if (studied && subjects.length > 1) {
          drawing.line(from, to, {
            colour: palette.bot(bot.index),
            opacity: 0.22 * fade,
            width: 12,
          });
        }
        drawing.line(from, to, {
          colour: mix(palette.slow, palette.fast, Math.min(1, Math.max(0, 2 * pace - 0.8))),
          opacity: (studied ? 0.95 : 0.55) * fade,
          width: 1.75 + 1.75 * pace,
        });
      });
    }
  },
};
