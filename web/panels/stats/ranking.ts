import type { Frame } from '../../engine/frame.ts';
import type { Scene } from '../../scene/schema.ts';

export interface Ranked {
  bot: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** A battle's bots by score, the best first. Practice keeps the scene's order. */
export function ranking({ bots, mode }: Scene, frame: Frame | undefined): Ranked[] {
  const scores = bots.map((_, bot) => (mode === 'battle' && frame?.bots[bot]?.tally.score) || 0);
  return scores
    .map((score, bot) => ({ bot, place: 1 + scores.filter((it) => it > score).length }))
    .sort((a, b) => a.place - b.place);
}
