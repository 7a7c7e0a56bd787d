import { course } from './course/index.ts';
import { type Exercise, type ExerciseInput, parseExercise } from './exercise.ts';

/** As they are written, and so with no default filled in. */
export const builtIns: readonly ExerciseInput[] = [...course];

export function builtInExercise(name: string): Exercise | undefined {
  const written = builtIns.find(({ id }) => id === name.toLowerCase());
  return written && parseExercise(written);
}
