// The fitter's command, against a robot that always aims head-on.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parseTuning } from '../../../web/export/tuning.ts';
import { valuesOf, withValues } from '../../fitter/table.ts';
import { fixture, scratchFile } from '../command.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));

test('it mends a number that was spoiled, changes no other, and leaves out what is no robot', () => {
  const name = 'danger_fixed_gun.head_on_aim';
  const good = readFileSync(`${root}/cpp/tuning/champion.csv`, 'utf8');
  const table = scratchFile('table.csv', withValues(good, { [name]: 0 }));
  const folder = scratchFile('robots');
  mkdirSync(folder);
  copyFileSync(fixture('other-files/demo.Pebble_1.0.jar'), `${folder}/pebble.jar`);
  scratchFile('robots/notes.txt', 'No robot.');

  const options = '--trials 32 --checks 4 --rounds 1 --threads 1'.split(' ');
  const command = ['tests/bench/run.mjs', './tests/fitter/command.ts', folder, name];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...command, '--table', table, ...options],
    { cwd: root, encoding: 'utf8' },
  );

  expect(status, stderr).toBe(0);
  expect(stderr).toContain('Left out: notes.txt. It is not a robot.');
  const written = readFileSync(table, 'utf8');
  const value = valuesOf(parseTuning(written))[name];
  expect(value, stdout).toBeGreaterThan(0.8);
  expect(written).toBe(withValues(good, { [name]: value }));
});
