import { challenges } from './challenges.ts';
import { course } from './course/index.ts';
import { type Exercise, type ExerciseInput, parseExercise } from './exercise.ts';

/** As they are written, and so with no default filled in. */
export const builtIns: readonly ExerciseInput[] = [...course, ...challenges];

/** The rest are examples, which are run and never checked. */
export const hasGoals = ({ goals = [] }: Pick<ExerciseInput, 'goals'>): boolean => goals.length > 0;

/** The next one that asks for Java, in the order of reading. */
export function exerciseAfter(name: string): ExerciseInput | undefined {
  const exercises = course.filter(hasGoals);
  return exercises.find((_, at) => exercises[at - 1]?.id === name);
}

/** @throws if there is none of that name */
export function builtInExercise(name: string): Exercise {
  const written = builtIns.find(({ id }) => id === name.toLowerCase());
  if (written) return parseExercise(written);
  const names = builtIns.filter(hasGoals).map(({ id }) => id);
  throw new Error(`There is no exercise “${name}”. The built-in ones are ${names.join(', ')}.`);
}
