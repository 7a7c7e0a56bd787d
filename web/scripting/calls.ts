// What a script may ask of the core. Every call takes finite numbers, and may refuse with a reason.
import { limits } from '../scene/limits.ts';
import type { Scene } from '../scene/schema.ts';
import { budget } from './budget.ts';
import type { CoreCalls, NeighborIndex } from './script.ts';

export const callNames = ['smooth', 'newIndex', 'insert', 'search'] as const;
export type CallName = (typeof callNames)[number];

/** A string is a refusal. */
export type Answer = number | Float32Array | string | undefined;

interface Index {
  tree: NeighborIndex;
  weights: number[];
}

export class Calls implements Record<CallName, (values: number[]) => Answer> {
  readonly #arena: Scene['arena'];
  readonly #core: CoreCalls;
  readonly #indexes: Index[] = [];
  #indexedNumbers = 0;

  constructor(core: CoreCalls, arena: Scene['arena']) {
    this.#arena = arena;
    this.#core = core;
  }

  smooth([x = 0, y = 0, heading = 0, margin = 0, lookahead = 0, side = 0]: number[]): Answer {
    const { width, height } = this.#arena;
    if (2 * margin >= Math.min(width, height)) {
      return `bot.smooth: a margin of ${margin} leaves no safe rectangle`;
    }
    if (lookahead <= 0) return `bot.smooth: lookahead must be above 0, not ${lookahead}`;
    return this.#core.smooth(x, y, heading, Math.sign(side), width, height, margin, lookahead);
  }

  newIndex(weights: number[]): Answer {
    if (weights.length > budget.dimensions || weights.some((weight) => weight < 0)) {
      return `Neighbors takes up to ${budget.dimensions} weights, none of them negative`;
    }
    if (!weights.some((weight) => weight > 0)) return 'Neighbors needs a weight above 0';
    if (this.#indexes.length === budget.indexes) {
      return `a script may make ${budget.indexes} Neighbors: make each once, outside tick`;
    }
    return this.#indexes.push({ tree: new this.#core.KdTree(weights.length), weights }) - 1;
  }

  insert([id = 0, ...point]: number[]): Answer {
    const index = this.#fitting(id, point);
    if (typeof index === 'string') return `add: ${index}`;
    this.#indexedNumbers += point.length;
    if (this.#indexedNumbers > budget.indexedNumbers) {
      return `a script’s Neighbors hold at most ${budget.indexedNumbers.toLocaleString('en')} numbers`;
    }
    index.tree.insert(point);
    return undefined;
  }

  search([id = 0, k = 0, ...point]: number[]): Answer {
    const index = this.#fitting(id, point);
    if (typeof index === 'string') return `nearest: ${index}`;
    if (!Number.isInteger(k) || k < 0 || k > limits.neighbors) {
      return `nearest: k must be a whole number from 0 to ${limits.neighbors}, not ${k}`;
    }
    // A script may well ask for as many as an empty log holds.
    return k === 0 ? Float32Array.of(0) : index.tree.search(point, index.weights, k);
  }

  dispose(): void {
    for (const { tree } of this.#indexes.splice(0)) tree.delete();
  }

  #fitting(id: number, point: number[]): Index | string {
    const index = this.#indexes[id];
    if (index?.weights.length === point.length) return index;
    return `the point must have a number for each of the ${index?.weights.length} weights, not ${point.length}`;
  }
}
