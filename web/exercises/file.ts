// An exercise as a file, and as a link.
import type { FileSource } from '../files/open.ts';
import { pack, unpack } from '../scene/fragment.ts';
import { readJsonFile } from '../scene/json-file.ts';
import { limits } from '../scene/limits.ts';
import { type Exercise, exerciseVersion, parseExercise } from './exercise.ts';

const format = { kind: 'exercise', version: exerciseVersion };

/** @throws an error for the user, with the line at fault */
export function readExerciseFile(
  file: FileSource,
  warn?: (warning: string) => void,
): Promise<Exercise> {
  const wanted = {
    name: 'an exercise',
    kinds: ['exercise'],
    mostBytes: limits.sceneBytes,
  } as const;
  return readJsonFile(file, wanted, parseExercise, warn);
}

/** With every setting resolved, so that a later release's defaults cannot change it. */
export const writeExerciseFile = (exercise: Exercise): string =>
  `${JSON.stringify(exercise, null, 2)}\n`;

/** @returns a URL fragment, without its `#` */
export const encodeExerciseLink = (exercise: Exercise): string => pack(format, exercise);

/** Whether it is a whole link to an exercise, or just what follows its #. */
export const isExerciseLink = (text: string): boolean => /(^|#)exercise=/.test(text);

export async function decodeExerciseLink(link: string): Promise<Exercise> {
  return parseExercise(await unpack(format, link.slice(link.indexOf('#') + 1)));
}
