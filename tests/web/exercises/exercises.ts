// Small exercises for tests. A built-in bot answers them, which needs no compiler.
import { parseExercise } from '../../../web/exercises/exercise.ts';
import { judge } from '../../../web/exercises/judge.ts';
import { botSchema } from '../../../web/scene/schema.ts';

export const starter = 'public class MyRobot extends robocode.Robot {\n}\n';

export const written = (goals, bots = [{}], more = {}) => ({
  exercise: 1,
  title: 'A test',
  scene: {
    version: 1,
    mode: goals.some(({ type }) => type === 'win') ? 'battle' : 'practice',
    bots,
  },
  goals,
  starter,
  ...more,
});

export const verdictOn = (exercise, bot, options = {}) =>
  judge(parseExercise(exercise), { bot: botSchema.parse(bot) }, options);
