import type { BattleView } from '../engine/battle-view.ts';
import { type Outcome, readGun, type ShotReport } from '../engine/shot-report.ts';

/** A wave that is `lost` taught nothing: its enemy died, or was unseen as it broke. */
export type ShotStage = 'aiming' | 'flying' | 'broken' | 'recorded' | 'lost';

export interface Shot {
  bot: number;
  report: ShotReport;
  stage: ShotStage;
  outcome: Outcome | undefined;
  /** What has become of its bullet. Absent for a virtual wave. */
  bullet: 'fired' | 'hit' | undefined;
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
  return { bot, report, stage: stages[outcome ? 1 : 0], outcome, bullet };
}
