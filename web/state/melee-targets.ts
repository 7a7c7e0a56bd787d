import type { MeleeShotReport } from '../engine/shot-report.ts';

export interface MeleeTarget {
  enemy: number;
  /** How many of its past drives the gun played forward. */
  drives: number;
  /** The share of those, by weight, that the shot would hit. */
  support: number;
}

/** The enemies that the melee gun weighed, nearest first. */
export function targetsOf({ guesses }: MeleeShotReport): MeleeTarget[] {
  return [...new Set(guesses.map(({ enemy }) => enemy))].map((enemy) => {
    const own = guesses.filter((guess) => guess.enemy === enemy);
    const support = own.reduce((sum, { hit, weight }) => sum + (hit ? weight : 0), 0);
    // The first guess is only where the enemy was last seen.
    return { enemy, drives: own.length - 1, support };
  });
}
