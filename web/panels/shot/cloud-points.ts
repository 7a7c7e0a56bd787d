import type { BattleView } from '../../engine/battle-view.ts';
import { readGun } from '../../engine/shot-report.ts';
import type { Axis } from '../../state/cloud-axes.ts';

/** Three axes and a GuessFactor. */
export const stride = 4;
/** Of a larger log, the newest are shown. */
const mostPoints = 100_000;

export type Range = readonly [low: number, high: number];

/** The range, stretched to take in those points on that axis. */
export function widened([low, high]: Range, values: ArrayLike<number>, axis: number): Range {
  for (let at = axis; at < values.length; at += stride) {
    const value = values[at] as number;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** The core measures only features. A GuessFactor is copied from the last column. */
function withGuessFactors(values: Float32Array, axes: readonly Axis[]): Float32Array {
  axes.forEach((name, axis) => {
    if (name !== 'guessFactor') return;
    for (let at = 0; at < values.length; at += stride) {
      values[at + axis] = Math.max(-1, Math.min(1, values[at + 3] as number));
    }
  });
  return values;
}

/** A gun's records on three axes. As the log grows, only the new ones are fetched. */
export class CloudPoints {
  /** The records on show. */
  first = 0;
  end = 0;
  /** How many the gun may use. */
  total = 0;
  /** Changes when the points do, except by more being added. */
  edition = 0;
  /** Of each axis. */
  ranges: readonly Range[] = [];
  #base = 0;
  #values = new Float32Array(0);
  #subject: unknown[] = [];

  /** Of the records on show, oldest first. */
  get values(): Float32Array {
    return this.#slice(this.first, this.end);
  }

  /** Empty if it is not on show. */
  pointOf(record: number): Float32Array {
    const shown = record >= this.first && record < this.end;
    return shown ? this.#slice(record, record + 1) : new Float32Array();
  }

  update(session: BattleView, bot: number, enemy: number, axes: readonly Axis[]): void {
    const features = axes.map((name) => (name === 'guessFactor' ? 'distance' : name));
    const subject = [session, bot, enemy, ...axes];
    readGun(session, session.tick, bot, (gun) => {
      const range = gun.records(enemy);
      const [first, end] = [Math.max(range.first, range.end - mostPoints), range.end];
      const fetch = (from: number, to: number): Float32Array =>
        withGuessFactors(gun.measure(enemy, { first: from, end: to }, features), axes);
      // A branch or a new battle shows as a change to the newest record that both would share.
      const shared = Math.min(end, this.end);
      const continues =
        subject.every((part, index) => part === this.#subject[index]) &&
        first >= this.#base &&
        first - this.#base < mostPoints &&
        shared > first &&
        fetch(shared - 1, shared).join() === this.#slice(shared - 1, shared).join();
      if (!continues) this.#base = first;
      const grown = continues && first === this.first && end >= this.end;
      if (!grown) this.edition++;
      const from = continues ? shared : first;
      this.#reserve(end);
      this.#values.set(fetch(from, end), (from - this.#base) * stride);
      Object.assign(this, { first, end, total: end - range.first });
      this.#subject = subject;
      const unranged = this.#slice(grown ? from : first, end);
      this.ranges = axes.map((_, axis) =>
        widened((grown && this.ranges[axis]) || [Infinity, -Infinity], unranged, axis),
      );
    });
  }

  #reserve(end: number): void {
    const needed = (end - this.#base) * stride;
    if (needed <= this.#values.length) return;
    const larger = new Float32Array(2 * needed);
    larger.set(this.#values);
    this.#values = larger;
  }

  #slice(from: number, to: number): Float32Array {
    return this.#values.subarray((from - this.#base) * stride, (to - this.#base) * stride);
  }
}
