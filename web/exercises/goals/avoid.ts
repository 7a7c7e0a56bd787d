import type { BattleEvent } from '../../engine/frame.ts';
import { hitRate } from '../../engine/measures.ts';
import { plural, times } from '../../text/numbers.ts';
import type { GoalOf } from '../goal-schema.ts';
import { type Judged, percent, type Watch, wallDistance } from './watch.ts';

type Avoid = GoalOf<'avoid'>;

const mishaps = {
  walls: {
    happened: ({ kind, bot }: BattleEvent, own: number) => kind === 'wall' && bot === own,
    did: 'hit a wall',
    never: 'hit no wall',
    atMost: (most: number) => `hit a wall at most ${times(most)}`,
  },
  bullets: {
    happened: ({ kind, other }: BattleEvent, own: number) => kind === 'hit' && other === own,
    did: 'was hit',
    never: 'take no hit',
    atMost: (most: number) => `take at most ${plural(most, 'hit')}`,
  },
  bots: {
    happened: ({ kind, bot }: BattleEvent, own: number) => kind === 'ram' && bot === own,
    did: 'drove into a bot',
    never: 'drive into no bot',
    atMost: (most: number) => `drive into a bot at most ${times(most)}`,
  },
};

const mostOf = ({ atMost, rate }: Avoid): number => atMost ?? (rate === undefined ? 0 : Infinity);

export function describeAvoid(goal: Avoid): string {
  const { what, rate } = goal;
  const most = mostOf(goal);
  if (what === 'margin') return `never go more than ${most} outside the safe rectangle`;
  const counted = most > 0 ? mishaps[what].atMost(most) : mishaps[what].never;
  if (rate === undefined) return counted;
  const dodged = `dodge ${percent(1 - rate)} of the shots`;
  return most === Infinity ? dodged : `${counted} and ${dodged}`;
}

function watchMargin(goal: Avoid, judged: Judged): Watch {
  const most = mostOf(goal);
  const margin = judged.session.scene.bots[judged.bot]?.walls.margin ?? 0;
  let deepest = { depth: 0, tick: 0 };
  return {
    observe({ tick, tank }) {
      const own = tank(judged.bot);
      const depth = own ? margin - wallDistance(judged, own) : 0;
      if (tick >= goal.from && depth > deepest.depth) deepest = { depth, tick };
    },
    settled: () => (deepest.depth > most ? 'missed' : undefined),
    shortfall() {
      const { depth, tick } = deepest;
      const reason = `It went ${Math.ceil(depth)} outside the safe rectangle, and the most is ${most}.`;
      return depth > most ? { reason, tick } : undefined;
    },
    measured: () => ({ depth: deepest.depth }),
  };
}

export function watchAvoid(goal: Avoid, judged: Judged): Watch {
  const { what, rate = 1, from } = goal;
  if (what === 'margin') return watchMargin(goal, judged);
  const { happened, did } = mishaps[what];
  const most = mostOf(goal);
  const ticks: number[] = [];
  let shots = 0;
  const suffered = (): number => hitRate({ hits: ticks.length, shots }) ?? 0;
  return {
    observe({ tick, events }) {
      if (tick < from) return;
      for (const event of events) {
        if (happened(event, judged.bot)) ticks.push(tick);
        if (event.kind === 'shot' && event.bot !== judged.bot) shots++;
      }
    },
    settled: () => (ticks.length > most ? 'missed' : undefined),
    shortfall() {
      const tick = ticks[most] ?? ticks.at(-1) ?? 0;
      if (ticks.length > most) {
        const reason = `It ${did} ${times(ticks.length)}, and the most is ${most}.`;
        return { reason: most > 0 ? reason : `It ${did}.`, tick };
      }
      if (what !== 'bullets' || suffered() <= rate) return undefined;
      const reason = `It was hit by ${ticks.length} of ${plural(shots, 'shot')}, which is ${percent(suffered(), Math.ceil)}. The most is ${percent(rate)}.`;
      return { reason, tick };
    },
    measured: () => ({ hits: ticks.length, ...(what === 'bullets' && { rate: suffered() }) }),
  };
}
