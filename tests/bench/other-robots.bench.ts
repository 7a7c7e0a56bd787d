// How many of the robots in TANKLAB_ROBOTS play unchanged, and whether they score as in real Robocode.
// Each jar or folder in it is one robot. docs/performance.md lists the settings.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deviation, mean, range, sort } from 'd3-array';
import { robotAt } from '../../web/cli/robot-files.ts';
import { runBattle } from '../../web/engine/battle.ts';
import { scoreShare } from '../../web/engine/measures.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { robocodeJar, sampleRobots } from '../web/real-engine.ts';
import { report } from './report.ts';
import { missing, playDuels, write } from './rivals/duels.ts';

const folder = process.env.TANKLAB_ROBOTS;
const setting = (name, usual) => Number(process.env[`TANKLAB_${name}`] ?? usual);
const sampleSize = setting('SAMPLE', 100);
const pairCount = setting('PAIRS', 20);
const rounds = setting('ROUNDS', 35);

/** Here each pair plays so many battles, which show how far one battle strays. */
const seeds = range(1, 5);
/** Student's t for 3 degrees of freedom: chance alone goes past it once in 20 pairs. */
const mostDeviations = 3.18;

const opponent = { main: 'sample.Crazy' };

const sceneOf = (robots, seed) =>
  parseScene({ version: 1, mode: 'battle', seed, bots: robots.map((robot) => ({ robot })) });

/** A robot plays if it is built, and nothing goes wrong in two rounds. The second tests its static state. */
async function tryHere(name) {
  let robot: unknown;
  try {
    robot = await robotAt(join(folder, name));
    const faults = [];
    const scene = sceneOf([robot, opponent], 1);
    await runBattle(scene, { rounds: 2 }, { onFault: (fault) => faults.push(fault) });
    return { name, robot, problem: faults[0]?.description };
  } catch (error) {
    return { name, robot, problem: error.message };
  }
}

/** Source is compiled by javac, so that the comparison owes nothing to our compiler. */
function install({ main, jar, files }, robots) {
  if (!jar && !files) return cpSync(sampleRobots, join(robots, 'sample'), { recursive: true });
  if (jar) return write(join(robots, `${main}_1.jar`), Buffer.from(jar, 'base64'));
  for (const [path, text] of Object.entries(files)) write(join(robots, path), text);
  const properties = `robot.classname=${main}\nrobocode.version=1.9.4.7\n`;
  write(join(robots, `${main.replaceAll('.', '/')}.properties`), properties);
  const args = ['-encoding', 'UTF-8', '-cp', robocodeJar, ...Object.keys(files)];
  execFileSync('javac', args, { cwd: robots, stdio: 'pipe' });
}

function playForReal(pairs, length) {
  function addRobots(robots) {
    for (const robot of new Set(pairs.flat())) install(robot, robots);
  }
  const classes = pairs.map((pair) => pair.map(({ main }) => main));
  return playDuels(classes, { rounds: length, addRobots });
}

/** A robot that does not compile, load or get through its rounds there cannot be expected to here. */
function failsForReal({ robot }) {
  if (!robot) return false;
  try {
    const [{ bots }] = playForReal([[robot, opponent]], 10);
    return bots[0].exceptions > 0;
  } catch (error) {
    if (/\.java:\d+: error|finds no robot/.test(error.stderr)) return true;
    throw error;
  }
}

async function reportPlaying() {
  const shuffled = sort(readdirSync(folder), (name) =>
    createHash('md5').update(name).digest('hex'),
  );
  const playing = [];
  let failing = 0;
  for (const name of shuffled.slice(0, sampleSize)) {
    const tried = await tryHere(name);
    if (!tried.problem) playing.push(tried);
    else if (failsForReal(tried)) report(`  ${name}`, 'fails there too', tried.problem);
    else {
      failing++;
      report(`  ${name}`, 'FAILS', tried.problem);
    }
  }
  const total = playing.length + failing;
  const share = `${((100 * playing.length) / total).toFixed(1)}%`;
  report('Robots that play unchanged', share, `${playing.length} of ${total}`);
  return playing.map(({ robot }) => robot);
}

async function reportShares(robots) {
  const count = Math.min(pairCount, Math.floor(robots.length / 2));
  if (count === 0) return;
  const pairs = range(count).map((pair) => robots.slice(2 * pair, 2 * pair + 2));
  const real = playForReal(pairs, rounds);
  const gaps = [];
  let within = 0;
  for (const [index, pair] of pairs.entries()) {
    const percent = ({ bots }) => 100 * scoreShare(bots[0], bots);
    const shares = [];
    for (const seed of seeds)
      shares.push(percent(await runBattle(sceneOf(pair, seed), { rounds })));
    const gap = mean(shares) - percent(real[index]);
    const noise = mostDeviations * deviation(shares) * Math.sqrt(1 + 1 / seeds.length);
    gaps.push(Math.abs(gap));
    if (Math.abs(gap) <= noise) within++;
    report(
      `  ${pair.map(({ main }) => main).join(' against ')}`,
      `${mean(shares).toFixed(1)} ± ${noise.toFixed(1)}%`,
      `real: ${percent(real[index]).toFixed(1)}%`,
    );
  }
  report(
    `Pairs that score within the noise, in ${rounds} rounds`,
    `${within} of ${count}`,
    `the mean gap is ${mean(gaps).toFixed(1)} points`,
  );
}

if (missing) report('Other people’s robots', 'skipped', missing);
else await reportShares(await reportPlaying());
