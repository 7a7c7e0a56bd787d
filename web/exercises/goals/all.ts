import { plural } from '../../text/numbers.ts';
import type { Exercise } from '../exercise.ts';
import type { Goal, GoalOf } from '../goal-schema.ts';
import { describeAvoid, watchAvoid } from './avoid.ts';
import { describeHit, watchHit } from './hit.ts';
import { describeKeep, watchKeep } from './keep.ts';
import { describeReach, watchReach } from './reach.ts';
import { describeSee, watchSee } from './see.ts';
import type { Judged, Watch } from './watch.ts';
import { describeWin, watchWin } from './win.ts';

interface Word<Type extends Goal['type']> {
  describe(goal: GoalOf<Type>, rounds: number | undefined): string;
  watch(goal: GoalOf<Type>, judged: Judged): Watch;
}

const vocabulary: { [Type in Goal['type']]: Word<Type> } = {
  reach: { describe: describeReach, watch: watchReach },
  avoid: { describe: describeAvoid, watch: watchAvoid },
  hit: { describe: describeHit, watch: watchHit },
  win: { describe: describeWin, watch: watchWin },
  see: { describe: describeSee, watch: watchSee },
  keep: { describe: describeKeep, watch: watchKeep },
};

const wordOf = ({ type }: Goal) => vocabulary[type] as Word<Goal['type']>;

export const watchGoal = (goal: Goal, judged: Judged): Watch => wordOf(goal).watch(goal, judged);

const inOneList = new Intl.ListFormat('en');

/** The author's own, or else one that is made from the goals. */
export function goalSentence({ goal, goals, rounds, ticks }: Exercise): string {
  if (goal || goals.length === 0) return goal ?? '';
  const all = inOneList.format(goals.map((it) => wordOf(it).describe(it, rounds)));
  if (rounds && goals.some(({ type }) => type === 'win'))
    return `${all.charAt(0).toUpperCase()}${all.slice(1)}.`;
  const achieves = goals.some(({ type }) => ['reach', 'hit', 'win'].includes(type));
  return `${achieves ? 'Within' : 'For'} ${plural(ticks, 'tick')}, ${all}.`;
}
