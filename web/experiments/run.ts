import type { BuildProgress } from '../robots/built.ts';
import { Comparison } from './comparison.ts';
import type { Experiment } from './experiment.ts';
import type { PlayOptions, Results } from './grid.ts';
import type { Pool } from './pool.ts';
import { timeLeft } from './report.ts';
import { Sweep } from './sweep.ts';
import { Tuning } from './tuning.ts';

const kinds = { compare: Comparison, sweep: Sweep, tune: Tuning };

/** Battles that have ended, and how long the run had taken by the last of them. */
export interface Progress {
  results: Results;
  milliseconds: number;
}

/** An experiment under way, which can be cancelled and carried on. */
export class Run {
  readonly work: Comparison | Sweep | Tuning;
  /** Why it stopped short, unless it was cancelled. */
  error: Error | undefined;
  readonly warnings = new Set<string>();
  /** While a battle waits for its robots. */
  building: BuildProgress | undefined;
  #millisecondsBefore: number;
  #attempt: { controller: AbortController; started: number } | undefined;
  /** From when the pace is measured. Building a robot is no part of it. */
  #pace = { started: 0, doneBefore: 0 };

  /** @throws if the experiment cannot be played */
  constructor(experiment: Experiment, earlier?: Progress) {
    this.work = new kinds[experiment.kind](experiment, earlier?.results);
    this.#millisecondsBefore = earlier?.milliseconds ?? 0;
  }

  get running(): boolean {
    return this.#attempt !== undefined;
  }

  get milliseconds(): number {
    const present = this.#attempt ? performance.now() - this.#attempt.started : 0;
    return this.#millisecondsBefore + present;
  }

  get timeLeft(): string {
    const { started = 0, doneBefore = Infinity } = this.running ? this.#pace : {};
    return timeLeft(this.work, performance.now() - started, doneBefore);
  }

  /** Plays the battles that are still missing. It never rejects: see `error`. */
  async start(
    pool: Pool,
    played: Required<PlayOptions>['played'],
    changed?: () => void,
  ): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.#attempt = { controller, started: performance.now() };
    this.#timeFromNow();
    this.error = undefined;
    this.warnings.clear();
    const building = (progress?: BuildProgress): void => {
      if (signal.aborted || progress === this.building) return;
      this.building = progress;
      this.#timeFromNow();
      changed?.();
    };
    try {
      await this.work.run(pool, { signal, played, building, warn: (it) => this.warnings.add(it) });
    } catch (error) {
      if (signal.aborted) return;
      this.error = error as Error;
      // Whoever took over has failed too.
      this.warnings.clear();
    }
    this.cancel();
  }

  cancel(): void {
    this.#millisecondsBefore = this.milliseconds;
    this.#attempt?.controller.abort();
    this.#attempt = undefined;
    this.building = undefined;
  }

  #timeFromNow(): void {
    this.#pace = { started: performance.now(), doneBefore: this.work.done };
  }
}
