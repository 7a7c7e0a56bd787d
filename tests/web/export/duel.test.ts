import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { classicRobot } from '../../../web/export/classic.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fixture, scratchFile } from '../command.ts';
import { engineFlags, hasRealEngine, sampleRobots } from '../real-engine.ts';
import { compileJava, corners, java, run } from './programs.ts';
import { write, writeFiles } from './write-files.ts';

const reckless = { avoidance: 'none', smoothing: 'none' };
const robots = {
  tuned: { movement: { type: 'orbit' }, gun: { type: 'clustering', preset: 'tuned' } },
  lapper: {
    movement: { type: 'goto', waypoints: corners, arrival: 'flow' },
    walls: reckless,
    gun: { type: 'linear' },
  },
  roamer: { movement: { type: 'random' }, walls: reckless, gun: { type: 'clustering' } },
  unguarded: {
    movement: { type: 'orbit' },
    walls: { ...reckless, guard: false },
    gun: { type: 'head-on' },
  },
};
const battles = {
  Walls: [10, 'tunedbot.TunedBot*,sample.Walls'],
  SpinBot: [10, 'tunedbot.TunedBot*,sample.SpinBot'],
  Crazy: [10, 'tunedbot.TunedBot*,sample.Crazy'],
  rammed: [5, 'lapperbot.LapperBot*,sample.RamFire'],
  melee: [2, 'roamerbot.RoamerBot*,sample.RamFire,sample.Crazy,tunedbot.TunedBot*'],
  unguarded: [1, 'unguardedbot.UnguardedBot*,sample.Walls'],
  again: [1, 'unguardedbot.UnguardedBot*,sample.Walls'],
};

describe.skipIf(!hasRealEngine)('in the real engine', () => {
  const results = {};
  beforeAll(() => {
    const home = scratchFile('robocode');
    for (const [name, settings] of Object.entries(robots)) {
      const scene = parseScene({ version: 1, bots: [{ name, ...settings }] });
      writeFiles(join(home, 'robots'), classicRobot(scene, 0).files);
    }
    compileJava(join(home, 'robots'));
    cpSync(sampleRobots, join(home, 'robots/sample'), { recursive: true });
    // A second a tick, so that a busy machine skips no turn.
    write(home, 'config/robocode.properties', 'robocode.cpu.constant=1000000000\n');
    const duel = [fixture('export/classic/Duel.java'), home, 1, ...Object.values(battles).flat()];
    const seedable = '--add-opens=java.base/java.lang=ALL-UNNAMED';
    const quick = ['-XX:+DisableExplicitGC', '-XX:TieredStopAtLevel=1'];
    const lines = run(home, java(...engineFlags, seedable, ...quick, ...duel)).split('\n');
    for (const [at, name] of Object.keys(battles).entries()) results[name] = JSON.parse(lines[at]);
  }, 400_000);

  test.each(Object.keys(battles))('the robot fights and throws nothing: %s', (battle) => {
    const robots = battles[battle][1].split(',').length;
    expect(results[battle]).toMatchObject({ robots, complaints: '' });
    expect(results[battle].meanSpeed).toBeGreaterThan(1);
  });

  test.each(['Walls', 'SpinBot', 'Crazy'])(
    'the tuned gun wins 8 of 10 rounds against %s',
    (foe) => {
      expect(results[foe].wins).toBeGreaterThanOrEqual(8);
    },
  );

  test('only the robot without the guard hits a wall', () => {
    const hitters = Object.keys(battles).filter((battle) => results[battle].wallHits > 0);
    expect(hitters).toEqual(['unguarded', 'again']);
  });

  test('the seed fixes a battle, so none of this is left to chance', () => {
    expect(results.again).toEqual(results.unguarded);
  });
});
