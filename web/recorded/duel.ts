// One bot and one of its enemies, picked out of recorded footage.
import {
  bearingOf,
  type Clock,
  clockAt,
  type Footage,
  type Pose,
  poseAt,
  type RecordedShot,
} from './footage.ts';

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

export function enemiesOf({ bots }: Footage, bot: number): number[] {
  return [...bots.keys()].filter((other) => bots[other]?.team !== bots[bot]?.team);
}

/** A record does not say whom a shot was for, so it is the living enemy nearest to its line. */
function targetOf(footage: Footage, { owner, fireTick, heading = 0 }: RecordedShot): number {
  const origin = poseAt(footage, fireTick, owner);
  let best = { enemy: -1, off: Infinity };
  for (const enemy of enemiesOf(footage, owner)) {
    const pose = poseAt(footage, fireTick, enemy);
    const off = -Math.cos(((bearingOf(origin, pose) - heading) * Math.PI) / 180);
    if (pose.alive && off < best.off) best = { enemy, off };
  }
  return best.enemy;
}

export function shotsOf(footage: Footage, { shooter, enemy }: Pairing): RecordedShot[] {
  return footage.shots.filter((it) => it.owner === shooter && targetOf(footage, it) === enemy);
}

/** The enemy that it fired at most. Absent for a bot that had none. */
export function mainEnemyOf(footage: Footage, shooter: number): number | undefined {
  return enemiesOf(footage, shooter)
    .map((enemy) => ({ enemy, shots: shotsOf(footage, { shooter, enemy }).length }))
    .sort((a, b) => b.shots - a.shots)[0]?.enemy;
}

export function bothLive(footage: Footage, tick: number, { shooter, enemy }: Pairing): boolean {
  return poseAt(footage, tick, shooter).alive && poseAt(footage, tick, enemy).alive;
}

/** Each tick on which both live, with the shot that then left for the enemy. */
export function* duelTicks(footage: Footage, pairing: Pairing): Generator<DuelTick> {
  const shots = new Map(shotsOf(footage, pairing).map((shot) => [shot.fireTick, shot]));
  let last: Clock | undefined;
  for (let tick = 0; tick < footage.ticks; tick++) {
    const self = poseAt(footage, tick, pairing.shooter);
    const enemy = poseAt(footage, tick, pairing.enemy);
    const clock = clockAt(footage, tick);
    const held = clock.round === last?.round && clock.roundTick === last.roundTick;
    last = clock;
    if (self.alive && enemy.alive && !held) {
      yield { tick, ...clock, self, enemy, shot: shots.get(tick) };
    }
  }
}
