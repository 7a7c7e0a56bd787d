// One bot and one of its enemies, picked out of a recorded battle.
import type { RecordedBattle, RecordedShot } from './battle.ts';

export interface Pairing {
  shooter: number;
  enemy: number;
}

export function enemiesOf({ bots }: RecordedBattle, bot: number): number[] {
  return [...bots.keys()].filter((other) => bots[other]?.team !== bots[bot]?.team);
}

/** @param shots as the core completed them */
export function shotsOf(
  shots: readonly RecordedShot[],
  { shooter, enemy }: Pairing,
): RecordedShot[] {
  return shots.filter(({ owner, target }) => owner === shooter && target === enemy);
}

/** The enemy that it fired at most. Absent for a bot that had none. */
export function mainEnemyOf(
  battle: RecordedBattle,
  shots: readonly RecordedShot[],
  shooter: number,
): number | undefined {
  const fired = (enemy: number): number => shotsOf(shots, { shooter, enemy }).length;
  return enemiesOf(battle, shooter).sort((a, b) => fired(b) - fired(a))[0];
}
