// A round robin with `tanklab tournament`, beside real Robocode with an engine on each core. Both
// begin with source, and with nothing in a cache. docs/performance.md lists the settings.
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { range, sum } from 'd3-array';
import { loadSubmissions } from '../../web/cli/submissions.ts';
import { engineFlags, hasRealEngine, needsRealEngine, robocodeJar } from '../web/real-engine.ts';
import { report } from './report.ts';
import { write } from './rivals/duels.ts';

const setting = (name, usual) => Number(process.env[`TANKLAB_${name}`] ?? usual);
const size = setting('SAMPLE', 25);
const rounds = setting('ROUNDS', 10);
const cores = availableParallelism();
const home = mkdtempSync(join(tmpdir(), 'tanklab-tournament-'));

/** With GNU time, which counts all of a program's threads. */
async function timed(command: string[], env = {}) {
  const options = { env: { ...process.env, ...env }, maxBuffer: 1e8 };
  const args = ['-f', '%e %U %S %M', ...command];
  const { stdout, stderr } = await promisify(execFile)('/usr/bin/time', args, options);
  const [clock, user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { stdout, stderr, clock, processor: user + system, megabytes: kilobytes / 1000 };
}

const tanklab = (args, env = { XDG_CACHE_HOME: join(home, 'cache') }) =>
  timed([process.execPath, 'dist/cli/tanklab.js', 'tournament', ...args], env);

/** Those of TANKLAB_ROBOTS that have source and play a round, or else versions of one robot of 150 lines. */
async function robotsToPlay() {
  const folder = process.env.TANKLAB_ROBOTS;
  if (folder) {
    const { stdout } = await tanklab([folder, '--melee', '--seeds', '1', '--rounds', '1'], {});
    const sound = JSON.parse(stdout).ranking.flatMap(({ name, high }) => (high > 0 ? name : []));
    const entries = (await loadSubmissions([folder])).filter(({ name }) => sound.includes(name));
    return entries.flatMap(({ bot }) => (bot.robot?.files ? bot.robot : [])).slice(0, size);
  }
  const source = readFileSync('tests/bench/robot-start/Student.java', 'utf8');
  return range(size).map((it) => ({
    main: `pupil${it}.Student`,
    files: {
      [`pupil${it}/Student.java`]: source
        .replace('package bench', `package pupil${it}`)
        .replace('DISTANCE = 300', `DISTANCE = ${150 + 10 * it}`),
    },
  }));
}

/** Each has its number as its version, since several may have one name. */
function writeSource({ main, files }, version) {
  const folder = join(home, 'source', `${main}_${version}`);
  for (const [path, text] of Object.entries(files)) write(join(folder, path), text);
  const properties = `robot.classname=${main}\nrobot.version=${version}\nrobocode.version=1.9.4.7\n`;
  write(join(folder, `${main.replaceAll('.', '/')}.properties`), properties);
  return folder;
}

async function inRobocode(folders) {
  execFileSync('javac', ['-cp', robocodeJar, '-d', home, 'tests/bench/tournament/RoundRobin.java']);
  const java = (...args) =>
    timed(['java', ...engineFlags, '-cp', robocodeJar + delimiter + home, 'RoundRobin', ...args]);
  const jars = join(home, 'jars');
  mkdirSync(jars);
  const compiling = await java('compile', jars, ...folders);
  const pairs = range(1, folders.length).flatMap((gap) =>
    range(gap, folders.length).map((version) => `${version},${version - gap}`),
  );
  const engines = await Promise.all(
    range(cores).map((core) => {
      const own = join(home, `engine-${core}`);
      cpSync(jars, join(own, 'robots'), { recursive: true });
      // About what the game would find for itself, after seconds of measuring the processor.
      write(join(own, 'config/robocode.properties'), 'robocode.cpu.constant=10000000\n');
      return java('play', own, `${rounds}`, ...pairs.filter((_, index) => index % cores === core));
    }),
  );
  return {
    clock: compiling.clock + Math.max(...engines.map(({ clock }) => clock)),
    processor: sum([compiling, ...engines], ({ processor }) => processor),
  };
}

try {
  const robots = await robotsToPlay();
  const folders = robots.map(writeSource);
  const args = [...folders, '--rounds', `${rounds}`];
  const here = await tanklab(args);
  for (const [, name, reason] of here.stderr.matchAll(/^(.*) forfeits\. (.*)/gm)) {
    report(`  ${name}`, 'forfeits', reason);
  }
  const real = hasRealEngine && (await inRobocode(folders));
  const beside = (measure) =>
    real
      ? `Robocode: ${real[measure].toFixed(1)} s, so ${(here[measure] / real[measure]).toFixed(2)} of it`
      : `Robocode ${needsRealEngine}`;
  const title = `${robots.length} robots, ${rounds} rounds a pairing, ${cores} cores`;
  report(title, `${here.clock.toFixed(1)} s`, `${beside('clock')} (target: 0.33)`);
  report('The same, in processor time', `${here.processor.toFixed(1)} s`, beside('processor'));
  report('Most memory, compiling included', `${here.megabytes.toFixed(0)} MB`);
  for (const seeds of [1, 4]) {
    const { megabytes } = await tanklab([...folders, '--rounds', '1', '--seeds', `${seeds}`]);
    const battles = (seeds * robots.length * (robots.length - 1)) / 2;
    report(
      `Most memory for ${battles} short battles, compiled already`,
      `${megabytes.toFixed(0)} MB`,
    );
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
