import type { Frame } from '../../engine/frame.ts';

export interface SettledShots {
  hits: number;
  ended: number;
}

/** A bullet that is still in the air has neither hit nor missed, so it is left out. */
export function settledShots(frame: Frame | undefined, bot: number): SettledShots {
  const { hits = 0, shots = 0 } = frame?.bots[bot]?.tally ?? {};
  const inAir = frame?.bullets.filter(({ owner }) => owner === bot).length ?? 0;
  return { hits, ended: shots - inAir };
}

export function hitRate({ hits, ended }: SettledShots): string {
  return ended > 0 ? `${Math.round((100 * hits) / ended)}%` : '–';
}
