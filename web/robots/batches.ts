import { sum } from 'd3-array';
import type { RobotCode } from './built.ts';

const largest = { robots: 15, characters: 300_000 };

/** Groups whose robots can be linked together: from source, and not too much in all. */
export function batchesOf<Item>(
  items: readonly Item[],
  robotOf: (item: Item) => RobotCode | undefined,
): Item[][] {
  const fit = (batch: Item[]): boolean => {
    const sources = batch.map((item) => robotOf(item)?.files);
    const texts = sources.flatMap((files) => Object.values(files ?? {}));
    return (
      batch.length <= largest.robots &&
      sources.every(Boolean) &&
      sum(texts, (text) => text.length) <= largest.characters
    );
  };
  const batches: Item[][] = [];
  for (const item of items) {
    const batch = batches.find((it) => fit([...it, item]));
    if (batch) batch.push(item);
    else batches.push([item]);
  }
  return batches;
}
