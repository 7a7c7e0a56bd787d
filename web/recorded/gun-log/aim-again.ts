import { type Bindings, loadCore } from '../../engine/core.ts';
import type { Gun } from '../../scene/gun.ts';
import type { GunLogRow } from './row.ts';

export interface ShotAimedAgain {
  round: number;
  tick: number;
  heading: number;
}

/** NaN is an empty cell. The last two go to the judge, and never to the gun. */
const columns: Readonly<Record<string, (row: GunLogRow) => number>> = {
  round: (row) => row.round,
  tick: (row) => row.tick,
  x: (row) => row.self.x,
  y: (row) => row.self.y,
  enemyX: (row) => row.enemy.x,
  enemyY: (row) => row.enemy.y,
  enemyHeading: (row) => row.enemy.heading,
  enemySpeed: (row) => row.enemy.speed,
  firePower: (row) => row.firePower,
  fireHeading: (row) => row.fireHeading ?? Number.NaN,
  hit: (row) => (row.outcome ? Number(row.outcome === 'hit') : Number.NaN),
};

function cellsOf(rows: readonly GunLogRow[]): Float64Array {
  const readers = Object.values(columns);
  const cells = new Float64Array(rows.length * readers.length);
  let next = 0;
  for (const row of rows) {
    for (const read of readers) cells[next++] = read(row);
  }
  return cells;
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
      const headings = trial.play({ columns: Object.keys(columns), cells: cellsOf(rows) });
      for (const [index, { round, tick }] of rows.filter((row) => row.firePower > 0).entries()) {
        shots.push({ round, tick, heading: headings[index] ?? Number.NaN });
      }
    }
    return { shots, verdict: trial?.verdict() };
  } finally {
    trial?.delete();
  }
}
