// Plays the champion against a folder of robots, on several threads. Their number changes no result.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { printNote } from '../../../web/cli/output.ts';
import { type Rival, robotsIn } from './robots.ts';

export type Values = Record<string, number>;

export interface Job {
  rivals: Rival[];
  /** The options of `playAgainst`. */
  battle: object;
  /** In place of those in the champion's table. */
  values?: Values;
  /** Records the duel unless it has been recorded, and adds the `logLikelihood` of these values. */
  replayWith?: Values;
}

function startThread() {
  const argv = [fileURLToPath(new URL('./thread.ts', import.meta.url))];
  return new Worker(new URL('../run.mjs', import.meta.url), { argv, execArgv: [] });
}

export class Field {
  /** The paths of those that played a round without a fault, in a random order. */
  robots: string[] = [];
  readonly #threads: { worker: Worker; busy: boolean }[];
  readonly #waiting: { job: Job; answer(result): void }[] = [];
  readonly #faulty = new Set<string>();

  /** Draws `sample` robots from the folder, and closes the threads after `use`. */
  static async with(folder: string, { threads, sample = Infinity, seed = 1 }, use) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`${folder} is not a folder. Name one that holds robots, as jars or folders.`);
    }
    const drawn = shuffler(randomLcg(seed))(robotsIn(folder)).slice(0, sample);
    const field = new Field(drawn.length > 0 ? threads : 0);
    try {
      const tries = drawn.map((path) => field.play({ rivals: [path], battle: { rounds: 1 } }));
      const results = await Promise.all(tries);
      field.robots = drawn.filter((_, index) => results[index]);
      if (field.robots.length === 0) throw new Error(`${folder} holds no robot that can play.`);
      return await use(field);
    } finally {
      for (const { worker } of field.#threads) await worker.terminate();
    }
  }

  private constructor(threads: number) {
    this.#threads = Array.from({ length: threads }, () => ({ worker: startThread(), busy: false }));
  }

  /** Nothing if a robot had a fault, since that battle is no fair test. */
  async play(job: Job) {
    const result = await new Promise((answer) => {
      this.#waiting.push({ job, answer });
      this.#handOut();
    });
    if (!result.fault) return result;
    const names = job.rivals.map((path) => basename(String(path))).join(', ');
    if (!this.#faulty.has(names)) printNote(`Left out: ${names}. ${result.fault}`);
    this.#faulty.add(names);
  }

  #handOut() {
    for (const [index, thread] of this.#threads.entries()) {
      // A recording stays in the thread that made it, so each robot has a thread for its replays.
      const suits = ({ job }) =>
        !job.replayWith || this.robots.indexOf(job.rivals[0]) % this.#threads.length === index;
      const place = thread.busy ? -1 : this.#waiting.findIndex(suits);
      if (place < 0) continue;
      const [{ job, answer }] = this.#waiting.splice(place, 1);
      thread.busy = true;
      thread.worker.once('message', (result) => {
        thread.busy = false;
        answer(result);
        this.#handOut();
      });
      thread.worker.postMessage(job);
    }
  }
}
