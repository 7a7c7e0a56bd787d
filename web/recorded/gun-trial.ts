import type { Bindings, Core } from '../engine/core.ts';
import type { GunView } from '../engine/gun-view.ts';
import type { Gun } from '../scene/gun.ts';
import { mathHeading, type RecordedBattle, type RecordedShot } from './battle.ts';
import { duelTicks, type Pairing } from './duel.ts';

/** The clock is read once in so many ticks. */
const stride = 100;

export interface TriedShot {
  recorded: RecordedShot;
  /** Our bullet. Its heading is in radians, as a frame's are. */
  heading: number;
  endTick: number;
  hit: boolean;
}

/** Over the shots whose wave passed the enemy before the round ended. */
export interface Verdict {
  shots: number;
  hits: number;
  /** The recorded gun's, flown the same way. Absent if a log has no headings or outcomes. */
  recordedHits: number | undefined;
}

function retakeOf(
  core: Core,
  { arena, bots }: RecordedBattle,
  enemy: number,
  rows: Float64Array,
  gun: Gun,
): Bindings.Retake {
  const rect = { low: { x: 0, y: 0 }, high: { x: arena.width, y: arena.height } };
  return new core.Retake(rect, bots.length, enemy, rows, gun);
}

/** A gun that has seen nothing. */
export function idleGun(core: Core, battle: RecordedBattle, gun: Gun): Bindings.GunMoment {
  const retake = retakeOf(core, battle, 0, new Float64Array(), gun);
  const moment = retake.gunAt(0);
  retake.delete();
  return moment;
}

/** One of our guns in the place of a recorded one. It is worked out a little at a time. */
export class GunTrial {
  readonly pairing: Pairing;
  readonly gun: Gun;
  /** As far as they have been retaken. */
  readonly tried: TriedShot[] = [];
  readonly verdict: Verdict = { shots: 0, hits: 0, recordedHits: 0 };
  readonly #retake: Bindings.Retake;
  readonly #shots: RecordedShot[] = [];
  readonly #ticks: number;
  #played = 0;

  constructor(core: Core, battle: RecordedBattle, pairing: Pairing, gun: Gun) {
    this.pairing = pairing;
    this.gun = gun;
    this.#ticks = battle.ticks;
    const columns = 10;
    const rows = new Float64Array(battle.ticks * columns);
    let end = 0;
    for (const { tick, round, roundTick, self, enemy, shot } of duelTicks(battle, pairing)) {
      const { x, y, heading, speed } = enemy;
      rows.set(
        [round, roundTick, self.x, self.y, x, y, heading, speed, shot?.power ?? 0, tick],
        end,
      );
      end += columns;
      if (shot) this.#shots.push(shot);
    }
    this.#retake = retakeOf(core, battle, pairing.enemy, rows.subarray(0, end), gun);
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#played / this.#ticks;
  }

  /** Plays on until `performance.now()` passes the deadline, or the battle ends. */
  work(deadline: number): void {
    while (this.#played < this.#ticks && performance.now() < deadline) {
      const shot = this.#shots[this.tried.length];
      this.#played = Math.min(this.#played + stride, this.#ticks, (shot?.fireTick ?? Infinity) + 1);
      const heading = this.#retake.playTo(this.#played - 1);
      if (shot && shot.fireTick < this.#played) this.#judge(shot, heading);
    }
  }

  /** Absent if the shot has no recorded heading. */
  flightOf({ fireTick, heading }: RecordedShot): Bindings.Flight | undefined {
    return heading === undefined ? undefined : this.#retake.fly(fireTick, mathHeading(heading));
  }

  /** Empty until the work has got that far. */
  view(tick: number): GunView {
    return tick < this.#played ? this.#retake.view(tick) : { waves: [] };
  }

  /** Absent until the work has got that far. */
  gunAt(tick: number): Bindings.GunMoment | undefined {
    return tick < this.#played ? this.#retake.gunAt(tick) : undefined;
  }

  /** How many waves broke in each of so many equal slices of GuessFactor, from -1 to 1. */
  profile(waves: Gun['waves']): number[] {
    return this.#retake.profile(waves === 'real-shots');
  }

  dispose(): void {
    this.#retake.delete();
  }

  #judge(recorded: RecordedShot, heading: number): void {
    const { endTick, hit, judged } = this.#retake.fly(recorded.fireTick, heading);
    this.tried.push({ recorded, heading, endTick, hit });
    if (!judged) return;
    const { verdict } = this;
    const theirs = this.flightOf(recorded)?.hit ?? (recorded.outcome && recorded.outcome === 'hit');
    verdict.shots++;
    verdict.hits += Number(hit);
    if (theirs === undefined) verdict.recordedHits = undefined;
    else if (verdict.recordedHits !== undefined) verdict.recordedHits += Number(theirs);
  }
}
