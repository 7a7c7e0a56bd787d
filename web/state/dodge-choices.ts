import type { Dodge, DodgeReport, WeighedPath } from '../engine/dodge-report.ts';

/** They tie a path in the arena to its row in the list. */
export const pathLetters = ['A', 'B', 'C'];

/** Whether its paths were weighed against any wave. Without one, none is safer than another. */
export const isDodging = ({ waves }: DodgeReport): boolean =>
  waves.some(({ crossing }) => crossing);

/** What sums a path up. Braking is known by the stop or the turn that it leads to. */
export function chiefDodge({ dodge, later }: WeighedPath): Dodge {
  const brakesFor = dodge === 'brake' || dodge === 'stop' ? later?.dodge : undefined;
  return brakesFor === 'stop' || brakesFor === 'turn-back' ? brakesFor : dodge;
}

/** The path taken and its best rivals: first those of another kind, and no two that read alike. */
export function mainPaths({ paths }: DodgeReport): WeighedPath[] {
  const ranked = paths.toSorted((a, b) => Number(b.taken) - Number(a.taken) || a.cost - b.cost);
  const bestOfEach = (kindOf: (path: WeighedPath) => string): WeighedPath[] =>
    ranked.filter((path) => path === ranked.find((other) => kindOf(other) === kindOf(path)));
  const unlike = bestOfEach(({ dodge, later }) => `${dodge} ${later?.dodge} ${later?.ticks}`);
  return [...new Set([...bestOfEach(chiefDodge), ...unlike])].slice(0, pathLetters.length);
}

/** Small chances decide a dodge, so they keep a decimal. */
export function chanceInWords(chance: number): string {
  return `${(100 * chance).toFixed(chance > 0 && chance < 0.095 ? 1 : 0)}%`;
}
