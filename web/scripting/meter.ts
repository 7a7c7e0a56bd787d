// Holds one script to its budget of steps, of work and of time.
import { budget } from './budget.ts';

/** QuickJS asks whether to go on once in so many steps. */
const stepsInPoll = 10_000;
/** Its loops report once in so many passes, which take about a tenth of a millisecond. */
export const passesInReport = 10_000;
/** In milliseconds. A longer gap between reports means that the machine was busy, or asleep. */
const longestGap = 200;
/** In milliseconds. A very slow machine takes this long over a pass: a usual one is 50 times as fast. */
const slowestPass = 0.000_25;
/** Enough to read any usual error. Its getters are the script's code, and must stop too. */
const workForFault = 5_000_000;

export type Limit = 'steps' | 'work' | 'time';

export class Meter {
  /** The first that ran out. */
  exceeded: Limit | undefined;
  /** For this tick. */
  #allowedWork: number = budget.savedWork;
  #work = 0;
  #steps = 0;
  #milliseconds = 0;
  #lastReport: number | undefined;

  beginTick(): void {
    this.#begin(Math.min(this.#allowedWork - this.#work + budget.work, budget.savedWork));
  }

  beginReadingFault(): void {
    this.#begin(workForFault);
  }

  /** Whether the script may go on. */
  countSteps(): boolean {
    this.#steps += stepsInPoll;
    if (this.#steps > budget.steps) this.exceeded ??= 'steps';
    return !this.exceeded;
  }

  /** Whether it may go on. Out of steps it may, since QuickJS is then stopping by itself. */
  countWork(): boolean {
    const now = performance.now();
    this.#milliseconds += Math.min(now - (this.#lastReport ?? now), longestGap);
    this.#lastReport = now;
    this.#work += passesInReport;
    const limit = this.#work > this.#allowedWork ? 'work' : this.#late && 'time';
    if (limit) this.exceeded ??= limit;
    return !limit;
  }

  /** Work that is within one tick's share is given the time that a very slow machine needs. */
  get #late(): boolean {
    const needed = this.#work <= budget.work ? this.#work * slowestPass : 0;
    return this.#milliseconds > Math.max(budget.milliseconds, needed);
  }

  #begin(allowedWork: number): void {
    this.exceeded = undefined;
    this.#allowedWork = allowedWork;
    this.#work = 0;
    this.#steps = 0;
    this.#milliseconds = 0;
    this.#lastReport = undefined;
  }
}
