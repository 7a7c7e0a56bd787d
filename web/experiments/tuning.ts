// An evolution strategy over a bot's numbers and its gun's weights.
import { randomLcg, randomNormal } from 'd3-random';
import type { Scene } from '../scene/schema.ts';
import { Comparison } from './comparison.ts';
import { type Experiment, experimentLimits } from './experiment.ts';
import { checkBattles, Grid, type PlayOptions, type Results, seedsFrom } from './grid.ts';
import { isStuck, metrics } from './metrics.ts';
import type { Pool } from './pool.ts';
import { SearchSpace } from './search-space.ts';
import { mean } from './statistics.ts';

/** In each generation. They come in mirrored pairs, so that chance alone pulls no way. */
const candidates = 16;
/** What the best four count for in the next centre. */
const shares = [0.4, 0.3, 0.2, 0.1];
/** At first a weight is tried at some five times itself, and a number a fifth of its slider away. */
const spread = { first: 1.6, last: 0.8 };

interface Generation {
  points: number[][];
  grid: Grid;
}

/** Searches for better settings, and then sets them against the old ones on seeds of their own. */
export class Tuning {
  readonly experiment: Experiment;
  readonly space: SearchSpace;
  /** Absent until the search has ended. B is the tuned bot. */
  test: Comparison | undefined;
  readonly #results: Results;
  readonly #normal: () => number;
  readonly #ended: Generation[] = [];
  #present: Generation;
  #centre: number[];

  /** The search is a function of the results, so given those it is back where it stopped. */
  constructor(experiment: Experiment, results: Results = new Map()) {
    this.experiment = experiment;
    this.space = new SearchSpace(experiment);
    checkBattles(this.total);
    this.#results = results;
    this.#normal = randomNormal.source(randomLcg(experiment.a.seed))();
    this.#centre = this.space.start;
    this.#present = this.#propose();
    this.#advance();
  }

  get total(): number {
    const { generations, searchSeeds, seeds, opponents } = this.experiment;
    return (generations * candidates * searchSeeds + 2 * seeds) * opponents.length;
  }

  get done(): number {
    return this.#ended.reduce((sum, { grid }) => sum + grid.done, this.#playing.done);
  }

  get finished(): boolean {
    return this.test?.finished ?? false;
  }

  /** How many generations have ended. */
  get generation(): number {
    return this.#ended.length;
  }

  /** With the best settings so far. */
  get scene(): Scene {
    return this.space.sceneAt(this.space.pruned(this.#centre));
  }

  get searchedSeeds(): number[] {
    return this.#ended.flatMap(({ grid }) => grid.seeds);
  }

  async run(pool: Pool, options?: PlayOptions): Promise<void> {
    while (!this.finished) {
      await this.#playing.run(pool, options);
      this.#advance();
    }
  }

  get #playing(): Grid {
    return this.test ?? this.#present.grid;
  }

  /** Goes past every generation whose battles have all ended. */
  #advance(): void {
    while (!this.test && this.#present.grid.finished) {
      this.#moveCentre(this.#present);
      this.#ended.push(this.#present);
      if (this.generation < this.experiment.generations) this.#present = this.#propose();
      else this.test = new Comparison({ ...this.experiment, b: this.scene }, this.#results);
    }
  }

  #moveCentre({ points, grid }: Generation): void {
    const { metric } = this.experiment;
    const means = points.map((_, index) => mean(grid.values(index)));
    const ranked = points
      .map((point, index) => ({ point, merit: metrics[metric].better * (means[index] ?? 0) }))
      .sort((a, b) => b.merit - a.merit);
    // Where the settings make no difference, a ranking would be no more than the order of trial.
    if (ranked[0]?.merit === ranked.at(-1)?.merit || isStuck(metric, means)) return;
    this.#centre = this.#centre.map((_, at) =>
      shares.reduce((sum, share, rank) => sum + share * (ranked[rank]?.point[at] ?? 0), 0),
    );
  }

  #propose(): Generation {
    const { a, generations, searchSeeds } = this.experiment;
    const size = spread.first + ((spread.last - spread.first) * this.generation) / generations;
    const points = Array.from({ length: candidates / 2 }).flatMap(() => {
      const step = this.#centre.map(() => size * this.#normal());
      const along = (way: number): number[] =>
        this.space.clamp(this.#centre.map((centre, at) => centre + way * (step[at] ?? 0)));
      return [along(1), along(-1)];
    });
    // New seeds for each generation, all beyond any that the test can use.
    const first = a.seed + experimentLimits.seeds + this.generation * searchSeeds;
    const scenes = points.map((point) => this.space.sceneAt(point));
    const grid = new Grid(this.experiment, scenes, this.#results, seedsFrom(first, searchSeeds));
    return { points, grid };
  }
}
