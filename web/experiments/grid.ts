import { hasRobots } from '../engine/robots.ts';
import { limits } from '../scene/limits.ts';
import type { Scene } from '../scene/schema.ts';
import { type Experiment, experimentLimits } from './experiment.ts';
import { type Measures, type MetricName, measuresOf, metrics } from './metrics.ts';
import { against, type Match, type OpponentName } from './opponents.ts';
import type { Pool, PoolOptions, Task } from './pool.ts';
import { type Estimate, estimate, mean } from './statistics.ts';
import type { Job } from './worker.ts';

/** Practice has no rounds, so this many of its ticks stand for one. */
export const ticksInPracticeRound = 1000;

/** One battle of a grid. `variant` is an index, and `seed` is the seed itself. */
export interface Cell {
  variant: number;
  opponent: OpponentName;
  seed: number;
}

export type BattleResult = Measures & { ticks: number };

/** The battles of one experiment that have ended. Given these, it carries on where it stopped. */
export type Results = Map<string, BattleResult>;

export interface PlayOptions extends PoolOptions {
  /** After each battle, with its entry in the results. */
  played?(key: string, result: BattleResult): void;
}

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (first + index) % (limits.seed + 1));
}

export function checkBattles(battles: number): void {
  if (battles <= experimentLimits.battles) return;
  const [wanted, most] = [battles, experimentLimits.battles].map((n) => n.toLocaleString('en'));
  throw new RangeError(`That is ${wanted} battles, and an experiment holds at most ${most}.`);
}

const keyOf = ({ variant, opponent, seed }: Cell): string => `${variant} ${opponent} ${seed}`;

/** Every variant of a bot against every opponent on every seed, and the results so far. */
export class Grid {
  readonly experiment: Experiment;
  readonly variants: readonly Scene[];
  readonly seeds: readonly number[];
  readonly #results: Results;
  #done: number;

  constructor(
    experiment: Experiment,
    variants: readonly Scene[],
    results: Results = new Map(),
    seeds = seedsFrom(experiment.a.seed, experiment.seeds),
  ) {
    this.experiment = experiment;
    this.variants = variants;
    this.seeds = seeds;
    this.#results = results;
    if (experiment.opponents.length === 0) throw new Error('Choose at least one opponent.');
    checkBattles(this.total);
    this.#done = results.size === 0 ? 0 : this.total - this.#missing().length;
  }

  get total(): number {
    return this.variants.length * this.experiment.opponents.length * this.seeds.length;
  }

  get done(): number {
    return this.#done;
  }

  get finished(): boolean {
    return this.done === this.total;
  }

  /** The very battle that is measured. */
  match({ variant, opponent, seed }: Cell): Match {
    const { a, bot, randomStarts, entries } = this.experiment;
    const scene = this.variants[variant] ?? a;
    const bots = randomStarts ? scene.bots.map(({ start: _, ...rest }) => rest) : scene.bots;
    const match = against(opponent, { scene: { ...scene, seed, bots }, bot }, entries);
    // Robots ask how many rounds there are, and must be told the same when it is watched.
    const rounds = hasRobots(match.scene) ? this.experiment.rounds : 0;
    return { ...match, scene: { ...match.scene, rounds } };
  }

  lengthOf({ mode }: Scene): Job['length'] {
    const { rounds } = this.experiment;
    return mode === 'battle' ? { rounds } : { ticks: rounds * ticksInPracticeRound };
  }

  resultOf(cell: Cell): BattleResult | undefined {
    return this.#results.get(keyOf(cell));
  }

  /** The mean over those opponents, once all their battles have ended. */
  value(
    variant: number,
    seed: number,
    among = this.experiment.opponents,
    metric = this.experiment.metric,
  ): number | undefined {
    const values = among.map((opponent) => this.resultOf({ variant, opponent, seed })?.[metric]);
    return values.every((value) => value !== undefined) ? mean(values) : undefined;
  }

  /** One for each seed that has ended. */
  values(variant: number, among?: OpponentName[], metric?: MetricName): number[] {
    return this.seeds.flatMap((seed) => this.value(variant, seed, among, metric) ?? []);
  }

  /** From the seeds that have ended, once there are two. */
  estimate(variant: number, among?: OpponentName[]): Estimate | undefined {
    const values = this.values(variant, among);
    if (values.length < 2) return undefined;
    // A t interval may reach past what the measure can be.
    const { low, high, ...rest } = estimate(values);
    const { most } = metrics[this.experiment.metric];
    return { ...rest, low: Math.max(0, low), high: Math.min(most, high) };
  }

  /** Plays the battles that have no result yet, seed by seed. */
  run(pool: Pool, options: PlayOptions = {}): Promise<void> {
    const tasks = this.#missing().map((cell) => this.#task(cell, options));
    return pool.run(tasks, options);
  }

  #missing(): Cell[] {
    const cells = this.seeds.flatMap((seed) =>
      this.experiment.opponents.flatMap((opponent) =>
        this.variants.map((_, variant) => ({ variant, opponent, seed })),
      ),
    );
    return cells.filter((cell) => !this.resultOf(cell));
  }

  #task(cell: Cell, { played }: PlayOptions): Task {
    return {
      job: () => {
        const { scene } = this.match(cell);
        return { scene, length: this.lengthOf(scene) };
      },
      done: ({ bots, ticks }) => {
        const bot = bots[this.match(cell).bot];
        if (!bot || this.resultOf(cell)) return;
        const result = { ...measuresOf(bot, bots), ticks };
        this.#results.set(keyOf(cell), result);
        this.#done++;
        played?.(keyOf(cell), result);
      },
    };
  }
}
