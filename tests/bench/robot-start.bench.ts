// From Run to a moving tank after an edit, beside javac and real Robocode, and what Java downloads.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { median } from 'd3-array';
import { cache } from '../../web/build/install.mjs';
import { createBattle } from '../../web/engine/battle.ts';
import { compileJava, warmUp } from '../../web/robots/build.ts';
import { report } from './report.ts';

const edits = 5;
const path = 'bench/Student.java';
const source = readFileSync('tests/bench/robot-start/Student.java', 'utf8');

/** A change that no cache has seen. */
const edited = () => source.replace('DISTANCE = 300', `DISTANCE = ${300 + Math.random()}`);

async function secondsFor(work: () => unknown) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function runHere() {
  const robots = [{ main: 'bench.Student', files: { [path]: edited() } }, { main: 'sample.Walls' }];
  const battle = await createBattle({ version: 1, bots: robots.map((robot) => ({ robot })) });
  battle.step(2);
  if (battle.state.bots[0].velocity === 0) throw new Error('The robot did not move.');
  battle.dispose();
}

execFileSync('tests/fixtures/classic-recorder/run', ['install']);
const game = join(cache, 'robocode-1.9.4.7');
const home = mkdtempSync(join(tmpdir(), 'tanklab-start-'));
const jars = join(game, 'libs/*');
cpSync(join(game, 'robots/sample'), join(home, 'robots/sample'), { recursive: true });
for (const folder of ['robots/bench', 'config']) mkdirSync(join(home, folder));
// Or the game would spend seconds on measuring the processor, as it does on its first start.
writeFileSync(join(home, 'config/robocode.properties'), 'robocode.cpu.constant=10000000\n');
execFileSync('javac', ['-cp', jars, '-d', home, 'tests/bench/robot-start/FirstMove.java']);

function runInRobocode() {
  writeFileSync(join(home, 'robots', path), edited());
  execFileSync('javac', ['-cp', jars, join(home, 'robots', path)]);
  const options = [
    '-Djava.awt.headless=true',
    '-Djava.security.manager=allow',
    '--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED',
  ];
  const args = ['-cp', jars + delimiter + home, 'FirstMove', home, 'bench.Student*,sample.Walls'];
  execFileSync('java', [...options, ...args], { stdio: 'pipe' });
}

const inSeconds = (seconds: number) => `${seconds.toFixed(2)} s`;

report('Loading the compiler and warming it up', inSeconds(await secondsFor(warmUp)));
runInRobocode();
const [typing, ours, theirs] = [[], [], []];
for (let edit = 0; edit < edits; edit++) {
  typing.push(
    await secondsFor(() => compileJava({ [path]: edited().replace('hits++;', 'hits+;') })),
  );
  ours.push(await secondsFor(runHere));
  theirs.push(await secondsFor(runInRobocode));
}
rmSync(home, { recursive: true });

report('From a keystroke to the compiler’s errors', inSeconds(median(typing)));
report(
  'From Run to a moving tank, after the first edit',
  inSeconds(ours[0]),
  `javac and Robocode: ${inSeconds(theirs[0])}`,
);
report(
  `The same, median of ${edits} edits`,
  inSeconds(median(ours)),
  `javac and Robocode: ${inSeconds(median(theirs))}`,
);
const megabytes = (...names: string[]) =>
  `${(names.reduce((sum, name) => sum + statSync(`build/java/${name}.bin`).size, 0) / 1e6).toFixed(2)} MB`;
report('Download for the samples', megabytes('samples'));
report('Download for all of Java', megabytes('samples', 'compiler', 'classes'), 'target: 8 MB');
