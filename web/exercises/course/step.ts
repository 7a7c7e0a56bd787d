// What the chapters' exercises share.
import type { ExerciseInput } from '../exercise.ts';

/** Its Java is in the folder of `java/` that has its name. */
export type Step = Omit<ExerciseInput, 'exercise' | 'starter' | 'solution'> & { id: string };

type Opponent = ExerciseInput['scene']['bots'][number];
type Start = [x: number, y: number, heading: number];

export const at = (...[x, y, heading]: Start) => ({ start: { x, y, heading } });
export const sample = (name: string) => ({ robot: { main: `sample.${name}` } });

/** The reader's bot comes first. */
export const practice = (...opponents: Opponent[]): Step['scene'] => ({
  version: 1,
  bots: [{}, ...opponents],
});

export const duel = (opponent: Opponent): Step['scene'] => ({
  ...practice(opponent),
  mode: 'battle',
});

/** A battle from each of the reader's starts. */
export const starts = (...all: Start[]) => all.map((start) => ({ bots: [at(...start)] }));

export const seeds = (...all: number[]) => all.map((seed) => ({ seed }));

export const centre = { x: 400, y: 300 };

/** The reader stands in the middle of this one, with room for an enemy to go all the way round. */
export const range = (opponent: Opponent): Step['scene'] => ({
  version: 1,
  arena: { width: 1000, height: 1000 },
  bots: [at(500, 500, 0), opponent],
});

/** Otherwise any gun could pass, by driving up close. */
export const standStill = {
  type: 'keep',
  what: 'speed',
  atMost: 0,
  advice: 'This is a test of the gun alone, so put // before the lines that drive.',
} as const;
