import { beforeAll, describe, expect, test } from 'vitest';
import { builtInExercise } from '../../../../web/exercises/built-in.ts';
import { course } from '../../../../web/exercises/course/index.ts';
import { judge } from '../../../../web/exercises/judge.ts';
import { compileJava } from '../../../../web/robots/build.ts';
import { otherWays, wrongWays } from './answers.ts';
import { linkTogether } from './link-together.ts';

const exercises = course.filter(({ goals }) => goals).map(({ id }) => builtInExercise(id));

/** Its starter is meant not to compile, so it cannot share a module. */
const withErrors = 'fix-the-errors';

const failing = ({ id, starter }) => ({
  ...(id !== withErrors && { 'the starter': starter }),
  ...wrongWays[id],
});

let builtFrom: Awaited<ReturnType<typeof linkTogether>>;

beforeAll(async () => {
  builtFrom = await linkTogether(
    exercises.flatMap((it) => [
      it.solution,
      ...Object.values({ ...otherWays[it.id] }),
      ...Object.values(failing(it)),
    ]),
  );
}, 300_000);

function verdictOn(exercise, files) {
  const built = builtFrom(files);
  return judge(exercise, { robot: { main: built.main, files } }, { built: [built] });
}

const harderGoals = {
  reach: (goal) => ({ radius: goal.radius / 2 }),
  hit: ({ atLeast, rate }) => ({
    atLeast: Math.ceil(1.3 * atLeast),
    rate: rate && rate + 0.1,
  }),
  avoid: ({ rate }) => ({ rate: rate && rate / 2 }),
  win: () => ({ atLeast: undefined }),
  see: () => ({ within: 0, from: 15 }),
  keep: ({ atLeast, atMost }) => ({
    atLeast: atLeast && 1.05 * atLeast,
    atMost: atMost && 0.8 * atMost,
  }),
};

/** Whatever passes this passes the exercise, with room to spare for a reader's own way. */
function harder(exercise) {
  const goals = exercise.goals.map((goal) => ({ ...goal, ...harderGoals[goal.type](goal) }));
  const hasDeadline = goals.some(({ type }) => type === 'reach');
  return { ...exercise, goals, ticks: Math.ceil((hasDeadline ? 0.85 : 1) * exercise.ticks) };
}

describe.each(exercises)('$id', (exercise) => {
  test('its solution passes, even when every goal is made harder', async () => {
    expect((await verdictOn(harder(exercise), exercise.solution)).reason).toMatch(/^It met/);
  });

  for (const [name, files] of Object.entries({ ...otherWays[exercise.id] })) {
    test(`it can also be passed by ${name}`, async () => {
      expect((await verdictOn(exercise, files)).reason).toMatch(/^It met/);
    });
  }

  test.each(Object.entries(failing(exercise)))('it is not passed by %s', async (name, files) => {
    const { missed } = (await verdictOn(exercise, files)).battles.at(-1);
    // A slip in one of these answers would fail too, for the wrong reason.
    expect(missed).toEqual(name === 'forgetting execute()' ? 'code' : expect.any(Number));
  });
});

test('the starter of the exercise on errors has one in each order', async () => {
  const { problems } = await compileJava(builtInExercise(withErrors).starter);
  expect(problems.map(({ line }) => line).sort()).toEqual([7, 8, 9]);
});

test('no other starter gets a warning, and nor does the finished robot', async () => {
  const starters = exercises.filter(({ id }) => id !== withErrors).map(({ starter }) => starter);
  for (const files of [...starters, exercises.at(-1).solution])
    expect((await compileJava(files)).problems).toEqual([]);
});

const shooting =
  'Corners Crazy Fire MyFirstJuniorRobot MyFirstRobot PaintingRobot RamFire SpinBot TrackFire Tracker VelociRobot Walls';

test.each([
  ...shooting.split(' ').map((name) => [name, true]),
  ['SittingDuck', false],
  ['Target', false],
])('whether the sample %s beats SittingDuck is %s', async (name, passes) => {
  const answer = { robot: { main: `sample.${name}` } };
  const { passed, reason } = await judge(builtInExercise('beat-sitting-duck'), answer);
  expect(passed, reason).toBe(passes);
});
