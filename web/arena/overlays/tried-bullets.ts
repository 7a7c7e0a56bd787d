import type { RecordedView } from '../../recorded/view.ts';
import { longestFlight } from '../../scene/limits.ts';
import { along } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { barrelHeight } from '../render/dimensions.ts';
import type { Drawing } from '../render/drawing.ts';
import type { LegendKey } from './overlay.ts';

/** How long a hit stays marked, in ticks. */
const markLength = 24;

export const triedKey: LegendKey = {
  label: 'This gun',
  shape: 'M14 6a4 4 0 1 0 0 .01',
  colour: 'var(--ink)',
};

/** Our gun's bullets are rings, since they touch nothing. */
export function drawTriedBullets(
  drawing: Drawing,
  { time, frame, palette }: InterpolatedFrame,
  view: RecordedView,
): void {
  const since = Math.max(frame.tick - longestFlight, frame.roundStart);
  const flights = view.aiming?.flights(since, Math.ceil(time) - 1) ?? [];
  for (const { fireTick, origin, heading, speed, endTick, hit } of flights) {
    const age = Math.max(0, time - endTick) / markLength;
    if (time >= endTick && (!hit || age >= 1)) continue;
    const at = along(origin, heading, speed * (Math.min(time, endTick) - fireTick));
    const stroke = { colour: palette.ink, width: 1.75, opacity: 1 - age, height: barrelHeight };
    drawing.circle(at, (4.5 + 14 * Math.sqrt(age)) * drawing.pixel, stroke);
  }
}
