// One bot and one of its enemies, picked out of a recorded battle.
import {
  bearingOf,
  type Clock,
  clockAt,
  type Pose,
  poseAt,
  type RecordedBattle,
  type RecordedShot,
} from './battle.ts';

export interface Pairing {
  shooter: number;
  enemy: number;
}

export interface DuelTick extends Clock {
  tick: number;
  self: Pose;
  enemy: Pose;
  shot: RecordedShot | undefined;
}

export function enemiesOf({ bots }: RecordedBattle, bot: number): number[] {
  return [...bots.keys()].filter((other) => bots[other]?.team !== bots[bot]?.team);
}

/** A record does not say whom a shot was for, so it is the living enemy nearest to its line. */
function targetOf(battle: RecordedBattle, { owner, fireTick, heading = 0 }: RecordedShot): number {
  const origin = poseAt(battle, fireTick, owner);
  let best = { enemy: -1, off: Infinity };
  for (const enemy of enemiesOf(battle, owner)) {
    const pose = poseAt(battle, fireTick, enemy);
    const off = -Math.cos(((bearingOf(origin, pose) - heading) * Math.PI) / 180);
    if (pose.alive && off < best.off) best = { enemy, off };
  }
  return best.enemy;
}

export function shotsOf(battle: RecordedBattle, { shooter, enemy }: Pairing): RecordedShot[] {
  return battle.shots.filter((it) => it.owner === shooter && targetOf(battle, it) === enemy);
}

/** The enemy that it fired at most. Absent for a bot that had none. */
export function mainEnemyOf(battle: RecordedBattle, shooter: number): number | undefined {
  return enemiesOf(battle, shooter)
    .map((enemy) => ({ enemy, shots: shotsOf(battle, { shooter, enemy }).length }))
    .sort((a, b) => b.shots - a.shots)[0]?.enemy;
}

export function bothLive(
  battle: RecordedBattle,
  tick: number,
  { shooter, enemy }: Pairing,
): boolean {
  return poseAt(battle, tick, shooter).alive && poseAt(battle, tick, enemy).alive;
}

/** Each tick on which both live, with the shot that then left for the enemy. */
export function* duelTicks(battle: RecordedBattle, pairing: Pairing): Generator<DuelTick> {
  const shots = new Map(shotsOf(battle, pairing).map((shot) => [shot.fireTick, shot]));
  let last: Clock | undefined;
  for (let tick = 0; tick < battle.ticks; tick++) {
    const self = poseAt(battle, tick, pairing.shooter);
    const enemy = poseAt(battle, tick, pairing.enemy);
    const clock = clockAt(battle, tick);
    const held = clock.round === last?.round && clock.roundTick === last.roundTick;
    last = clock;
    if (self.alive && enemy.alive && !held) {
      yield { tick, ...clock, self, enemy, shot: shots.get(tick) };
    }
  }
}
