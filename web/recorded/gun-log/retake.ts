import type { Gun } from '../scene/gun.ts';
import { type Bindings, loadCore } from './core.ts';

/** Headings are classic's: degrees clockwise from north. */
export interface LoggedBot {
  x: number;
  y: number;
  heading: number;
  speed: number;
  energy: number;
}

/** One tick of a recorded duel. */
export interface LoggedTick {
  round: number;
  /** From the start of the round. */
  tick: number;
  arena: { width: number; height: number };
  self: LoggedBot;
  enemy: LoggedBot;
  /** 0 unless a bullet left from `self`'s position. */
  firePower: number;
}

export interface RetakenShot {
  round: number;
  tick: number;
  heading: number;
}

/** All that the core is told of a row: nothing of where the recorded gun aimed, or what it hit. */
function pack({ round, tick, self, enemy, firePower }: LoggedTick): number[] {
  return [round, tick, self.x, self.y, enemy.x, enemy.y, enemy.heading, enemy.speed, firePower];
}

/** Where this gun, starting with no records, would have fired each shot of a recorded duel. */
export async function retakeShots(
  batches: AsyncIterable<readonly LoggedTick[]> | Iterable<readonly LoggedTick[]>,
  gun: Gun,
): Promise<RetakenShot[]> {
  const core = await loadCore();
  const shots: RetakenShot[] = [];
  let playback: Bindings.Playback | undefined;
  try {
    for await (const rows of batches) {
      if (!rows[0]) continue;
      const { width, height } = rows[0].arena;
      playback ??= new core.Playback({ low: { x: 0, y: 0 }, high: { x: width, y: height } }, gun);
      const headings = playback.play(Float64Array.from(rows.flatMap(pack)));
      for (const [index, { round, tick }] of rows.filter((row) => row.firePower > 0).entries()) {
        shots.push({ round, tick, heading: headings[index] ?? Number.NaN });
      }
    }
  } finally {
    playback?.delete();
  }
  return shots;
}
