import type { BattleEvent } from '../engine/frame.ts';

/** In ticks. */
const sameCrash = 4;

/** A bot that grinds along a wall hits it on tick after tick. This keeps the first of each run. */
export function distinctEvents(events: readonly BattleEvent[]): BattleEvent[] {
  const last = new Map<string, number>();
  return events.filter(({ kind, bot, tick }) => {
    if (kind !== 'wall' && kind !== 'ram') return true;
    const before = last.get(kind + bot) ?? -Infinity;
    last.set(kind + bot, tick);
    return tick - before > sameCrash;
  });
}
