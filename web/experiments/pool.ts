import { builtRobots, faultKey, hasRobots } from '../engine/robots.ts';
import type { Summary } from '../engine/state.ts';
import type { BuildProgress } from '../robots/built.ts';
import { numbered } from './sent-robots.ts';
import type { Job, Reply } from './worker.ts';

export interface PoolWorker {
  postMessage(request: unknown): void;
  terminate(): unknown;
}

/** Starts a worker, which answers each job with one reply, or else fails for good. */
export type Spawn = (on: { reply(reply: unknown): void; failure(why: string): void }) => PoolWorker;

export interface Task {
  /** Made when a worker is free, since there may be very many. */
  job(): Job;
  done(summary: Summary): void;
}

/** A battle that cannot be played to its end. */
export class BattleError extends Error {
  readonly job: Job;

  constructor(job: Job, why: string) {
    super(`Seed ${job.scene.seed}: ${why}`);
    this.job = job;
  }
}

export interface PoolOptions {
  /** Ends the workers at once, in the middle of their battles. */
  signal?: AbortSignal;
  /** A worker failed, and another has since played its battle. Or a robot had a fault. */
  warn?(message: string): void;
  /** While Java is downloaded or a robot is built, and with nothing once it is ready. */
  building?(progress?: BuildProgress): void;
}

type Failure = { failure: string };

/** Puts a request to a worker. */
export type Ask = <Answer>(
  request: unknown,
  mostMilliseconds?: number,
) => Promise<Answer | Failure>;

/** Work for which one worker is kept. */
export type Errand = (ask: Ask) => Promise<void>;

interface Sharing {
  signal?: AbortSignal | undefined;
  workers?: number;
  /** How many workers may fail at one request, before the failure is given as its answer. */
  tries?: number;
}

const tooLong = 'it took too long';

class WorkerHandle {
  failure: string | undefined;
  readonly #worker: PoolWorker;
  #answer: ((outcome: unknown) => void) | undefined;

  constructor(spawn: Spawn) {
    this.#worker = spawn({
      reply: (reply) => this.#answer?.(reply),
      failure: (why) => this.close(why),
    });
  }

  ask<Answer>(request: unknown): Promise<Answer | Failure> {
    if (this.failure !== undefined) return Promise.resolve({ failure: this.failure });
    return new Promise((answer) => {
      this.#answer = (outcome) => answer(outcome as Answer | Failure);
      this.#worker.postMessage(request);
    });
  }

  close(why: string): void {
    this.failure ??= why;
    this.#worker.terminate();
    this.#answer?.({ failure: this.failure });
  }
}

/**
 * Plays battles on workers, which it keeps from one run to the next. Each battle is a function of
 * its job, so their number changes nothing.
 */
export class Pool {
  readonly #spawn: Spawn;
  readonly #size: number;
  #workers: WorkerHandle[] = [];

  constructor(spawn: Spawn, size: number) {
    this.#spawn = spawn;
    this.#size = size;
  }

  /** Starts the workers that are missing, so that they load before they are needed. */
  warm(wanted = this.#size): void {
    this.#workers = this.#living;
    while (this.#workers.length < Math.min(wanted, this.#size)) {
      this.#workers.push(new WorkerHandle(this.#spawn));
    }
  }

  /**
   * Each worker takes the next errand as soon as it is free.
   * @throws the first error, once the errands under way have ended, or if the signal aborts
   */
  async share(
    errands: Iterator<Errand>,
    { signal, workers = this.#size, tries = 2 }: Sharing,
  ): Promise<void> {
    const errors: unknown[] = [];
    const work = async (first: WorkerHandle | undefined): Promise<void> => {
      let worker = first;
      const ask: Ask = async <Answer>(request: unknown, mostMilliseconds?: number) => {
        for (let tried = 1; ; tried++) {
          signal?.throwIfAborted();
          if (!worker || worker.failure) {
            worker = new WorkerHandle(this.#spawn);
            this.#workers.push(worker);
          }
          const late =
            mostMilliseconds && setTimeout(() => worker?.close(tooLong), mostMilliseconds);
          const answer = await worker.ask<Answer>(request);
          clearTimeout(late);
          signal?.throwIfAborted();
          if (!worker.failure || worker.failure === tooLong || tried === tries) return answer;
        }
      };
      while (errors.length === 0) {
        const { done, value: errand } = errands.next();
        if (done) return;
        await errand(ask).catch((error: unknown) => errors.push(error));
      }
    };
    signal?.throwIfAborted();
    const close = (): void => this.close();
    signal?.addEventListener('abort', close);
    this.#workers = this.#living;
    const lanes = Array.from(
      { length: Math.min(workers, this.#size) },
      (_, it) => this.#workers[it],
    );
    await Promise.all(lanes.map(work)).finally(() => signal?.removeEventListener('abort', close));
    signal?.throwIfAborted();
    if (errors.length > 0) throw errors[0];
  }

  /**
   * A worker that fails is not replaced, since memory may be short: the others take its battles.
   * @throws if a battle cannot be played, every worker fails, or the signal aborts
   */
  async run(tasks: readonly Task[], { signal, warn, building }: PoolOptions = {}): Promise<void> {
    const waiting = tasks.map((task, order) => ({ task, order, failure: '' })).reverse();
    const refused: { order: number; error: BattleError }[] = [];
    const toldFaults = new Set<string>();
    let interrupted = false;

    async function play(next: (typeof waiting)[number], ask: Ask): Promise<void> {
      const { task, order, failure } = next;
      const job = task.job();
      if (hasRobots(job.scene)) {
        job.built = numbered(await builtRobots(job.scene, building));
        building?.();
      }
      const outcome = await ask<Reply>(job);
      interrupted ||= !('summary' in outcome);
      if ('failure' in outcome) return void waiting.push({ ...next, ...outcome });
      if (failure) warn?.(`A worker failed, and the others took over its battles: ${failure}`);
      if ('refusal' in outcome) {
        return void refused.push({ order, error: new BattleError(job, outcome.refusal) });
      }
      task.done(outcome.summary);
      for (const fault of outcome.faults ?? []) {
        // Different robots may take turns in one place.
        const key = `${job.scene.bots[fault.bot]?.name} ${faultKey(fault)}`;
        if (!toldFaults.has(key)) warn?.(`Seed ${job.scene.seed}: ${fault.description}`);
        toldFaults.add(key);
      }
    }

    function* errands(): Generator<Errand> {
      for (interrupted = false; !interrupted; ) {
        const next = waiting.pop();
        if (!next) return;
        yield (ask) => play(next, ask);
      }
    }

    signal?.throwIfAborted();
    this.warm(tasks.length);
    while (waiting.length > 0) {
      const workers = this.#living.length;
      if (workers === 0) throw new Error(`Every worker failed: ${waiting.at(-1)?.failure}`);
      await this.share(errands(), { signal, workers, tries: 1 });
      // The first in order, so that the message does not depend on the number of workers either.
      const [first] = refused.sort((a, b) => a.order - b.order);
      if (first) throw first.error;
    }
  }

  close(): void {
    for (const worker of this.#workers.splice(0)) worker.close('it was stopped');
  }

  get #living(): WorkerHandle[] {
    return this.#workers.filter(({ failure }) => failure === undefined);
  }
}
