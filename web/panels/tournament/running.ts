// Compiles a tournament's entries, and plays its battles once they are wanted.
import type { BuildProgress } from '../../robots/built.ts';
import type { Runner } from '../../tournaments/runner.ts';
import type { Result } from '../../tournaments/worker.ts';

export interface Drawing {
  draw(): void;
  /** For what happens many times a second. */
  drawSoon(): void;
}

/** How a tournament is shared with the site's other tabs. */
export interface Turns {
  /** Resolves once no other tab plays it, with what they played taken in. It lasts until the signal aborts. */
  take(signal: AbortSignal): Promise<void>;
  keep(key: string, result: Result): void;
}

/** In milliseconds. A shorter wait for a turn is not worth telling. */
const longWait = 1000;

interface Work {
  control: AbortController;
  /** While another tab plays this tournament. */
  waits?: boolean;
  /** When the battles began. */
  since?: { time: number; done: number };
}

export class Running {
  started = false;
  /** While robots are compiled, or battles played. */
  work: Work | undefined;
  downloading: BuildProgress | undefined;
  /** Why the work stopped short. */
  failure: string | undefined;
  readonly #host: Drawing;

  constructor(host: Drawing) {
    this.#host = host;
  }

  stop(): void {
    this.work?.control.abort();
    this.work = undefined;
    this.downloading = undefined;
    this.failure = undefined;
  }

  /** Work that is under way sees each change by itself. */
  carryOn(runner: Runner, turns: Turns): void {
    const host = this.#host;
    const isDue = (): boolean =>
      this.started ? !runner.tournament.finished : runner.tournament.untried.length > 0;
    if (this.work || !isDue()) return;
    const work: Work = { control: new AbortController() };
    const { signal } = work.control;
    const options = {
      signal,
      played: (key: string, result: Result): void => {
        turns.keep(key, result);
        host.drawSoon();
      },
      downloading: (progress?: BuildProgress): void => {
        this.downloading = progress;
        host.drawSoon();
      },
    };
    const play = async (): Promise<void> => {
      const telling = setTimeout(() => {
        work.waits = true;
        host.drawSoon();
      }, longWait);
      await turns.take(signal);
      clearTimeout(telling);
      work.waits = false;
      while (isDue() && !signal.aborted) {
        await runner.prepare(options);
        if (!this.started || signal.aborted) return;
        work.since = { time: performance.now(), done: runner.tournament.done };
        await runner.run(options);
      }
    };
    const ended = (error?: Error): void => {
      if (signal.aborted) return;
      this.stop();
      this.failure = error?.message;
      host.draw();
    };
    this.work = work;
    this.failure = undefined;
    play().then(() => ended(), ended);
  }
}
