import type { Uses } from '../state/reader-state.ts';

/** Why nothing that a bot decides on this tick will happen, if that is so. */
export function whyOutOfPlay(
  { battle, player: { session } }: Uses<'battle' | 'player'>,
  bot: number,
): string | undefined {
  const self = session?.frame.bots[bot];
  if (!session || !self) return 'Loading the engine…';
  if (!self.alive) return 'It is out of this round.';
  // A record plays on for a while after its round is decided.
  const events = battle.can.showDecisions ? session.events(session.tick, session.tick) : [];
  if (events.some(({ kind }) => kind === 'round')) return 'The round is over.';
  return self.energy <= 0 ? 'It has no energy left, so it cannot move or fire.' : undefined;
}
