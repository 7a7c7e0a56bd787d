import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { builtInExercise } from '../exercises/built-in.ts';
import { answerKind, type Exercise } from '../exercises/exercise.ts';
import { decodeExerciseLink, isExerciseLink, readExerciseFile } from '../exercises/file.ts';
import { ExerciseFault, judge } from '../exercises/judge.ts';
import { loadPart } from '../files/own-parts.ts';
import { batchesOf } from '../robots/batches.ts';
import type { Submission } from '../robots/submissions.ts';
import { checkSupport } from '../robots/support.ts';
import type { Bot } from '../scene/schema.ts';
import { entryHelp, isBuiltInName } from './entry.ts';
import { withFile } from './input.ts';
import { outOption, printNote, writeJson } from './output.ts';
import { loadSubmissions } from './submissions.ts';
import { reasonOf } from './system-errors.ts';

interface Result {
  name: string;
  passed: boolean;
  reason: string;
}

/** A file goes before a built-in name. A link may be to a built-in exercise too. */
async function loadExercise(text: string): Promise<Exercise> {
  if (!existsSync(text)) {
    if (isExerciseLink(text)) return decodeExerciseLink(text);
    const [, name] = /^(?:https?:.*#(?:exercise-)?)?([\w-]+)$/.exec(text) ?? [];
    if (name) return builtInExercise(name);
    if (/^https?:/.test(text)) throw new Error('That link holds no exercise after its #.');
  }
  return withFile(text, (file) =>
    readExerciseFile(file, (it) => printNote(`warning: ${text}: ${it}`)),
  );
}

/** What a bot is, if it has no Java of its own. */
function lackOfCode({ robot }: Bot): string | undefined {
  if (robot?.files || robot?.jar) return undefined;
  return `It is ${robot ? `the game’s own ${robot.main}` : 'a bot made of Tanklab’s settings'}.`;
}

/** A teacher may try any entry by naming it. What a class has handed in must be its own Java. */
async function resultOf(
  exercise: Exercise,
  submission: Submission,
  entries: string[],
): Promise<Result> {
  const { name, path, bot, error } = submission;
  if (!bot) return { name, passed: false, reason: error };
  const lack = answerKind(exercise) === 'java' && !isBuiltInName(path) && lackOfCode(bot);
  const isHandedIn = path !== '' && !entries.includes(path);
  if (lack && isHandedIn)
    return {
      name,
      passed: false,
      reason: `${lack} This exercise asks for a robot written in Java.`,
    };
  try {
    const { passed, reason } = await judge(exercise, bot.robot ? { robot: bot.robot } : { bot });
    return { name, passed, reason: lack ? `${reason} ${lack}` : reason };
  } catch (cause) {
    if (cause instanceof ExerciseFault) throw cause;
    return { name, passed: false, reason: reasonOf(cause) };
  }
}

/** Linking takes far longer than judging, and hardly longer for many robots than for one. */
async function linkAll(submissions: Submission[]): Promise<void> {
  const robots = submissions.flatMap(({ bot }) => bot?.robot ?? []);
  for (const batch of batchesOf(robots, (it) => it).filter(({ length }) => length > 1)) {
    const { linkTogether } = await loadPart(import('../robots/link-together.ts'));
    await linkTogether(batch);
  }
}

async function check(text: string, entries: string[], { out }: { out?: string }): Promise<void> {
  const exercise = await loadExercise(text);
  if (exercise.goals.length === 0) throw new Error(`“${exercise.title}” has no goal to check.`);
  if (answerKind(exercise) === 'hand')
    throw new Error(`“${exercise.title}” is driven by hand, so only its page can judge it.`);
  // One student who has handed nothing in must not stop the rest.
  const mayBeMissing = entries.some((it) => existsSync(it) || isBuiltInName(it));
  const submissions = await loadSubmissions(entries, { mayBeMissing });
  // Otherwise every answer would fail for what is no fault of its own.
  if (submissions.some(({ bot }) => bot?.robot)) checkSupport();
  if (answerKind(exercise) === 'java') await linkAll(submissions);
  const results: Result[] = [];
  for (const submission of submissions) {
    const result = await resultOf(exercise, submission, entries);
    results.push(result);
    const progress = `${results.length} of ${submissions.length}`;
    if (process.stderr.isTTY)
      printNote(`${progress}: ${result.name} ${result.passed ? 'passed' : 'failed'}`);
  }
  await writeJson({ results }, out);
}

export const checkCommand = new Command('check')
  .description('judge answers to an exercise, and print the results as JSON')
  .argument('<exercise>', 'its file, its link, or a built-in name such as beat-sitting-duck')
  .argument('<entries...>', `each a folder or a zip of answers, or ${entryHelp}`)
  .addOption(outOption())
  .action(check);
