import type { Uses } from './reader-state.ts';

/**
 * For a derived value or a widget that each reader has one of, but that is declared beside the code
 * that shows it. It is made when it is first asked for.
 */
export function perReader<State extends Uses<'player'>, Value>(
  make: (state: State) => Value,
): (state: State) => Value {
  const made = new WeakMap<State['player'], Value>();
  return (state) => {
    if (!made.has(state.player)) made.set(state.player, make(state));
    return made.get(state.player) as Value;
  };
}
