import { hitRate } from '../../engine/measures.ts';
import { longestFlight } from '../../scene/limits.ts';
import { count, plural } from '../../text/numbers.ts';
import type { GoalOf } from '../goal-schema.ts';
import { between, enemiesOf, type Judged, percent, type Watch } from './watch.ts';

export function describeHit({ atLeast, rate }: GoalOf<'hit'>): string {
  const hits = `land ${plural(atLeast, 'hit')}`;
  if (rate === undefined) return hits;
  return `${atLeast > 1 ? `${hits} with a hit rate of` : 'have a hit rate of'} ${percent(rate)}`;
}

/** The tick on which that shot passes nearest to an enemy, if it has done so by the end. */
function nearestPass(judged: Judged, fired: number, end: number): number | undefined {
  const { session, bot } = judged;
  session.seek(fired);
  const shot = session.state.bullets.findLast(({ owner }) => owner === bot);
  let before = Infinity;
  for (let tick = fired; tick <= Math.min(end, fired + longestFlight); tick++) {
    session.seek(tick);
    const { state } = session;
    const bullet = state.bullets.findLast(
      ({ owner, heading }) => owner === bot && heading === shot?.heading,
    );
    const enemies = state.bots.filter(
      ({ alive }, other) => alive && enemiesOf(judged).includes(other),
    );
    const distance = bullet ? Math.min(...enemies.map((it) => between(it, bullet))) : Infinity;
    if (distance >= before || !bullet) return Math.max(fired, tick - 1);
    before = distance;
  }
  return undefined;
}

export function watchHit({ atLeast, rate, from }: GoalOf<'hit'>, judged: Judged): Watch {
  const tally = { hits: 0, shots: 0 };
  /** The tick that first shows each bullet that has not hit, by its `fireTick`. */
  const misses = new Map<number, number>();

  function lastMiss(end: number): number {
    for (const fired of [...misses.values()].reverse()) {
      const tick = nearestPass(judged, fired, end);
      if (tick !== undefined) return tick;
    }
    return end;
  }

  return {
    observe({ tick, events }) {
      for (const { kind, bot, fireTick } of events) {
        if (bot !== judged.bot || tick < from) continue;
        if (kind === 'shot') {
          tally.shots++;
          misses.set(fireTick, tick);
        } else if (kind === 'hit' && misses.delete(fireTick)) tally.hits++;
      }
    },
    settled: () => (rate === undefined && tally.hits >= atLeast ? 'met' : undefined),
    shortfall(end) {
      const { hits, shots } = tally;
      const achieved = hitRate(tally) ?? 0;
      const isAccurate = achieved >= (rate ?? 0);
      if (hits >= atLeast && isAccurate) return undefined;
      const subject = from > 0 ? `From tick ${count(from)} on, it` : 'It';
      if (shots === 0) return { reason: `${subject} fired no shot.`, tick: end };
      const need = isAccurate
        ? `, and needs ${plural(atLeast, 'hit')}`
        : `, which is ${percent(achieved, Math.floor)}. It needs ${percent(rate ?? 0)}`;
      const reason = `${subject} hit with ${count(hits)} of ${plural(shots, 'shot')}${need}.`;
      return { reason, tick: lastMiss(end) };
    },
    measured: () => ({ ...tally, rate: hitRate(tally) ?? 0 }),
  };
}
