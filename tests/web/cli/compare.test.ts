import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandPath, failureOf, fixture, jsonFrom, scratchFile, tanklab } from '../command.ts';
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

test.each([
  ['power-2', 'power-0.1', 'score-share'],
  ['guard-on', 'guard-off', 'wall-hits'],
])('from %s to %s is worse, by %s, and compare says what it chose', (first, second, metric) => {
  const paths = [first, second].map((name) => fixture(`experiments/${name}.json`));
  const { stdout, stderr } = tanklab('compare', ...paths, '--rounds', '3');
  expect(JSON.parse(stdout).metric).toBe(metric);
  expect(stderr).toMatch(/^B is worse\. /m);
  expect(stderr).toContain(`The measure is ${metric.replace('-', ' ')}, because`);
});

test('an enemy with no gun gives way to one that can tell, and gives no verdict if it is asked for', () => {
  const paths = [{ type: 'clustering' }, { type: 'head-on', firePower: 0.5 }].map((gun, side) =>
    scratchFile(`unarmed-${side}.json`, { version: 1, bots: [duel({ gun }).bots[0], {}] }),
  );
  const { stderr } = tanklab('compare', ...paths, ...short);
  expect(stderr).toMatch(/^B is worse\. Score share .*The opponent is the Orbiter/ms);
  const asked = tanklab('compare', ...paths, ...short, '--opponents', 'scene');
  expect(asked.stderr).toMatch(/^No verdict\. .* limit of 100\.0%/m);
});

test.runIf(existsSync('/dev/full'))('a CSV that cannot be written still leaves the verdict', () => {
  const { status, stdout, stderr } = tanklab('compare', a, b, ...short, '--csv', '/dev/full');
  expect([status, JSON.parse(stdout).metric]).toEqual([1, 'hit-rate']);
  expect(stderr).toMatch(/^B is better.*error: \/dev\/full: no space/ms);
});

test('SIGTERM and SIGHUP leave the results so far, as Ctrl+C does', async () => {
  const endedBy = async (signal, ...args) => {
    const out = scratchFile(signal, 'old');
    const endless = ['--seeds', '10000', '--rounds', '3', '--jobs', '1'];
    const child = spawn(process.execPath, [commandPath, ...args, out, ...endless]);
    // By its line of progress, until the first generation of a search has ended.
    for (let battles = 0; battles < 16; ) {
      battles = Number.parseInt(String(await once(child.stderr, 'data')), 10) || 0;
    }
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([1, null]);
    return readFileSync(out, 'utf8');
  };
  const search = ['--settings', 'movement.distance', '--search-seeds', '1'];
  const [table, scene] = await Promise.all([
    endedBy('SIGTERM', 'compare', a, b, '--csv'),
    endedBy('SIGHUP', 'tune', a, ...search, '--out'),
  ]);
  expect(table).toMatch(/^seed,a,b\n1,.*\n$/s);
  expect(JSON.parse(scene).bots).toHaveLength(2);
});

test('a script that fires head-on is compared on worker threads', () => {
  const source = `function tick({ enemy, next, aim }) {
    if (enemy) aim(Math.atan2(enemy.y - next.y, enemy.x - next.x), 2);
  }`;
  const { a: builtIn, b: own } = jsonFrom(
    'compare',
    a,
    scripted(source),
    ...short,
    '--metric',
    'hit-rate',
  );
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
