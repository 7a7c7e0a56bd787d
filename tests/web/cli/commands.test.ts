import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createBattle } from '../../../web/index.ts';
import { commandPath, failureOf, fixture, jsonFrom, scratchFile, tanklab } from '../command.ts';
import { firstDifference } from '../traces.ts';

const scene = {
  version: 1,
  mode: 'battle',
  bots: [
    { name: '=1+1', movement: { type: 'orbit' }, gun: { type: 'clustering' } },
    { movement: { type: 'random' }, gun: { type: 'head-on' } },
  ],
};
const battle = scratchFile('battle.json', scene);
const practice = scratchFile('practice.json', { ...scene, mode: 'practice' });

test.each(['serve', 'run', 'replay'])('%s has help', (command) => {
  expect(tanklab(command, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: tanklab ${command}`),
  });
});

describe('run', () => {
  test('prints the summary that the package gives, for --seed or else the scene’s seed', async () => {
    const same = await createBattle({ ...scene, seed: 7 });
    same.step(500);
    const summary = jsonFrom('run', battle, '--ticks', '500', '--seed', '7');
    expect(summary).toEqual(same.summary);
    expect(Object.keys(summary)).toEqual(['ticks', 'rounds', 'hash', 'bots']);
    expect(Object.keys(summary.bots[0])).toEqual([
      'name',
      'score',
      'wins',
      'shots',
      'hits',
      'wallHits',
      'meanSpeed',
    ]);
    same.dispose();

    const ownSeed = await createBattle(scene);
    ownSeed.step(500);
    expect(jsonFrom('run', battle, '--ticks', '500')).toEqual(ownSeed.summary);
    ownSeed.dispose();
  });

  test('plays whole rounds, and traces the first so that replay gives it again', () => {
    const path = scratchFile('trace.json');
    const { rounds, bots } = jsonFrom('run', battle, '--rounds', '3', '--trace', path);
    expect([rounds, bots[0].wins + bots[1].wins]).toEqual([3, 3]);
    const trace = JSON.parse(readFileSync(path, 'utf8'));
    expect(trace.roundEnded).toBe(true);
    expect(firstDifference(jsonFrom('replay', path, '--ticks', '5000'), trace)).toBeUndefined();
  });

  test.each([
    [[scratchFile('missing.json')], 'missing.json: no such file'],
    [
      [scratchFile('bad.json', { version: 1, bots: [{ walls: { margin: 300 } }] })],
      'margin must be from 18 to 299',
    ],
    [[scratchFile('cut.json', '{\n"version": 1,\n"bots": [x')], 'not valid JSON'],
    [[battle, '--ticks', 'many'], 'whole number from 0'],
    [[battle, '--ticks', '5', '--rounds', '5'], 'cannot be used with'],
    [[practice, '--rounds', '5'], 'needs "mode": "battle"'],
    [[practice, '--trace', scratchFile('no/such/folder.json')], 'folder.json: no such file'],
  ])('fails with one message: case %#', (args, message) => {
    expect(failureOf('run', ...args)).toContain(message);
  });
});

describe('output', () => {
  const trace = fixture('traces/classic/ramming.json');
  const record = fixture('records/large-arena.xml.gz');
  const log = fixture('gun-logs/walls-1.csv.gz');
  const commands = [
    ['run', practice],
    ['replay', trace, '--ticks', '50'],
    ['import', record],
    ['aim', log, '--gun', 'head-on'],
  ];

  test.each(commands)('%s writes to --out what it would print', (...args) => {
    const out = scratchFile('out');
    expect(tanklab(...args, '--out', out)).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(out, 'utf8')).toBe(tanklab(...args).stdout);
  });

  test('never replaces an input, by any of its names, or another output', () => {
    const link = scratchFile('link.json');
    linkSync(practice, link);
    const before = readFileSync(practice, 'utf8');
    for (const args of [
      ['run', practice, '--trace', practice],
      ['run', practice, '--out', link],
      ['replay', practice, '--ticks', '1', '--out', practice],
      ['import', practice, '--out', practice],
      ['aim', log, '--gun', practice, '--out', practice],
      ['compare', battle, practice, '--csv', link],
    ]) {
      expect(failureOf(...args)).toContain(`would overwrite the input ${practice}`);
    }
    expect(readFileSync(practice, 'utf8')).toBe(before);
    const twice = scratchFile('twice.json');
    expect(failureOf('run', practice, '--trace', twice, '--out', twice)).toContain('other output');
  });

  const inShell = (script, ...args) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, commandPath, ...args], {
      encoding: 'utf8',
    });

  test.runIf(process.platform === 'linux').each([
    ['exec "$@" > /dev/full', 'no space left on device'],
    // The file takes a part of the one write, and then no more.
    [`trap '' XFSZ; ulimit -f 1; exec "$@" > ${scratchFile('small')}`, 'file too large'],
  ])('that does not fit is a failure: %s', (script, reason) => {
    expect(inShell(script, 'aim', log, '--gun', 'head-on')).toMatchObject({
      status: 1,
      stderr: `error: Standard output: ${reason}\n`,
    });
  });

  test('of a long trace needs no more memory than a short one, and replay holds none of its ticks', () => {
    const bots = Array(10).fill({ movement: { type: 'random' }, gun: { type: 'linear' } });
    const [crowd, out] = [scratchFile('crowd.json', { version: 1, bots }), scratchFile('long')];
    const args = ['run', crowd, '--ticks', '8000', '--trace', out];
    const { status } = spawnSync(process.execPath, [
      '--max-old-space-size=40',
      commandPath,
      ...args,
    ]);
    expect(status).toBe(0);
    expect(statSync(out).size).toBeGreaterThan(40e6);
    const replay = ['--max-old-space-size=120', commandPath, 'replay', out, '--ticks', '1'];
    const again = spawnSync(process.execPath, [...replay, '--out', scratchFile('again')]);
    expect(again.status, String(again.stderr)).toBe(0);
  });

  test('holds no escape codes from a name or a script', () => {
    const name = '\x1b[31mred\nerror: fake\x9b';
    const gun = { type: 'script', source: 'function tick() { throw new Error("\\x1b[2Jx") }' };
    const failing = scratchFile('failing.json', { version: 1, bots: [{ name, gun }] });
    expect(failureOf('run', failing)).toMatch(/^error: red error: fake\P{Cc}*\n$/u);
    const { stdout } = tanklab('run', scratchFile('named.json', { version: 1, bots: [{ name }] }));
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(stdout).bots[0].name).toBe(name);
  });
});

describe('replay', () => {
  const recorded = JSON.parse(readFileSync(fixture('traces/classic/ramming.json'), 'utf8'));

  test('reads none of a trace’s results', () => {
    const script = scratchFile('script.json', { ...recorded, ticks: 'nonsense', scores: null });
    const { ticks } = jsonFrom('replay', script, '--ticks', '40');
    expect(firstDifference(recorded.ticks.slice(0, 41), ticks)).toBeUndefined();
  });

  test('says what to do with a scene', () => {
    expect(failureOf('replay', battle, '--ticks', '5')).toMatch(/a scene, not a trace.*--trace/);
  });

  test('names a command that belongs to the other game', () => {
    const script = scratchFile('mixed.json', { ...recorded, rules: 'tank-royale' });
    expect(failureOf('replay', script, '--ticks', '5')).toContain(
      'bots[0].commands[0] has no setting named "ahead"',
    );
  });
});

test('serve gives the site and nothing outside it, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [commandPath, 'serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  const statusOf = async (path) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
    return response.resume().statusCode;
  };
  for (const path of ['/', '/scene.schema.json']) expect(await statusOf(path)).toBe(200);
  for (const path of [
    '/../cli/tanklab.js',
    '/%2e%2e/cli/tanklab.js',
    '/..%2f..%2fpackage.json',
    '/%',
  ]) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(failureOf('serve', '--port', port)).toContain(`Port ${port} is already in use`);
});

test('serve answers 404 while the site is being built again, and then gives the new files', async () => {
  const copy = scratchFile('rebuilt');
  cpSync(dirname(commandPath), join(copy, 'cli'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), '{ "type": "module" }');
  const build = (text) => {
    mkdirSync(join(copy, 'site'));
    writeFileSync(join(copy, 'site/index.html'), text);
  };
  build('old');
  const server = spawn(process.execPath, [join(copy, 'cli/tanklab.js'), 'serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  const page = () => fetch(url).then((it) => (it.ok ? it.text() : it.status));
  expect(await page()).toBe('old');
  rmSync(join(copy, 'site'), { recursive: true });
  expect(await page()).toBe(404);
  build('a newer and longer page');
  expect(await page()).toBe('a newer and longer page');
});
