import type { BulletFrame } from '../../engine/frame.ts';
import { along, between, distance } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { mix, white } from '../palette.ts';
import { barrelHeight } from './dimensions.ts';
import type { Drawing } from './drawing.ts';

/** Each in its owner's colour and sized by its power, with a tracer and a shadow. */
export function drawBullets(
  drawing: Drawing,
  shown: InterpolatedFrame,
  bullets: readonly BulletFrame[],
): void {
  const { previous, blend, bots, palette } = shown;
  for (const { owner, fireTick, position, heading, power } of bullets) {
    const before = previous?.bullets.find((it) => it.owner === owner && it.fireTick === fireTick);
    const shooter = bots[owner]?.position ?? position;
    const below = between(before?.position ?? shooter, position, blend);
    const at = { ...below, z: barrelHeight };
    const colour = palette.bot(owner);
    const radius = Math.max(1, drawing.pixel) * (2.2 + 0.6 * power);
    const tracer = Math.min(46, distance(shooter, below));
    drawing.glow(below, 2.4 * radius, { colour: palette.shadow, opacity: 0.4 * drawing.relief });
    for (const share of [1, 0.6, 0.3]) {
      const tail = { ...along(at, heading, -tracer * share), z: barrelHeight };
      drawing.streak(tail, at, radius * (1 - 0.55 * share), { colour, opacity: 0.28 }, 0.5);
    }
    drawing.ball(at, 3 * radius, { colour, opacity: palette.dark ? 0.6 : 0.3 }, 1);
    drawing.ball(at, radius, { colour });
    drawing.ball(at, 0.65 * radius, { colour: mix(colour, white, 0.85) }, 0.8);
  }
}
