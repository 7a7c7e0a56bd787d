import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { retakeShots } from '../../../web/engine/playback.ts';
import { gunneryOf } from '../../../web/export/gun-settings.ts';
import { robotCode } from '../../../web/export/robot.ts';
import { fill } from '../../../web/export/template.ts';
import { readGunLog } from '../../../web/recorded/gun-log/read.ts';
import { featureNames } from '../../../web/scene/features.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fixture, scratchFile } from '../command.ts';
import { hasRealEngine } from '../real-engine.ts';
import { compileJava, degreesApart, java, run, write, writeRobot } from './programs.ts';

const everyFeature = Object.fromEntries(featureNames.map((name, index) => [name, 1 + index / 4]));

/** Between them, they use every value of every choice. */
const guns = {
  textbook: {},
  tuned: { preset: 'tuned' },
  spans: { features: everyFeature, vote: 'span', escapeAngle: 'precise', kernel: 'cubic' },
  raw: { features: everyFeature, normalize: false, weighting: 'equal', fallback: 'linear' },
  forgetful: { halfLife: 300, cap: 500, kernel: 'triangle', fallback: 'head-on' },
  sparse: { waves: 'real-shots', minRecords: 10, kShare: 0.2, kernel: 'box' },
};
const logs = ['spinbot-1', 'walls-1', 'stop-and-go-1', 'random-orbiter-1'];
const rowsOfEach = 2000;

describe.skipIf(!hasRealEngine)('fed a gun log', () => {
  const folder = scratchFile('guns');
  const botWith = (name) =>
    parseScene({ version: 1, bots: [{ name, gun: { type: 'clustering', ...guns[name] } }] })
      .bots[0];
  const texts = logs.map((log) => {
    const text = String(gunzipSync(readFileSync(fixture(`gun-logs/${log}.csv.gz`))));
    return text.trim().split('\n', rowsOfEach).join('\n');
  });

  beforeAll(() => {
    const retake = readFileSync(fixture('export/classic/Retake.java'), 'utf8');
    for (const name of Object.keys(guns)) {
      const bot = botWith(name);
      writeRobot(folder, robotCode('classic', bot));
      const text = `package ${name}bot;\n${fill(retake, gunneryOf(bot.gun))}`;
      write(folder, `${name}bot/Retake.java`, text);
    }
    compileJava(folder);
    for (const [index, log] of logs.entries()) write(folder, log, texts[index]);
  }, 120_000);

  test.each(Object.keys(guns))('the robot’s %s gun aims as the core’s does', async (name) => {
    const ours = run(folder, java(`${name}bot.Retake`, ...logs))
      .trim()
      .split('\n');
    const theirs = [];
    for (const text of texts) {
      theirs.push(...(await retakeShots(readGunLog(new Blob([text]).stream()), botWith(name).gun)));
    }
    expect(ours).toHaveLength(theirs.length);
    expect(theirs.length).toBeGreaterThan(400);
    const gaps = theirs.map(({ heading }, shot) => degreesApart(heading, Number(ours[shot])));
    // The core keeps features in 32 bits, and the robot in 64.
    expect(Math.max(...gaps)).toBeLessThan(0.01);
  });
});
