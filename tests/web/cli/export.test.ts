import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandPath, failureOf, scratchFile, tanklab } from '../command.ts';

const bots = [
  { name: 'Blue', movement: { type: 'goto' }, walls: { margin: 41, guard: false } },
  { name: 'Red', movement: { type: 'script' }, gun: { type: 'linear' } },
];
const classic = scratchFile('classic.json', { version: 1, bots });
const royale = scratchFile('royale.json', { version: 1, rules: 'tank-royale', bots });

test.each([
  ['java', 'robocode.AdvancedRobot', 'Navigator.java', classic],
  ['java', 'dev.robocode.tankroyale.botapi', 'Navigator.java', royale],
  ['python', 'robocode_tank_royale.bot_api', 'navigator.py', royale],
  ['csharp', 'Robocode.TankRoyale.BotApi', 'Navigator.cs', royale],
  ['typescript', '@robocode.dev/tank-royale-bot-api', 'navigator.ts', royale],
])('--as %s writes the first bot’s code for %s, and prints its path', (form, api, name, scene) => {
  const out = scratchFile('new/folder');
  const path = join(out, name);
  const result = tanklab('export', scene, '--as', form, '--out', out);
  expect(result).toMatchObject({ status: 0, stdout: `${path}\n`, stderr: '' });
  expect(readFileSync(path, 'utf8')).toContain(api);
  expect(readFileSync(path, 'utf8')).toMatch(/margin = 41\b/i);
});

test('--as robocode writes a package, and names what it could not export', () => {
  const args = ['--bot', '1', '--as', 'robocode', '--out', scratchFile('robots')];
  const { status, stdout, stderr } = tanklab('export', classic, ...args);
  const paths = stdout.trim().split('\n');
  expect(status).toBe(0);
  expect(paths[0]).toBe(scratchFile('robots/redbot/RedBot.java'));
  expect(paths.filter((path) => existsSync(path)).map((it) => basename(it))).toContain(
    'README.txt',
  );
  expect(stderr).toMatch(/^note: movement\.type "script" cannot be exported/);
});

test('a file left by an export with other settings is named, and kept', () => {
  const exportWith = (gun) => {
    const scene = scratchFile('again.json', { version: 1, bots: [{ gun }] });
    return tanklab('export', scene, '--as', 'robocode', '--out', scratchFile('again')).stderr;
  };
  expect(exportWith({ type: 'linear' })).toBe('');
  expect(exportWith({ type: 'head-on' })).toMatch(/^note: .*LinearAim\.java is no part of/);
  expect(existsSync(scratchFile('again/bot1/LinearAim.java'))).toBe(true);
});

test('a language that classic does not have says which game it is for', () => {
  const { stderr } = tanklab('export', classic, '--as', 'python', '--out', scratchFile('python'));
  expect(stderr).toMatch(/^note: rules "classic".*Tank Royale/);
});

test('a bad option is named, and nothing is written', () => {
  const out = ['--out', scratchFile('never')];
  expect(failureOf('export', classic, '--as', 'cobol', ...out)).toMatch(/--as.*robocode, java/);
  expect(failureOf('export', classic, '--as', 'java', '--bot', '2', ...out)).toMatch(
    /--bot.*0 to 1/,
  );
  expect(failureOf('export', classic, '--as', 'java')).toContain('--out');
  expect(failureOf('export', classic, '--as', 'java', '--out', classic)).toContain(classic);
  expect(existsSync(out[1])).toBe(false);
});

test('every file is written, even if nobody reads the paths', async () => {
  const exportTo = async (folder, read) => {
    const args = ['export', classic, '--as', 'robocode', '--out', scratchFile(folder)];
    const child = spawn(process.execPath, [commandPath, ...args]);
    if (!read) child.stdout.destroy();
    await once(child, 'exit');
    return readdirSync(scratchFile(folder), { recursive: true });
  };
  expect(await exportTo('unread', false)).toEqual(await exportTo('read', true));
});
