// Robots through the built command: into a battle, and home to the real game.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { failureOf, fixture, jsonFrom, scratchFile, tanklab } from '../command.ts';
import { java, run } from '../export/programs.ts';
import { write } from '../export/write-files.ts';
import { engineFlags, hasRealEngine } from '../real-engine.ts';

const project = {
  'my/Ace.java': `package my;\r
import my.parts.Steps;\r
// Grüße\r
public class Ace extends robocode.Robot {\r
  public void run() {\r
    while (true) ahead(Steps.next());\r
  }\r
}\r
`,
  'my/parts/Steps.java': `package my.parts;
public class Steps {
  static int[] steps = {50, -50};
  static int taken;
  public static int next() { return steps[taken++]; }
}
`,
};
const others = {
  'my/Broken.java': 'package my;\npublic class Broken extends robocode.Robot {\n  int i = "";\n}\n',
  'Bare.java':
    'public class Bare extends robocode.Robot { public void run() { while (true) ahead(90); } }',
  'Shy.java': 'class Shy extends robocode.Robot {}',
  'Ours.java': 'package robocode; public class Ours extends Robot {}',
  'New.java': 'package my; public class New extends robocode.Robot { record Spot(double x) {} }',
};
const source = (path) => scratchFile(`src/${path}`);
for (const [path, text] of Object.entries({ ...project, ...others })) {
  mkdirSync(dirname(source(path)), { recursive: true });
  scratchFile(`src/${path}`, text);
}
const ace = source('my/Ace.java');
const pebbleJar = fixture('other-files/demo.Pebble_1.0.jar');

/** The first path that it printed, and its notes. */
function exported(entry, form, out, ...options) {
  const { status, stdout, stderr } = tanklab(
    'export',
    entry,
    '--as',
    form,
    '--out',
    out,
    ...options,
  );
  expect(status, stderr).toBe(0);
  return { path: stdout.split('\n')[0], stderr };
}

test('a file plays with the files that it uses, and its error is told with file and line', () => {
  const { status, stdout, stderr } = tanklab(
    'battle',
    ace,
    'sample.Walls',
    'orbit',
    '--rounds',
    '1',
  );
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/^Ace had an error in \S*Steps\.java, line 5.*ArrayIndexOutOfBounds.*\n$/);
  const { rounds, bots } = JSON.parse(stdout);
  expect([rounds, ...bots.map(({ name }) => name)]).toEqual([1, 'Ace', 'Walls', 'Orbiter']);
  expect(bots[1].shots).toBeGreaterThan(0);
});

test('the trace of a robot is played again to the same trace', () => {
  const bots = [{ robot: { main: 'sample.Crazy' } }, { gun: { type: 'circular' } }];
  const scene = scratchFile('crazy.json', JSON.stringify({ version: 1, mode: 'battle', bots }));
  const path = scratchFile('crazy-trace.json');
  jsonFrom('run', scene, '--rounds', '1', '--trace', path);
  const trace = JSON.parse(readFileSync(path, 'utf8'));
  expect(trace).toMatchObject({ roundEnded: true, rounds: 1 });
  expect(jsonFrom('replay', path, '--ticks', '100000')).toEqual(trace);

  scratchFile(
    'crazy-trace.json',
    JSON.stringify({ ...trace, scene: { ...trace.scene, seed: -1 } }),
  );
  expect(failureOf('replay', path, '--ticks', '9')).toContain('scene.seed must be');
});

test('a robot that does not compile stops the battle, and gives no jar', () => {
  const place = /does not compile\. my\/Broken\.java, line 3: Type mismatch/;
  const broken = source('my/Broken.java');
  expect(failureOf('battle', broken, 'orbit')).toMatch(place);
  expect(failureOf('export', broken, '--as', 'robocode-jar', '--out', scratchFile('no'))).toMatch(
    place,
  );
});

test('robots are compared against a robot, and a jar plays as its source does', () => {
  const options = ['--opponents', 'sample.SpinBot', '--seeds', '2', '--rounds', '1', '--jobs', '1'];
  const { metric, a, b } = jsonFrom(
    'compare',
    fixture('other-files/Pebble.java'),
    pebbleJar,
    ...options,
  );
  expect([metric, b]).toEqual(['score-share', a]);
  expect(a).toBeGreaterThan(0);
});

