import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandPath, failureOf, fixture, scratchFile, tanklab } from '../command.ts';

const script = 'function tick(bot) { bot.drive(0, 8); }';
const bots = [
  { name: 'Blue', movement: { type: 'goto' }, walls: { margin: 41, guard: false } },
  { name: 'Red', movement: { type: 'script', source: script }, gun: { type: 'linear' } },
];
const classic = scratchFile('classic.json', { version: 1, bots });
const royale = scratchFile('royale.json', { version: 1, rules: 'tank-royale', bots });

/** Each file under a folder, with its text. */
function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}

test.each([
  ['robocode-navigator', 'robocode.AdvancedRobot', 'Navigator.java', royale],
  ['java-navigator', 'dev.robocode.tankroyale.botapi', 'Navigator.java', classic],
  ['python-navigator', 'robocode_tank_royale.bot_api', 'navigator.py', royale],
  ['csharp-navigator', 'Robocode.TankRoyale.BotApi', 'Navigator.cs', royale],
  ['typescript-navigator', '@robocode.dev/tank-royale-bot-api', 'navigator.ts', royale],
  ['java', 'dev.robocode.tankroyale.botapi', 'BlueBot/Navigator.java', classic],
])(
  '--as %s writes one Navigator, for %s whatever the rules, and prints all that it wrote',
  (form, api, name, scene) => {
    const out = scratchFile(`new/${form}`);
    const { status, stdout } = tanklab('export', scene, '--as', form, '--out', out);
    const files = contentsOf(out);
    expect([status, stdout.trim().split('\n').sort()]).toEqual([0, Object.keys(files).sort()]);
    const navigators = Object.keys(files).filter((it) => /^navigator\./i.test(basename(it)));
    expect(navigators).toEqual([join(out, name)]);
    expect(files[join(out, name)]).toContain(api);
    expect(Object.values(files).join()).toMatch(/margin = 41\b/i);
  },
);

test('a C# project takes a Navigator, but no second bot', () => {
  const out = scratchFile('project');
  mkdirSync(out);
  scratchFile('project/Mine.csproj', '<Project />');
  expect(failureOf('export', royale, '--as', 'csharp', '--out', out)).toContain('csharp-navigator');
  expect(readdirSync(out)).toEqual(['Mine.csproj']);
});

describe('exporting again', () => {
  function argsFor(out, gun) {
    const scene = scratchFile('again.json', { version: 1, bots: [{ gun: { type: gun } }] });
    return ['export', scene, '--as', 'robocode', '--out', scratchFile(out)];
  }
  const pathIn = (out, name) => scratchFile(`${out}/bot1/${name}.java`);

  test('replaces and removes what is untouched, and keeps the rest', () => {
    expect(tanklab(...argsFor('again', 'circular')).stderr).toBe('');
    appendFileSync(pathIn('again', 'CircularGun'), '// Mine.\n');
    const { status, stderr } = tanklab(...argsFor('again', 'head-on'));
    expect(status).toBe(0);
    expect(readFileSync(pathIn('again', 'Settings'), 'utf8')).not.toContain('CircularGun');
    expect(stderr).toMatch(/LinearGun\.java is no part .* was removed/);
    expect(existsSync(pathIn('again', 'LinearGun'))).toBe(false);
    expect(stderr).toMatch(/CircularGun\.java is no part .* Delete it if/);
    expect(readFileSync(pathIn('again', 'CircularGun'), 'utf8')).toContain('// Mine.');
  });

  test('writes nothing over edited files, and names them, until it is forced', () => {
    tanklab(...argsFor('edited', 'linear'));
    for (const name of ['Bot1', 'Vec2']) appendFileSync(pathIn('edited', name), '// Mine.\n');
    const before = contentsOf(scratchFile('edited'));
    const args = argsFor('edited', 'circular');
    expect(failureOf(...args)).toMatch(/Bot1\.java, Vec2\.java were edited.*--force/);
    expect(contentsOf(scratchFile('edited'))).toEqual(before);
    expect(tanklab(...args, '--force').status).toBe(0);
    expect(Object.values(contentsOf(scratchFile('edited'))).join()).not.toContain('// Mine.');
  });

  test('leaves a Navigator of one’s own alone, even beside a damaged list of checksums', () => {
    const out = scratchFile('mine');
    mkdirSync(out);
    scratchFile('mine/Navigator.java', 'class Navigator {}');
    scratchFile('mine/.tanklab-export', 'null');
    const before = contentsOf(out);
    const args = ['export', classic, '--as', 'robocode-navigator', '--out', out];
    expect(failureOf(...args)).toMatch(/Navigator\.java was edited, or not written by.*--force/);
    expect(contentsOf(out)).toEqual(before);
  });
});

