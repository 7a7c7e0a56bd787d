import type { ExerciseInput, Files } from '../exercise.ts';
import { aiming } from './aiming.ts';
import { clustering } from './clustering.ts';
import { codeOf, filesIn } from './code.ts';
import { examples, firstRobot } from './first-robot.ts';
import { moving, seeing, walls } from './moving.ts';
import { surfing } from './surfing.ts';

const chapters = { 'first-robot': firstRobot, moving, walls, seeing, aiming, clustering, surfing };

function exercises(): ExerciseInput[] {
  const solutions = new Map<string | undefined, Files>();
  return Object.entries(chapters).flatMap(([chapter, steps]) =>
    steps.map((step) => {
      const code = codeOf(step.id, solutions.get(step.follows));
      solutions.set(step.id, code.solution);
      return { exercise: 1, chapter, ...step, ...code };
    }),
  );
}

/** The lessons' exercises in the order of reading, and then the first chapter's examples. */
export const course: readonly ExerciseInput[] = [
  ...exercises(),
  ...examples.map(
    (step): ExerciseInput => ({
      exercise: 1,
      chapter: 'first-robot',
      ...step,
      starter: filesIn(step.id),
    }),
  ),
];
