import { type Bindings, loadCore } from '../../engine/core.ts';
import type { Gun } from '../../scene/gun.ts';
import type { GunLogRow } from './row.ts';

export interface ShotAimedAgain {
  round: number;
  tick: number;
  heading: number;
}

/** The last two cells go to the judge, and never to the gun. */
function cellsOf({
  round,
  tick,
  self,
  enemy,
  firePower,
  fireHeading,
  outcome,
}: GunLogRow): number[] {
  const seen = [round, tick, self.x, self.y, enemy.x, enemy.y, enemy.heading, enemy.speed];
  const hit = outcome ? Number(outcome === 'hit') : Number.NaN;
  return [...seen, firePower, fireHeading ?? Number.NaN, hit];
}

/** Where this gun, starting with no records, would have fired each shot, and how it would have done. */
export async function aimShotsAgain(
  batches: AsyncIterable<readonly GunLogRow[]> | Iterable<readonly GunLogRow[]>,
  gun: Gun,
): Promise<{ shots: ShotAimedAgain[]; verdict: Bindings.Verdict | undefined }> {
  const core = await loadCore();
  const shots: ShotAimedAgain[] = [];
  let trial: Bindings.LogTrial | undefined;
  try {
    for await (const rows of batches) {
      if (!rows[0]) continue;
      trial ??= new core.LogTrial(rows[0].arena, gun);
      const headings = trial.play(Float64Array.from(rows.flatMap(cellsOf)));
      for (const [index, { round, tick }] of rows.filter((row) => row.firePower > 0).entries()) {
        shots.push({ round, tick, heading: headings[index] ?? Number.NaN });
      }
    }
    return { shots, verdict: trial?.verdict() };
  } finally {
    trial?.delete();
  }
}
