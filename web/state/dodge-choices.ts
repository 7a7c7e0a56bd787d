import type { DodgeReport, WeighedPath } from '../engine/dodge-report.ts';

/** They tie a path in the arena to its row in the list. */
export const pathLetters = ['A', 'B', 'C'];

/** The path taken and its best rivals, with those that begin in another way first. */
export function mainPaths({ paths }: DodgeReport): WeighedPath[] {
  const ranked = paths.toSorted((a, b) => Number(b.taken) - Number(a.taken) || a.cost - b.cost);
  const bestOfEachKind = ranked.filter(
    (path) => path === ranked.find(({ dodge }) => dodge === path.dodge),
  );
  return [...new Set([...bestOfEachKind, ...ranked])].slice(0, pathLetters.length);
}

/** Small chances decide a dodge, so they keep a decimal. */
export function chanceInWords(chance: number): string {
  return `${(100 * chance).toFixed(chance > 0 && chance < 0.095 ? 1 : 0)}%`;
}
