// What the debugger costs, with Walls and with each jar in the folder TANKLAB_ROBOTS, against SpinBot.
import { openAsBlob, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runBattle } from '../../web/engine/battle.ts';
import { RobotReplay } from '../../web/engine/robot-replay.ts';
import { runInSlices } from '../../web/engine/slices.ts';
import { buildForDebugger } from '../../web/robots/debug/build.ts';
import { readRobot } from '../../web/robots/entry.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { report, whole } from './report.ts';

const folder = process.env.TANKLAB_ROBOTS;

/** For each second of processor time. */
async function speedOf(ticks: number, play: () => Promise<unknown>) {
  const before = process.cpuUsage();
  await play();
  const { user, system } = process.cpuUsage(before);
  return whole((1e6 * ticks) / (user + system));
}

async function measure(robot, ticks: number) {
  const bots = [{ robot }, { robot: { main: 'sample.SpinBot' } }];
  const scene = parseScene({ version: 1, mode: 'battle', bots });
  const built = await buildForDebugger(robot);
  const replay = new RobotReplay(scene, 0, built);
  const headless = () => runBattle(scene, { ticks });
  const reach = (from: number) =>
    runInSlices(
      (function* () {
        for (let tick = from; tick <= ticks; tick++) yield* replay.reach(tick);
      })(),
      { milliseconds: Infinity },
    );
  await headless();
  report(`${robot.main}, with nobody looking, ticks a second`, await speedOf(ticks, headless));
  report('The debugger, keeping every tick', await speedOf(ticks, () => reach(0)));
  report('What it then holds, in MB', (replay.bytes / 2 ** 20).toFixed(1));
  replay.dispose();
  report('The debugger, on its way to the last tick', await speedOf(ticks, () => reach(ticks)));
  replay.dispose();
}

await measure({ main: 'sample.Walls' }, 100_000);
for (const path of folder ? readdirSync(folder).filter((it) => it.endsWith('.jar')) : []) {
  await measure(await readRobot([{ path, blob: await openAsBlob(join(folder, path)) }]), 3000);
}
