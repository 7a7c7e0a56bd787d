import type { GunScore } from './shot-report.ts';

/** How many shots a recent hit rate is over. It grows with the battle, to keep a chart smooth. */
export const recentShots = (shots: number): number => Math.max(20, 10 * Math.round(shots / 80));

/**
 * A gun's hit rate over its last shots, at each point of its history. The rate since the start
 * would hide what it has learned lately behind all that came before.
 * @param shots of the real gun, which a virtual gun may have joined late
 */
export function recentHitRates(
  score: GunScore,
  shots: number,
): { shot: number; hitRate: number }[] {
  const joined = shots - score.shots;
  const totals = [
    { shot: joined, hits: 0 },
    ...score.history.map(({ shot, hitRate }) => ({ shot, hits: hitRate * (shot - joined) })),
    { shot: shots, hits: score.hits },
  ];
  return totals
    .filter(({ shot }) => shot > joined)
    .map(({ shot, hits }) => {
      const from = totals.findLast((it) => it.shot <= Math.max(joined, shot - recentShots(shots)));
      return { shot, hitRate: (hits - (from?.hits ?? 0)) / (shot - (from?.shot ?? 0)) };
    });
}
