// Tries an exercise before it is shared: the solution should pass, and the easy ways round should not.
import { botSchema } from '../scene/schema.ts';
import { type Answer, answerOf } from './answer.ts';
import type { Exercise } from './exercise.ts';
import { judge } from './judge.ts';

export interface Finding {
  isFine: boolean;
  text: string;
}

/** It needs no compiler. */
export async function* tryIdle(exercise: Exercise, signal?: AbortSignal): AsyncGenerator<Finding> {
  if (!exercise.starter) return;
  const { passed } = await judge(
    exercise,
    { bot: botSchema.parse({ radar: { type: 'spin' } }) },
    { signal },
  );
  const text = passed
    ? 'A tank that only stands and looks round passes. Add a goal that makes it act.'
    : 'A tank that does nothing fails, as it should.';
  yield { isFine: !passed, text };
}

export async function* tryOut(exercise: Exercise, signal?: AbortSignal): AsyncGenerator<Finding> {
  const { starter, solution } = exercise;
  if (!starter) return;
  const verdictOn = (answer: Answer) => judge(exercise, answer, { signal });
  yield* tryIdle(exercise, signal);

  const begun = await verdictOn(answerOf(starter));
  if (begun.passed) yield { isFine: false, text: 'The starter code passes as it is.' };
  else if (begun.battles[0]?.missed === 'code')
    yield { isFine: false, text: `The starter code has an error. ${begun.reason}` };
  else yield { isFine: true, text: 'The starter code runs, and does not pass yet.' };

  if (!solution)
    return yield { isFine: false, text: 'Add a solution, to be sure that it can be done.' };
  const { passed, reason } = await verdictOn(answerOf(solution));
  yield { isFine: passed, text: passed ? 'The solution passes.' : `The solution fails. ${reason}` };
}
