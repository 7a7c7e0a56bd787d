import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInExercise } from '../../../web/exercises/built-in.ts';
import { course } from '../../../web/exercises/course/index.ts';
import { chapters, lessons } from './figures.ts';

const exercises = course.filter(({ goals }) => goals);

test.each(['first-robot', ...chapters])('%s shows its own exercises, in their order', (name) => {
  const page = readFileSync(new URL(`${name}.md`, lessons), 'utf8');
  const shown = [...page.matchAll(/<tank-lab exercise="(.*?)"/g)].map(([, id]) => id);
  const own = (all) => all.filter(({ chapter }) => chapter === name).map(({ id }) => id);
  expect(shown.filter((id) => !builtInExercise(id))).toEqual([]);
  expect(shown).toEqual(expect.arrayContaining(own(course)));
  expect(shown.filter((id) => exercises.some((it) => it.id === id))).toEqual(own(exercises));
});

test('each exercise has a goal of one sentence, hints and a solution, and follows an earlier one', () => {
  exercises.forEach(({ id }, at) => {
    const { goal, hints, starter, solution, follows } = builtInExercise(id);
    expect(goal, id).toMatch(/^(?!.*\. ).*\.$/);
    expect(hints.length, id).toBeGreaterThan(1);
    expect(solution, id).not.toEqual(starter);
    expect([undefined, ...exercises.slice(0, at).map((it) => it.id)], id).toContain(follows);
  });
});
