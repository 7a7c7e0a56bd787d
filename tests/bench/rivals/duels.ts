// Battles in real classic Robocode, between the exported champion and the robots in TANKLAB_ROBOTS.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { classicRobot } from '../../../web/export/classic.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { engineFlags, hasRealEngine, needsRealEngine, robocodeJar } from '../../web/real-engine.ts';
import { champion } from '../champion-bots.ts';

const folder = process.env.TANKLAB_ROBOTS;

export const championClass = 'tanklab.ChampionBot';

/** Why no duel can be played, if none can. */
export const missing =
  (!hasRealEngine && needsRealEngine) ||
  (!folder && 'needs TANKLAB_ROBOTS, a folder of built robots');

/** TANKLAB_BATTLES, or else the usual number. */
export function battleCount(usual) {
  const asked = process.env.TANKLAB_BATTLES;
  const battles = Number(asked ?? usual);
  if (Number.isInteger(battles) && battles >= 0) return battles;
  throw new Error(`TANKLAB_BATTLES must be a whole number, not "${asked}".`);
}

/** Robocode names a jar `package.Class_version.jar`. */
export const classOfJar = (path) => basename(path, '.jar').replace(/_[^_]*$/, '');

/** A loose robot has a .properties file. */
export function rivalClasses() {
  return readdirSync(folder, { recursive: true })
    .sort()
    .flatMap((path) => {
      if (path.endsWith('.jar')) return classOfJar(path);
      if (path.endsWith('.properties')) return path.replace(/\.\w+$/, '').replaceAll(sep, '.');
      return [];
    });
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function addChampion(robots) {
  const scene = parseScene({ version: 1, bots: [{ name: 'Champion', ...champion() }] });
  const { files } = classicRobot(scene, 0, 'tanklab');
  for (const { path, text } of files) write(join(robots, path), text);
  const sources = files.map(({ path }) => path).filter((path) => path.endsWith('.java'));
  execFileSync('javac', ['-cp', robocodeJar, ...sources], { cwd: robots });
}

function addRivals(robots) {
  cpSync(folder, robots, { recursive: true });
  addChampion(robots);
}

/**
 * Plays a battle for each list of class names, in one run of the engine. Without `turnLimit` a
 * turn may take a second, so that a busy machine favours no bot.
 */
export function playDuels(
  lineUps,
  { turnLimit = false, rounds = 35, addRobots = addRivals, program = 'Rivals.java' } = {},
) {
  const runner = fileURLToPath(new URL(program, import.meta.url));
  const home = mkdtempSync(join(tmpdir(), 'tanklab-rivals-'));
  try {
    addRobots(join(home, 'robots'));
    const config = turnLimit ? '' : 'robocode.cpu.constant=1000000000\n';
    write(join(home, 'config/robocode.properties'), config);
    const battles = lineUps.map((names) => names.join());
    const args = [...engineFlags, '-cp', robocodeJar, runner, home, `${rounds}`, ...battles];
    const lines = execFileSync('java', args, {
      cwd: home,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1e8,
    });
    return lines
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
