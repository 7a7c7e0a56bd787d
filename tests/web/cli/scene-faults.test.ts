import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile, tanklab } from '../command.ts';

test('a setting that does nothing is named on standard error, and the command goes on', () => {
  const bots = [{ movement: { type: 'surf', pathSearch: true } }];
  const scene = scratchFile('unused.json', { version: 1, bots });
  const { status, stdout, stderr } = tanklab('run', scene, '--ticks', '5');
  expect([status, JSON.parse(stdout).ticks]).toEqual([0, 5]);
  expect(stderr).toMatch(/^warning: .*unused\.json: bots\[0\]\.movement\.pathSearch does nothing/);
});

test('a script that stalls ends an experiment, with its line', () => {
  const stall = fileURLToPath(new URL('../../fixtures/stalls/stall-string.json', import.meta.url));
  const { status, stderr } = tanklab('roster', stall);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/at line 1, .*endless loop/)]);
});
