// Compiles exported code, and shows it the ticks of battles that the core played.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { robocodeJar } from '../real-engine.ts';
import { recordTrace } from '../traces.ts';

export const corners = [
  [0, 0],
  [800, 0],
  [800, 600],
  [0, 600],
].map(([x, y]) => ({ x, y }));

/** Whether a program is installed. If not, it says what is skipped. */
export function has(program, purpose) {
  const found = !spawnSync(program, ['--version']).error;
  if (!found) console.warn(`Skipping ${purpose}: it needs ${program}.`);
  return found;
}

export const hasJava = has('javac', 'the exported Java');

export function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(ending));
}

/** What a program prints. It must succeed. */
export function run(cwd, [program, ...args], input = '') {
  const result = spawnSync(program, args, { cwd, input, encoding: 'utf8', maxBuffer: 1 << 28 });
  expect(result.status, `${result.stderr}${result.stdout.slice(-2000)}`).toBe(0);
  return result.stdout;
}

/**
 * As Java 8, which many Robocoders still use, and with no warning about the code. The two kinds
 * that are left out are about Robocode's jars, and about Java 8 being old.
 */
export function compileJava(folder) {
  const options = ['-J-XX:TieredStopAtLevel=1', '--release', '8', '-Xlint:all,-path,-options'];
  const output = ['-Werror', '-cp', robocodeJar, '-d', '.'];
  run(folder, ['javac', ...options, ...output, ...filesIn(folder, '.java')]);
}

export const java = (...args) => ['java', '-cp', `${robocodeJar}:.`, ...args];

/**
 * A battle of the core's: what its first bot saw and ordered, until the two bots nearly touch or it
 * is getting nowhere. Each frees itself in its own way.
 */
export async function rehearse(scene, length) {
  const { ticks, bots } = await recordTrace(scene, length);
  const gap = (one, other) => (other ? Math.hypot(one.x - other.x, one.y - other.y) : 999);
  const end = ticks.findIndex(
    ({ bots: [us, enemy] }, tick) =>
      gap(us, enemy) < 60 || [59, 60].some((ago) => gap(us, ticks[tick - ago]?.bots[0]) < 32),
  );
  return bots[0].commands.slice(0, end < 0 ? length : end).map((command) => {
    const [us, enemy = us] = ticks[command.tick].bots;
    const seen = [us.x, us.y, us.heading, us.speed, us.gunHeading, us.radarHeading, us.gunHeat];
    seen.push(us.energy, us.scanned.length, enemy.x, enemy.y, enemy.heading, enemy.speed);
    const speed = command.targetSpeed ?? Math.sign(command.ahead) * command.maxSpeed;
    const turn = command.turnRate ?? command.turnRight;
    return {
      seen,
      scanned: us.scanned.length > 0,
      us,
      next: ticks[command.tick + 1].bots[0],
      speed,
      turn,
      command,
    };
  });
}

/** Gives each case's ticks to a puppet, and pairs what it orders with what the core did. */
export function puppetShow(folder, puppet, cases) {
  const script = cases.flatMap(({ name, scene: { arena }, ticks }) => [
    `case ${name} ${arena.width} ${arena.height}`,
    ...ticks.map(({ seen }) => seen.join(' ')),
  ]);
  const lines = run(folder, puppet, `${script.join('\n')}\n`)
    .split('\n')
    .values();
  return cases.flatMap(({ name, ticks }) =>
    ticks.map((core, tick) => {
      const [speed, turn, gun, radar, fire] = lines.next().value.split(' ').map(Number);
      return { name, tick, core, ours: { speed, turn, gun, radar, fire } };
    }),
  );
}

export const degreesApart = (a, b) => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

/** Within a unit of a stop, the core creeps onto the point, and the exported code just stops. */
export function drivesAlike({ core, ours }) {
  const creeps = ours.speed === 0 && Math.abs(core.speed) <= 1 && Math.abs(core.turn) < 1e-6;
  const sameSpeed = creeps || Math.abs(core.speed - ours.speed) < 1e-6;
  return sameSpeed && degreesApart(core.turn, ours.turn) < 1e-5;
}

/** One line for each case, since the differences after its first follow from that one. */
export function firstOfEach(ticks) {
  const firsts = ticks.filter(({ name }, index) => name !== ticks[index - 1]?.name);
  return firsts.map((tick) => JSON.stringify(tick));
}
