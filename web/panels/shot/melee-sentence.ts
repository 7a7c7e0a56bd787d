import type { MeleeShotReport } from '../../engine/shot-report.ts';
import type { Scene } from '../../scene/schema.ts';
import { targetsOf } from '../../state/melee-targets.ts';
import { count, plural } from '../../text/numbers.ts';
import { percent } from './sentence.ts';

/** A second enemy is named if the shot would hit at least this share of its drives. */
const worthNaming = 0.1;

/** Why the melee gun aims where it does. `past` is for a shot that has left. */
export function meleeSentence(report: MeleeShotReport, { bots }: Scene, past: boolean): string {
  const targets = targetsOf(report);
  const nameOf = (bot: number): string => bots[bot]?.name ?? 'the enemy';
  const { drives = 0, support = 0 } = targets.find(({ enemy }) => enemy === report.target) ?? {};
  const weighed = targets.length === 1 ? 'one enemy' : `${count(targets.length)} enemies`;
  const choice = `It ${past ? 'weighed' : 'weighs'} ${weighed}, and ${past ? 'aimed' : 'aims'} at ${nameOf(report.target)} with power ${report.power.toFixed(1)}.`;
  if (drives === 0)
    return `${choice} With no past drive to go by, the mark is where that bot was last seen.`;
  const [second] = targets
    .filter((it) => it.enemy !== report.target && it.support >= worthNaming)
    .sort((a, b) => b.support - a.support);
  const also = second ? ` A miss may still hit ${nameOf(second.enemy)}.` : '';
  return `${choice} From ${plural(drives, 'past drive')} by that bot, ${percent(support)} of the vote is on this line.${also}`;
}
