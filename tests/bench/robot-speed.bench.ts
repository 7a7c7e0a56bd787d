// Ticks a second with Java robots, beside real Robocode: Walls against SpinBot, and each jar in the
// folder TANKLAB_ROBOTS against itself.
import { openAsBlob, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'd3-array';
import { withBattle } from '../../web/engine/battle.ts';
import { readRobot } from '../../web/robots/entry.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { hasRealEngine, needsRealEngine, recorder } from '../web/real-engine.ts';
import { report, secondsFor, whole } from './report.ts';

const folder = process.env.TANKLAB_ROBOTS;
const warmUpSeconds = 10;
const timedBattles = 5;

async function playHere(robots, rounds: number, seed: number) {
  const bots = robots.map((robot) => ({ robot }));
  const timed = (battle) => {
    const before = process.cpuUsage();
    const seconds = secondsFor(() => battle.playRounds(rounds));
    const { user, system } = process.cpuUsage(before);
    const [fault] = battle.robotFaults;
    if (fault) throw new Error(fault.description);
    return { ticks: battle.core.tick(), seconds, processor: (user + system) / 1e6 };
  };
  return withBattle(parseScene({ version: 1, mode: 'battle', seed, bots }), timed, { rounds });
}

/** In the same way as the recorder times the real game. */
async function speedHere(robots, rounds: number) {
  for (let warm = 0; warm < warmUpSeconds; ) warm += (await playHere(robots, rounds, 0)).seconds;
  const battles = [];
  for (let seed = 1; seed <= timedBattles; seed++) {
    battles.push(await playHere(robots, rounds, seed));
  }
  return {
    clock: median(battles, ({ ticks, seconds }) => ticks / seconds),
    processor: median(battles, ({ ticks, processor }) => ticks / processor),
  };
}

async function speedInRobocode(args: string[]) {
  const [processor, clock] = (await recorder(['speed', ...args])).match(/\d+$/gm).slice(-2);
  return { clock: Number(clock), processor: Number(processor) };
}

async function compare(title: string, robots, rounds: number, args: string[]) {
  const here = await speedHere(robots, rounds);
  const real = hasRealEngine && (await speedInRobocode(args));
  const beside = (measure: string) =>
    real
      ? `Robocode: ${whole(real[measure])}, so ${(here[measure] / real[measure]).toFixed(2)} times`
      : `Robocode ${needsRealEngine}`;
  report(`${title}, ticks a second`, whole(here.clock), beside('clock'));
  report('The same, for each second of processor time', whole(here.processor), beside('processor'));
}

await compare(
  'Walls against SpinBot',
  [{ main: 'sample.SpinBot' }, { main: 'sample.Walls' }],
  25,
  [],
);
if (!folder) console.log('  Other robots need TANKLAB_ROBOTS, a folder of jars.');
for (const path of folder ? readdirSync(folder).filter((it) => it.endsWith('.jar')) : []) {
  const robot = await readRobot([{ path, blob: await openAsBlob(join(folder, path)) }]);
  const rounds = Number(process.env.TANKLAB_ROUNDS ?? 10);
  const args = [String(rounds), folder, robot.main, robot.main];
  await compare(`Two of ${robot.main}`, [robot, robot], rounds, args);
}
