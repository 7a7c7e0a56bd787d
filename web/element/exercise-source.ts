// Opens what the `exercise` attribute names: a built-in exercise, a link or a file.
import type { ReactiveElement } from '@lit/reactive-element';
import { answerOf } from '../exercises/answer.ts';
import { builtInExercise, exerciseAfter } from '../exercises/built-in.ts';
import { answerKind, type Exercise } from '../exercises/exercise.ts';
import { decodeExerciseLink, isExerciseLink, readExerciseFile } from '../exercises/file.ts';
import { loadPart } from '../files/own-parts.ts';
import { Attempt } from '../panels/exercise/attempt.ts';
import { loadPrelinked } from '../robots/prelinked.ts';
import { ExerciseWork, workName } from '../state/exercise-work.ts';
import type { Origin } from '../state/origin.ts';
import { textStore } from '../ui/text-store.ts';
import { readControls } from './attributes.ts';
import { exerciseFrame } from './exercise-frame.ts';
import { exercisesOnShow } from './exercises-on-show.ts';
import { figure } from './figure.ts';
import { type Internals, internals } from './internals.ts';
import { downloaded } from './source.ts';

const store = textStore(() => localStorage);

const isName = (text: string): boolean => /^[\w-]+$/.test(text);

async function exerciseAt(text: string): Promise<Exercise> {
  if (isName(text)) return builtInExercise(text);
  if (isExerciseLink(text)) return decodeExerciseLink(text);
  return readExerciseFile(await downloaded('exercise', text));
}

export async function exerciseSource(text: string, host: ReactiveElement): Promise<Origin> {
  const { state } = internals.get(host) as Internals;
  const exercise = await exerciseAt(text);
  const { id = '', title, starter, settings = [], goals, bot } = exercise;
  const work = new ExerciseWork(store, workName(exercise, isName(text)), title);
  const next = isName(text) ? exerciseAfter(id) : undefined;

  if (!starter) {
    const attempt = new Attempt(state, exercise, work);
    const usual =
      answerKind(exercise) === 'hand' ? 'play' : `play reset timeline ${settings.join(' ')}`;
    const controls = readControls(usual);
    exercisesOnShow.set(attempt.origin, {
      draw(showing, authored) {
        const chosen = host.hasAttribute('controls') ? authored.controls : controls;
        const body = figure(showing, { controls: chosen, subject: bot }, undefined);
        return exerciseFrame(attempt, body, { focus: () => host.focus({ preventScroll: true }) });
      },
    });
    return attempt.origin;
  }

  const isExample = isName(text) && goals.length === 0;
  const [{ codeAttempt }, isLinked] = await Promise.all([
    loadPart(import('./exercise-bench.ts')),
    isExample && loadPrelinked(id, answerOf(starter).robot),
  ]);
  return codeAttempt(host, state, { exercise, work, store, isLinked, next });
}
