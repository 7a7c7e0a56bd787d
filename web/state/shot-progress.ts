import type { BattleView } from '../engine/battle-view.ts';
import { type Outcome, readGun, type ShotReport } from '../engine/shot-report.ts';
import { longestFlight } from '../scene/limits.ts';

/** A wave that is `lost` taught nothing: it never left, or its enemy died, or the gun lost track. */
export type ShotStage = 'aiming' | 'flying' | 'broken' | 'recorded' | 'lost';

/** What came between a wave and its record, other than the gun's losing track of the enemy. */
export type ShotEnding = 'won' | 'killed' | 'enemy-died' | 'round-over' | 'never-left';

export interface Shot {
  bot: number;
  report: ShotReport;
  stage: ShotStage;
  outcome: Outcome | undefined;
  /** What has become of its bullet. Absent for a virtual wave. */
  bullet: 'fired' | 'hit' | undefined;
  ending?: ShotEnding | undefined;
  /** It is on its fire tick, so nothing is in the air until the next. */
  leaving?: boolean;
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
  const stages = flying ? (['flying', 'broken'] as const) : (['lost', 'recorded'] as const);
  const stage = stages[outcome ? 1 : 0];
  const neverLeft =
    stage === 'lost' &&
    !bullet &&
    !readGun(session, fireTick + 1, bot, (gun) => gun.isFlying(fireTick));
  const ending = neverLeft ? 'never-left' : endingOf(session, bot, report);
  return { bot, report, stage, outcome, bullet, ending, leaving: tick === fireTick };
}
