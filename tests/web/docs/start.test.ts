import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  after,
  chapter,
  chapters,
  hitRate,
  lessons,
  misses,
  sceneOf,
  sessionOf,
  totals,
} from './figures.ts';

const { claim } = chapter('../index');

claim('most of its first shots miss. Within two laps it hits nine times in ten', async () => {
  const session = after(await sessionOf(sceneOf('scenes/start/learning.json')), 100);
  expect(hitRate(session)).toBeLessThan(0.5);
  // A lap takes about 250 ticks.
  after(session, 400);
  const before = { hits: totals(session, 1).hits, misses: misses(session) };
  after(session, 1000);
  const [hits, missed] = [totals(session, 1).hits - before.hits, misses(session) - before.misses];
  expect(hits / (hits + missed)).toBeGreaterThan(0.9);
  expect(totals(session).wallHits).toBe(0);
});

test('a link that gives a chapter’s number gives the right one', () => {
  const links = chapters.flatMap((name) => [
    ...readFileSync(new URL(`${name}.md`, lessons), 'utf8').matchAll(/\[chapter (\d)\]\((\w+)/gi),
  ]);
  expect(links.length).toBeGreaterThan(0);
  for (const [, number, name] of links)
    expect(['first-robot', ...chapters][Number(number) - 1]).toBe(name);
});
