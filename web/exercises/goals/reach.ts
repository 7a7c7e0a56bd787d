import { count, plural } from '../../text/numbers.ts';
import type { GoalOf } from '../goal-schema.ts';
import { between, type Judged, type Watch } from './watch.ts';

/** A tank that turns back has no speed for a moment too, so rest must last this many ticks. */
const restingTicks = 5;

const placeOf = ({ x, y }: { x: number; y: number }): string => `(${x}, ${y})`;

export function describeReach({ points, stop }: GoalOf<'reach'>): string {
  const [only, second] = points;
  if (only && !second) return `${stop ? 'stop at' : 'reach'} ${placeOf(only)}`;
  return `reach the ${points.length} points in order${stop ? ' and stop on the last' : ''}`;
}

export function watchReach({ points, radius, stop }: GoalOf<'reach'>, { bot }: Judged): Watch {
  let reached = 0;
  let rested = 0;
  let lastTick = 0;
  let nearest = { distance: Infinity, tick: 0 };
  return {
    observe({ tick, tank }) {
      const point = points[reached];
      if (!point) return;
      lastTick = tick;
      const own = tank(bot);
      if (!own) return;
      const distance = between(own, point);
      if (distance < nearest.distance) nearest = { distance, tick };
      rested = distance <= radius && Math.abs(own.speed) < 0.01 ? rested + 1 : 0;
      const mustRest = stop && reached === points.length - 1;
      if (distance > radius || (mustRest && rested < restingTicks)) return;
      reached++;
      nearest = { distance: Infinity, tick };
    },
    settled: () => (reached === points.length ? 'met' : undefined),
    shortfall(end) {
      const point = points[reached];
      if (!point) return undefined;
      const name = points.length > 1 ? `point ${reached + 1} of ${points.length}` : placeOf(point);
      const inTime = `within ${plural(end, 'tick')}`;
      if (nearest.distance <= radius)
        return { reason: `It came to ${name}, but did not stop there ${inTime}.`, tick: end };
      const missedBy = Number.isFinite(nearest.distance)
        ? ` It came no nearer than ${count(Math.ceil(nearest.distance))}, and must come within ${radius}.`
        : '';
      // A tank that never came nearer than where it began is best seen at the end.
      const tick = nearest.tick > 1 ? nearest.tick : end;
      return { reason: `It did not reach ${name} ${inTime}.${missedBy}`, tick };
    },
    measured: () => ({ reached, ticks: lastTick }),
  };
}
