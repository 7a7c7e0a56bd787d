// A log can be sound in every cell, and still not mean what a gun log does.
import type { GunLogRow, LoggedBot } from './row.ts';

/** With fewer rows against it, a log gets the benefit of the doubt. */
const enough = 10;
/** A gun loses track of an enemy that it has not seen for longer. In ticks. */
const longestGap = 10;
/** A bot turns at most 10° in the tick in which it moves. */
const leastCosine = Math.cos((12 * Math.PI) / 180);

interface Mistake {
  cause: string;
  /** The direction of travel that a row would then mean, in radians clockwise from north. */
  direction(heading: number): number;
  /** Whether a bot may be backing although its speed is positive. */
  unsigned?: boolean;
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const mistakes: readonly Mistake[] = [
  { cause: 'the headings are in radians', direction: (it) => it },
  {
    cause: 'the headings count anticlockwise from east, as in Tank Royale',
    direction: (it) => radians(90 - it),
  },
  {
    cause: 'the headings are in radians, anticlockwise from east',
    direction: (it) => Math.PI / 2 - it,
  },
  { cause: 'y points down', direction: (it) => radians(180 - it) },
  { cause: 'enemy_speed has lost its sign', direction: radians, unsigned: true },
];

/** Weighs each step from one row to the next. */
export class Plausibility {
  #steps = 0;
  #longSteps = 0;
  #firingSteps = 0;
  #moves = 0;
  #rightMoves = 0;
  /** For each of `mistakes`, the moves that it would explain. */
  readonly #explained = mistakes.map(() => 0);

  add(before: GunLogRow, row: GunLogRow): void {
    if (before.round !== row.round) return;
    const gap = row.tick - before.tick;
    this.#steps++;
    if (gap > longestGap) this.#longSteps++;
    if (gap > 1 && row.firePower > 0) this.#firingSteps++;
    if (gap === 1) this.#addMove(before.enemy, row.enemy);
  }

  /** A sentence, if the rows so far cannot be what they claim to be. */
  get fault(): string | undefined {
    const needed = 'A gun needs a row for every tick, to follow the enemy between shots.';
    if (this.#steps < enough) return undefined;
    if (this.#firingSteps === this.#steps) return `The log has only its firing rows. ${needed}`;
    if (this.#longSteps > this.#steps / 2) {
      return `Most of the log’s rows are more than ${longestGap} ticks apart. ${needed}`;
    }
    const best = Math.max(...this.#explained);
    if (best < 0.9 * this.#moves || best < this.#rightMoves + Math.max(enough, this.#moves / 20)) {
      return undefined;
    }
    const cause = mistakes[this.#explained.indexOf(best)]?.cause;
    return `The enemy does not move the way that it faces: it seems that ${cause}. A gun log has degrees clockwise from north, y pointing up, and a negative speed for backing.`;
  }

  #addMove(from: LoggedBot, { x, y, heading, speed }: LoggedBot): void {
    const [east, north] = [x - from.x, y - from.y];
    const length = Math.hypot(east, north);
    if (length < 1 || Math.abs(length - Math.abs(speed)) > 1) return;
    const along = (direction: number): number =>
      (Math.sign(speed) * (east * Math.sin(direction) + north * Math.cos(direction))) / length;
    this.#moves++;
    if (along(radians(heading)) > leastCosine) this.#rightMoves++;
    for (const [index, { direction, unsigned }] of mistakes.entries()) {
      const cosine = along(direction(heading));
      if ((unsigned ? Math.abs(cosine) : cosine) > leastCosine) {
        this.#explained[index] = (this.#explained[index] ?? 0) + 1;
      }
    }
  }
}
