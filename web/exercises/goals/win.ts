import { scoreShare } from '../../engine/measures.ts';
import { plural } from '../../text/numbers.ts';
import type { GoalOf } from '../goal-schema.ts';
import { type Judged, percent, type Shortfall, type Watch } from './watch.ts';

type Win = GoalOf<'win'>;

const roundsNeeded = ({ atLeast, rate, share }: Win, rounds = 1): number =>
  atLeast ?? ((rate ?? share) === undefined ? rounds : 0);

export function describeWin(goal: Win, rounds: number | undefined): string {
  const needed = roundsNeeded(goal, rounds);
  const all = rounds === 1 ? 'the round' : `all ${rounds} rounds`;
  const some = `${plural(needed, 'round')}${rounds ? ` of ${rounds}` : ''}`;
  const parts = [
    needed > 0 && (needed === rounds ? all : some),
    goal.rate !== undefined && `${percent(goal.rate)} of the rounds`,
    goal.share !== undefined && `${percent(goal.share)} of the score`,
  ];
  return `win ${parts.filter(Boolean).join(' and ')}`;
}

export function watchWin(goal: Win, { session, bot, rounds }: Judged): Watch {
  const needed = roundsNeeded(goal, rounds);
  const { rate = 0, share = 0 } = goal;
  let [won, ended] = [0, 0];
  let round: { fought?: boolean; death?: number } = {};
  let firstLoss: Shortfall | undefined;

  function endRound(tick: number, winner: number): void {
    ended++;
    // A bot that only waits while its enemy runs out of energy has not beaten it.
    if (winner === bot && round.fought) won++;
    else {
      const why =
        winner === bot
          ? `In round ${ended} it only outlived the enemy and did it no damage, which is no win.`
          : `It ${winner < 0 ? 'drew' : 'lost'} round ${ended}${round.fought ? '' : ', and never hit the enemy'}.`;
      // One tick earlier, its tank is still there to be seen.
      firstLoss ??= { reason: why, tick: (round.death ?? tick) - 1 };
    }
    round = {};
  }

  function ownShare(): number {
    const { bots } = session.summary;
    return scoreShare(bots[bot] ?? { score: 0 }, bots);
  }

  const isOutOfReach = (): boolean => won + (rounds ?? Infinity) - ended < needed;
  return {
    observe({ tick, events }) {
      for (const { kind, bot: doer } of events) {
        if (doer === bot && (kind === 'hit' || kind === 'ram')) round.fought = true;
        if (doer === bot && kind === 'death') round.death = tick;
      }
      const last = events.find(({ kind }) => kind === 'round');
      if (last) endRound(tick, last.bot);
    },
    settled() {
      if (isOutOfReach()) return 'missed';
      return won >= needed && rate === 0 && share === 0 ? 'met' : undefined;
    },
    shortfall(end) {
      const tick = firstLoss?.tick ?? end;
      const first = ended > 1 && ended < (rounds ?? 0) ? 'the first ' : '';
      const tally = `It won ${won} of ${first}${plural(ended, 'round')}`;
      if (won < needed && !isOutOfReach() && (rounds || ended === 0)) {
        const before = ended > 0 ? ` ${tally}, and needs ${needed}.` : '';
        const reason = `Round ${ended + 1} had not ended after ${plural(end, 'tick')}, when the time was up.${before}`;
        return { reason, tick: end };
      }
      if (won < needed) {
        const need =
          rounds === 1 ? '' : ` ${tally}, and needs ${needed}${rounds ? ` of ${rounds}` : ''}.`;
        return { reason: `${firstLoss?.reason ?? ''}${need}`.trim(), tick };
      }
      if (won < rate * Math.max(1, ended))
        return { reason: `${tally}, and needs ${percent(rate)} of them.`, tick };
      if (share === 0) return undefined;
      if (session.summary.bots[bot]?.score === 0) return { reason: 'It scored nothing.', tick };
      const reason = `It had ${percent(ownShare(), Math.floor)} of the score, and needs ${percent(share)}.`;
      return ownShare() < share ? { reason, tick } : undefined;
    },
    measured: () => ({ won, rounds: ended, share: ownShare() }),
  };
}
