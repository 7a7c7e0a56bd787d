import type { BattleView } from '../engine/battle-view.ts';
import { type Outcome, readGun, type ShotReport } from '../engine/shot-report.ts';
import { longestFlight } from '../scene/limits.ts';

/** A wave that is `lost` taught nothing: its enemy died, or was unseen as it broke. */
export type ShotStage = 'aiming' | 'flying' | 'broken' | 'recorded' | 'lost';

/** What came between a wave and its record, other than the radar's losing the enemy. */
export type ShotEnding = 'won' | 'killed' | 'enemy-died' | 'round-over';

export interface Shot {
  bot: number;
  report: ShotReport;
  stage: ShotStage;
  outcome: Outcome | undefined;
  /** What has become of its bullet. Absent for a virtual wave. */
  bullet: 'fired' | 'hit' | undefined;
  ending?: ShotEnding | undefined;
}

function endingOf(session: BattleView, bot: number, report: ShotReport): ShotEnding | undefined {
  const { target, wave } = report;
  const events = session.events(
    wave.fireTick,
    Math.min(session.tick, wave.fireTick + longestFlight),
  );
  const death = events.find((it) => it.kind === 'death' && it.bot === target);
  const roundEnd = events.find(({ kind }) => kind === 'round');
  if (!death || (roundEnd && roundEnd.tick < death.tick)) return roundEnd && 'round-over';
  const killed = events.some(
    ({ kind, tick, other, ...hit }) =>
      kind === 'hit' &&
      hit.bot === bot &&
      hit.fireTick === wave.fireTick &&
      other === target &&
      tick === death.tick,
  );
  if (!killed) return 'enemy-died';
  // Classic plays on for a while after the last kill, so the round's end may not have come yet.
  const survivors = session.frame.bots.filter(({ alive }) => alive).length;
  return roundEnd || survivors <= 1 ? 'won' : 'killed';
}

/** How far the shot has got by the session's present tick. */
export function shotProgress(session: BattleView, bot: number, report: ShotReport): Shot {
  const { tick } = session;
  const { fireTick } = report.wave;
  if (tick < fireTick)
    return { bot, report, stage: 'aiming', outcome: undefined, bullet: undefined };
  const { outcome, flying } = readGun(session, tick, bot, (gun) => ({
    outcome: gun.outcome(report.target, report.wave),
    // A wave is launched as its tick is left.
    flying: tick === fireTick || gun.isFlying(fireTick),
  }));
  const bullet = session.bulletOf(bot, fireTick, report.target);
  const ending = endingOf(session, bot, report);
  const stages = flying ? (['flying', 'broken'] as const) : (['lost', 'recorded'] as const);
  return { bot, report, stage: stages[outcome ? 1 : 0], outcome, bullet, ending };
}
