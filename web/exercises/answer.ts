// An answer, and the battle that it makes. All the rest of that battle is the exercise's own, so
// nothing that a reader does to the scene or the opponent can count.
import { robotOfSource } from '../robots/source-entry.ts';
import { valueAt, withValue } from '../scene/edit.ts';
import { parseScene } from '../scene/parse.ts';
import { type Input, type Playthrough, playthroughOf } from '../scene/playthrough.ts';
import type { Robot } from '../scene/robot.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { answerKind, battleScene, type Exercise, type Files } from './exercise.ts';

/** A robot, a bot's settings, or how the reader drove. */
export type Answer = { robot: Robot } | { bot: Bot } | { inputs: readonly Input[] };

export const answerOf = (files: Files): { robot: Robot } => ({ robot: robotOfSource(files) });

function withSettings({ settings = [], bot }: Exercise, scene: Scene, chosen: Bot): unknown {
  return settings.reduce<unknown>((changed, name) => {
    const path = name.split('.');
    const value = valueAt(chosen, path);
    return value === undefined ? changed : withValue(changed, ['bots', bot, ...path], value);
  }, scene);
}

/** @throws if the answer's settings do not fit the exercise's scene */
export function battleOf(exercise: Exercise, battle: number, answer: Answer): Playthrough {
  const scene = battleScene(exercise, battle);
  if ('inputs' in answer) return { scene, inputs: answer.inputs, tick: 0 };
  if ('bot' in answer && answerKind(exercise) === 'settings')
    return playthroughOf(parseScene(withSettings(exercise, scene, answer.bot)));
  const { start, energy, ghost } = scene.bots[exercise.bot] as Bot;
  const own = { ...('bot' in answer ? answer.bot : answer), start, energy, ghost };
  return playthroughOf(parseScene(withValue(scene, ['bots', exercise.bot], own)));
}

/** Why it cannot count, however it plays. */
export function refusalOf(exercise: Exercise, answer: Answer): string | undefined {
  const kind = answerKind(exercise);
  if ('inputs' in answer) {
    if (kind !== 'hand') return 'This exercise is not driven by hand.';
    const drives = (input: Input): boolean => 'control' in input && input.bot === exercise.bot;
    return answer.inputs.every(drives)
      ? undefined
      : 'A tank was moved by hand, which does not count. Drive only your own, while the battle plays.';
  }
  if (kind === 'hand') return 'This exercise is driven by hand, on its page.';
  const isRobot = 'robot' in answer || answer.bot.robot !== undefined;
  return kind === 'settings' && isRobot
    ? `This exercise takes settings (${exercise.settings?.join(', ')}), and not a robot.`
    : undefined;
}
