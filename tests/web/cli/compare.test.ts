import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failureOf, jsonFrom, scratchFile } from '../command.ts';
import { duel } from '../experiments/workers.ts';

const a = scratchFile('a.json', duel({ gun: { type: 'head-on' } }));
const b = scratchFile('b.json', duel());
const short = ['--seeds', '4', '--rounds', '2'];
const scripted = (source) => scratchFile('script.json', duel({ gun: { type: 'script', source } }));

test('compare gives B minus A, the same on one thread as on three, from the battles that run plays', () => {
  const csv = scratchFile('seeds.csv');
  const result = jsonFrom('compare', a, b, ...short, '--jobs', '3', '--csv', csv);
  expect(Object.keys(result)).toEqual(['metric', 'a', 'b', 'difference', 'low', 'high']);
  expect(result.difference).toBeCloseTo(result.b - result.a, 12);
  expect(jsonFrom('compare', a, b, ...short, '--jobs', '1')).toEqual(result);

  const rows = readFileSync(csv, 'utf8').trimEnd().split('\n');
  const [{ hits, shots }] = jsonFrom('run', b, '--seed', '4', '--rounds', '2').bots;
  expect([rows.length, rows[0]]).toEqual([5, 'seed,a,b']);
  expect(rows[4].split(',').map(Number)).toEqual([4, expect.any(Number), hits / shots]);
});

test('a script that fires head-on is compared on worker threads', () => {
  const source = `function tick({ enemy, next, aim }) {
    if (enemy) aim(Math.atan2(enemy.y - next.y, enemy.x - next.x), 2);
  }`;
  const { a: builtIn, b: own } = jsonFrom('compare', a, scripted(source), ...short);
  expect(own).toBeCloseTo(builtIn, 2);
});

test('a script’s fault is one message with its line, and exit 1', () => {
  const path = scripted('function tick(bot) {\n  if (bot.tick === 7) while (true);\n}');
  const fault =
    'Bot 1’s gun script stopped at line 2, on tick 7: it took more than 1,000,000 steps';
  expect(failureOf('run', path)).toContain(`error: ${fault}`);
  expect(failureOf('compare', a, path, ...short)).toContain(`error: Seed 1: ${fault}`);
});

test('bad options and paths are named', () => {
  expect(failureOf('compare', a, b, '--seeds', '1')).toContain('--seeds');
  expect(failureOf('compare', a, b, '--metric', 'luck')).toContain('hit-rate');
  expect(failureOf('compare', a, b, '--csv', scratchFile('no/such.csv'))).toContain('such.csv');
});

test('compare meets the roster, with figures for each opponent', () => {
  const { difference, opponents } = jsonFrom(
    'compare',
    a,
    b,
    ...short,
    '--opponents',
    'Circle, perimeter',
  );
  expect(difference).toBeCloseTo(
    (opponents.circle.difference + opponents.perimeter.difference) / 2,
  );
  expect(failureOf('compare', a, b, '--opponents', 'diamond')).toContain('stop-and-go');
});

test('sweep and roster give the same figure for the same bot', () => {
  const common = [...short, '--opponents', 'oscillate'];
  const { metric, points, best } = jsonFrom(
    'sweep',
    b,
    '--vary',
    'gun.firePower=0.1:2:2',
    ...common,
  );
  expect([metric, best]).toEqual(['score-share', [{ 'gun.firePower': 2 }]]);
  expect(jsonFrom('roster', b, ...common).opponents.oscillate.mean).toBe(points[1].mean);
  expect(failureOf('sweep', b, '--vary', 'gun.k=5:5')).toContain('only one value');
  expect(failureOf('sweep', b, '--vary', 'gun.k=5')).toContain('FROM:TO');
});

test('tune writes a scene that gives the gain that it reports', () => {
  const out = scratchFile('tuned.json');
  const search = ['--settings', 'movement.distance', '--generations', '1', '--search-seeds', '1'];
  const { settings, ...verdict } = jsonFrom('tune', a, ...short, ...search, '--out', out);
  const [{ movement }] = JSON.parse(readFileSync(out, 'utf8')).bots;
  expect(settings).toEqual({ 'movement.distance': movement.distance });
  expect(jsonFrom('compare', a, out, ...short, '--metric', 'score-share')).toEqual(verdict);
  expect(failureOf('tune', a)).toContain('Choose a setting to tune');
});
