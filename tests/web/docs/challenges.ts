// Answers to the exercises that need no code.
import { builtInExercise } from '../../../web/exercises/built-in.ts';
import { battleScene } from '../../../web/exercises/exercise.ts';
import { judge } from '../../../web/exercises/judge.ts';
import { sessionOf, withSettings } from './figures.ts';

const told = ({ passed, reason }) => ({ passed, reason });

/** Changes those settings in the figure, and presses Check. */
export async function verdictOn(name, settings = {}) {
  const exercise = builtInExercise(name);
  const { bots } = withSettings(exercise.scene, settings);
  return told(await judge(exercise, { bot: bots[exercise.bot] }));
}

/** @param hand is given the battle every few ticks */
export async function drive(name, hand = (_session) => {}) {
  const exercise = builtInExercise(name);
  const session = await sessionOf(battleScene(exercise, 0));
  while (session.tick < exercise.ticks) {
    hand(session);
    session.step(7);
  }
  return told(await judge(exercise, { inputs: session.playthrough.inputs }));
}

/** Checks every combination of these settings, and gives the values of those that pass. */
export async function winners(name, choices) {
  const combinations = Object.values(choices).reduce(
    (all, values) => all.flatMap((chosen) => values.map((value) => [...chosen, value])),
    [[]],
  );
  const found = [];
  for (const values of combinations) {
    const settings = Object.fromEntries(Object.keys(choices).map((key, at) => [key, values[at]]));
    if ((await verdictOn(name, settings)).passed) found.push(values);
  }
  return found;
}
