// Run by link-examples.mjs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerOf } from '../exercises/answer.ts';
import { builtIns, hasGoals } from '../exercises/built-in.ts';
import { parseExercise } from '../exercises/exercise.ts';
import { prelink } from '../robots/prelinked.ts';

const [folder = ''] = process.argv.slice(2);

for (const example of builtIns.filter((it) => !hasGoals(it))) {
  const { id, starter = {} } = parseExercise(example);
  writeFileSync(join(folder, `${id}.bin`), await prelink(answerOf(starter).robot));
}
