import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failureOf, fixture, jsonFrom, scratchFile, tanklab } from '../command.ts';

const short = ['--rounds', '2'];

test('a tournament prints its ranking, and its file replays it and takes a late entry', () => {
  const [saved, csv] = ['saved.json', 'table.csv'].map((name) => scratchFile(name));
  const entries = ['circle', 'orbit', 'perimeter'];
  const { stdout, stderr } = tanklab(
    'tournament',
    ...entries,
    ...short,
    '--save',
    saved,
    '--csv',
    csv,
  );
  const { ranking } = JSON.parse(stdout);
  expect(stderr).toContain('3 entries in 3 battles of 2 rounds');
  expect(ranking.map(Object.keys)).toEqual(entries.map(() => ['name', 'share', 'low', 'high']));
  expect(ranking[0].name).toBe('Orbiter');
  expect(readFileSync(csv, 'utf8').split('\n')[1]).toMatch(/^1,Orbiter,0\.\d+,/);
  expect(tanklab('tournament', saved, '--jobs', '1')).toMatchObject({ stdout, stderr });
  expect(jsonFrom('tournament', saved, 'random')).toEqual(
    jsonFrom('tournament', 'random', ...entries, ...short),
  );
});

test('a file of version 1 plays as it did', () => {
  const { stdout, stderr } = tanklab('tournament', fixture('v1/tournament.json'));
  expect(stderr).not.toContain('warning');
  expect(JSON.parse(stdout).ranking).toHaveLength(3);
});

test('files of one name are told apart by their folders, and a bad one forfeits', () => {
  const paths = ['ada', 'bo', 'cy'].map((pupil) => {
    mkdirSync(scratchFile(pupil));
    const bot = {
      name: 'Mine',
      movement: { type: pupil === 'cy' ? 'dance' : 'random' },
      gun: { type: 'linear' },
    };
    return scratchFile(`${pupil}/Mine.json`, bot);
  });
  const { stdout, stderr } = tanklab('tournament', ...paths, '--melee', '--seeds', '2', ...short);
  const { ranking } = JSON.parse(stdout);
  expect(ranking.map(({ name }) => name).sort()).toEqual(['ada (Mine)', 'bo (Mine)', 'cy (Mine)']);
  expect(ranking[2]).toEqual({ name: 'cy (Mine)', share: 0, low: 0, high: 0 });
  expect(stderr).toMatch(/cy \(Mine\) forfeits\. .*movement\.type must be/);
});

test('too few entries, too many, and one that is mistyped are refused', () => {
  expect(failureOf('tournament', 'circle')).toContain('2 to 100 entries');
  expect(failureOf('tournament', ...Array(101).fill('circle'))).toContain('more than 100 entries');
  expect(failureOf('tournament', scratchFile('empty.json', ''))).toContain('an empty file');
  expect(failureOf('tournament', 'circle', 'Missing.java')).toContain('Missing.java');
});