test('--as tank-royale writes a folder whose launch file can be run', () => {
  const out = scratchFile('royale');
  const { stdout, stderr } = tanklab('export', royale, '--as', 'tank-royale', '--out', out);
  expect([stdout.split('\n')[0], stderr]).toEqual([join(out, 'BlueBot/BlueBot.java'), '']);
  accessSync(join(out, 'BlueBot/BlueBot'), constants.X_OK);
});

test('two bots with Cyrillic names are two robots', () => {
  const args = ['--as', 'robocode', '--out', scratchFile('cyrillic')];
  for (const bot of '01')
    tanklab('export', fixture('export/two-cyrillic.json'), '--bot', bot, ...args);
  expect(readdirSync(args[3]).sort()).toEqual(['okhotnikbot', 'tankbot']);
});

test('a package is the author’s to name, but not one that holds another bot', () => {
  const args = ['--as', 'robocode', '--out', scratchFile('named'), '--package', 'ann.one'];
  expect(tanklab('export', classic, ...args).stdout).toContain(join('ann', 'one', 'BlueBot.java'));
  expect(failureOf('export', classic, '--bot', '1', ...args)).toMatch(/another bot.*--package/);
  expect(failureOf('export', classic, ...args, '--package', 'ann.new')).toMatch(/--package.*"new"/);
});

test('the scene itself is never overwritten', () => {
  mkdirSync(scratchFile('own/BlueBot'), { recursive: true });
  const scene = scratchFile('own/BlueBot/BlueBot.json', { version: 1, bots });
  const args = ['--as', 'python', '--out', scratchFile('own')];
  expect(failureOf('export', scene, ...args)).toContain('would overwrite the input');
  expect(JSON.parse(readFileSync(scene, 'utf8')).bots).toEqual(bots);
});

describe('a bot with a script', () => {
  const argsFor = (out) => ['export', classic, '--bot', '1', '--as', 'robocode', '--out', out];

  test('is not written with --no-substitute', () => {
    const { status, stderr } = tanklab(...argsFor(scratchFile('refused')), '--no-substitute');
    expect(stderr).toMatch(/"script" cannot be exported.*\n.*Nothing was written/);
    expect([status, existsSync(scratchFile('refused'))]).toEqual([1, false]);
  });

  // util-linux's `script` gives a command a terminal.
  const hasTerminal = spawnSync('script', ['--version']).status === 0;
  test.skipIf(!hasTerminal).each([
    ['y', true],
    ['', false],
  ])('is asked about at a terminal: after "%s", written is %s', async (answer, written) => {
    const out = scratchFile(`asked-${answer}`);
    const words = [process.execPath, commandPath, ...argsFor(out)].map((it) => `'${it}'`);
    const child = spawn('script', ['-qc', words.join(' '), '/dev/null']);
    let shown = '';
    child.stdout.on('data', (text) => {
      shown += text;
      if (String(text).includes('[y/N]')) child.stdin.write(`${answer}\n`);
    });
    await once(child, 'close');
    expect(shown).toMatch(/cannot be exported[\s\S]*like that\?/);
    expect(existsSync(out)).toBe(written);
  });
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
  expect(readFileSync(scratchFile('robots/redbot/movement-script.js'), 'utf8')).toBe(script);
  expect(stderr).toMatch(/^note: movement\.type "script" cannot be exported/);
});

test('a language that classic does not have says which game it is for', () => {
  const { stderr } = tanklab('export', classic, '--as', 'python', '--out', scratchFile('python'));
  expect(stderr).toMatch(/^note: rules "classic".*Tank Royale/m);
});

test('a bad option is named, and nothing is written', () => {
  const out = ['--out', scratchFile('never')];
  expect(failureOf('export', classic, '--as', 'cobol', ...out)).toMatch(
    /--as.*robocode, robocode-jar, tank-royale/,
  );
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
