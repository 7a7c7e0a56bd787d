import type { ExerciseInput } from '../exercise.ts';

/** The lessons' exercises and examples, in the order of reading. */
export const course: readonly ExerciseInput[] = [];
