import * as z from 'zod/mini';
import { limits } from '../scene/limits.ts';
import { group, mustBe, ranged } from '../scene/setting.ts';

export const tournamentLimits = { rounds: 1000, seeds: 100, battles: 100_000 } as const;

export const formats = { 'round-robin': 'Round robin', melee: 'Melees' } as const;
export type Format = keyof typeof formats;

/** A round robin gives each entry many battles as it is. */
export const usualSeeds: Record<Format, number> = { 'round-robin': 1, melee: 10 };

export const settingsSchema = group({
  format: z.enum(['round-robin', 'melee'], mustBe('round-robin or melee')),
  /** In each battle. */
  rounds: ranged(1, tournamentLimits.rounds, true),
  /** How many times each pairing, or the melee, is played. */
  seeds: ranged(1, tournamentLimits.seeds, true),
  /** Fixes every random choice. */
  seed: ranged(0, limits.seed, true),
});

export type Settings = z.output<typeof settingsSchema>;

export const usualSettings: Settings = { format: 'round-robin', rounds: 10, seeds: 1, seed: 1 };