test('source goes home as it was, and a jar as it was unless it is given details', () => {
  const out = scratchFile('home');
  exported(ace, 'robocode', out);
  for (const [path, text] of Object.entries(project)) {
    expect(readFileSync(join(out, path), 'utf8')).toBe(text);
  }
  expect(readFileSync(exported(pebbleJar, 'robocode-jar', out).path)).toEqual(
    readFileSync(pebbleJar),
  );
  const { path } = exported(pebbleJar, 'robocode-jar', join(out, 'next.jar'), '--version', '1.1');
  const properties = strFromU8(unzipSync(readFileSync(path))['demo/Pebble.properties']);
  expect([path, properties.match(/^robot\.version.*/gm)]).toEqual([
    join(out, 'next.jar'),
    ['robot.version=1.1'],
  ]);
});

test('a robot that needs a newer Java than 8 says so', () => {
  expect(exported(source('New.java'), 'robocode-jar', scratchFile('new')).stderr).toContain(
    'Java 17 or later',
  );
});

test.each([
  [source('Shy.java'), ['robocode-jar'], 'Make Shy public'],
  [source('Ours.java'), ['robocode-jar'], 'no robot in the package robocode'],
  [ace, ['robocode-jar', '--version', '1 beta'], 'letters, digits, dots and hyphens'],
  [ace, ['robocode-jar', '--package', 'other'], 'Change them in its code'],
  [ace, ['python'], 'Ace is a Java robot'],
  [pebbleJar, ['robocode'], 'holds no source'],
])('an export that could not work is refused: %#', (entry, options, message) => {
  expect(failureOf('export', entry, '--out', scratchFile('never'), '--as', ...options)).toContain(
    message,
  );
});

describe.skipIf(!hasRealEngine)('the real game, with nothing but the jars', () => {
  const home = scratchFile('robocode');
  const author = 'José \\ 李';
  const jars = {
    'demo.Pebble 2.1-b': [
      fixture('other-files/Pebble.java'),
      '--version',
      '2.1-b',
      '--author',
      author,
    ],
    'Bare 1.0': [source('Bare.java')],
    'ann.TealBot 1.0': ['champion', '--name', 'Teal', '--package', 'ann'],
    'sample.Crazy 1.0': ['sample.Crazy'],
  };
  const names = Object.keys(jars);
  const results = {};
  beforeAll(() => {
    for (const [name, [entry, ...options]] of Object.entries(jars)) {
      results[name] = exported(entry, 'robocode-jar', join(home, 'robots'), ...options);
    }
    // A second a tick, so that a busy machine skips no turn.
    write(home, 'config/robocode.properties', 'robocode.cpu.constant=1000000000\n');
    const battles = names.slice(0, 3).flatMap((name) => [1, `${name},${names[3]}`]);
    const duel = [fixture('export/classic/Duel.java'), home, 1, ...battles];
    const flags = [
      '--add-opens=java.base/java.lang=ALL-UNNAMED',
      '-XX:+DisableExplicitGC',
      '-XX:TieredStopAtLevel=1',
    ];
    const lines = run(home, java(...engineFlags, ...flags, ...duel))
      .trim()
      .split('\n');
    for (const [at, line] of lines.entries()) Object.assign(results[names[at]], JSON.parse(line));
  }, 400_000);

  test.each(names.slice(0, 3))('%s loads and fights', (name) => {
    expect(results[name]).toMatchObject({ robots: 2, complaints: '' });
    expect(results[name].meanSpeed).toBeGreaterThan(0);
  });

  test('it reads the author, and the champion wins', () => {
    expect(decodeURIComponent(results[names[0]].author.replaceAll('+', ' '))).toBe(author);
    expect(results['ann.TealBot 1.0'].wins).toBe(1);
  });

  test.each(names)('%s is for Java 8, and is named as the RoboRumble checks it', (name) => {
    const [main, version] = name.split(' ');
    const { path, stderr } = results[name];
    expect(path).toBe(join(home, 'robots', `${main}_${version}.jar`));
    const files = unzipSync(readFileSync(path));
    const lines = strFromU8(files[`${main.replace('.', '/')}.properties`]).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([`robot.classname=${main}`, `robot.version=${version}`]),
    );
    const classes = Object.keys(files).filter((it) => it.endsWith('.class'));
    expect(new Set(classes.map((it) => files[it][7] - 44))).toEqual(new Set([8]));
    expect(stderr.includes('only a robot in a package')).toBe(main === 'Bare');
  });
});
