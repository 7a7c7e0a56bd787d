import type { DodgeReport, WeighedPath } from '../engine/dodge-report.ts';

/** The path taken, and then the best that begins in each other way. */
export function bestOfEachKind({ paths }: DodgeReport): WeighedPath[] {
  const ranked = paths.toSorted((a, b) => Number(b.taken) - Number(a.taken) || a.cost - b.cost);
  return ranked.filter((path) => path === ranked.find(({ dodge }) => dodge === path.dodge));
}

/** Small chances decide a dodge, so they keep a decimal. */
export function chanceInWords(chance: number): string {
  return `${(100 * chance).toFixed(chance > 0 && chance < 0.095 ? 1 : 0)}%`;
}
