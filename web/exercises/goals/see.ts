import { plural } from '../../text/numbers.ts';
import type { GoalOf } from '../goal-schema.ts';
import { enemiesOf, type Judged, type Watch } from './watch.ts';

export function describeSee({ within }: GoalOf<'see'>): string {
  return within === 0
    ? 'see every enemy on every tick'
    : `let no enemy go unseen for more than ${plural(within, 'tick')}`;
}

export function watchSee({ within, from, until = Infinity }: GoalOf<'see'>, judged: Judged): Watch {
  const { session, bot } = judged;
  let round = { number: 0, start: 0, lastSeen: new Map<number, number>() };
  const enemies = enemiesOf(judged);
  let longest = 0;
  let first: { tick: number; enemy: number } | undefined;
  let now = 0;
  return {
    readsSession: () => now < until,
    observe({ tick, tank }) {
      now = tick;
      if (tick > until) return;
      const { state } = session;
      if (state.round !== round.number)
        round = { number: state.round, start: tick, lastSeen: new Map() };
      for (const enemy of state.bots[bot]?.scanned ?? []) round.lastSeen.set(enemy, tick);
      if (!tank(bot) || tick - round.start <= from) return;
      for (const enemy of enemies.filter((it) => tank(it))) {
        const unseen = tick - (round.lastSeen.get(enemy) ?? round.start);
        longest = Math.max(longest, unseen);
        if (unseen > within) first ??= { tick, enemy };
      }
    },
    settled() {
      if (first) return 'missed';
      return now >= until ? 'met' : undefined;
    },
    shortfall() {
      if (!first) return undefined;
      const name = session.scene.bots[first.enemy]?.name;
      const most = within > 0 ? `the most is ${within}` : 'it must be seen on every one';
      const reason = `${name} went unseen for ${plural(longest, 'tick')}, and ${most}.`;
      return { reason, tick: first.tick };
    },
    measured: () => ({ unseen: longest }),
  };
}
