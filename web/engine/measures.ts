// The rates that follow from the core's counts. Every gauge, table and experiment reads them here.

/** Hits over shots. A bullet counts as a shot from the moment it is fired. None without a shot. */
export function hitRate({ hits, shots }: { hits: number; shots: number }): number | undefined {
  return shots > 0 ? hits / shots : undefined;
}

/** A bot's score over all bots' scores. The shares are equal until somebody scores. */
export function scoreShare(bot: { score: number }, all: readonly { score: number }[]): number {
  const total = all.reduce((sum, { score }) => sum + score, 0);
  return total > 0 ? bot.score / total : 1 / all.length;
}

/** Such as "61.5%". */
export function showRate(rate: number | undefined): string {
  return rate === undefined ? '–' : `${(100 * rate).toFixed(1)}%`;
}
