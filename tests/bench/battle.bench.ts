import { execFileSync } from 'node:child_process';
import { median } from 'd3-array';
import { buildToolsPath } from '../../web/build/install.mjs';
import { createBattle } from '../../web/index.ts';
import { keepCoreMemory } from '../browser/probes.ts';
import { hasRealEngine, needsRealEngine, recorder } from '../web/real-engine.ts';
import { report, secondsFor, whole } from './report.ts';

keepCoreMemory();

const bot = (movement, gun) => ({ movement: { type: movement }, gun: { type: gun } });
const duels = [
  {
    name: 'easy',
    title: 'circle against perimeter, head-on guns',
    bots: [bot('circle', 'head-on'), bot('perimeter', 'head-on')],
    ticks: 300_000,
  },
  {
    name: 'clustering',
    title: 'two orbiters, textbook clustering guns',
    bots: [bot('orbit', 'clustering'), bot('orbit', 'clustering')],
    ticks: 50_000,
  },
];

/** The median of five battles, which also leaves out the first one's warming up. */
async function secondsToPlay(bots, ticks) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const battle = await createBattle({ version: 1, mode: 'battle', bots });
    times.push(secondsFor(() => battle.step(ticks)));
    battle.dispose();
  }
  return median(times);
}

const env = { ...process.env, PATH: buildToolsPath() };
const run = (program, ...args) => execFileSync(program, args, { env, encoding: 'utf8' });
run('cmake', '-S', '.', '-B', 'build/release', '-G', 'Ninja', '-DCMAKE_BUILD_TYPE=Release');
run('cmake', '--build', 'build/release', '--target', 'battle_bench');

const lastNumberIn = (text) =>
  Number(
    text
      .trim()
      .split('\n')
      .at(-1)
      .match(/[\d.]+/)[0],
  );
const robocode = hasRealEngine ? lastNumberIn(await recorder(['speed'])) : undefined;
report(
  'Real Robocode, SpinBot against Walls: ticks a second',
  robocode ? whole(robocode) : 'skipped',
  robocode ? '' : needsRealEngine,
);

for (const { name, title, bots, ticks } of duels) {
  const seconds = await secondsToPlay(bots, ticks);
  const rate = ticks / seconds;
  const natively = () => Number(run('build/release/tests/bench/battle_bench', name, String(ticks)));
  const native = median(Array.from({ length: 5 }, natively));
  const longer = await secondsToPlay(bots, 10 * ticks);
  report(
    `WebAssembly, ${title}`,
    whole(rate),
    robocode ? `${(rate / robocode).toFixed(1)} × Robocode` : '',
  );
  report('  natively', whole(native), `${(native / rate).toFixed(2)} × as fast`);
  report(
    `  ${whole(10 * ticks)} ticks against ${whole(ticks)}`,
    `${(longer / seconds).toFixed(1)} ×`,
    'the time',
  );
  // It never shrinks, so this is the most that any battle so far has needed.
  report('  WebAssembly memory by then', `${whole(coreMemory.buffer.byteLength / 1e6)} MB`);
}

// The most memory that a duel takes. By then, both k-d trees have reached their largest.
const learner = { ...bot('orbit'), gun: { type: 'clustering', preset: 'champion', k: 1 } };
const longest = await createBattle({ version: 1, mode: 'battle', bots: [learner, learner] });
longest.step(1_750_000);
longest.dispose();
report(
  'WebAssembly memory after 1,750,000 ticks of two champion guns',
  `${whole(coreMemory.buffer.byteLength / 1e6)} MB`,
);

// What bounds those figures: the same battles with less and less to decide.
for (const [title, bots] of [
  ['two orbiters, head-on guns', Array(2).fill(bot('orbit', 'head-on'))],
  ['two still bots, head-on guns', Array(2).fill(bot('still', 'head-on'))],
]) {
  const ticks = 500_000;
  const rate = ticks / (await secondsToPlay(bots, ticks));
  report(
    `WebAssembly, ${title}`,
    whole(rate),
    robocode ? `${(rate / robocode).toFixed(1)} × Robocode` : '',
  );
}
