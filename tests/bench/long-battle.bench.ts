// What `tanklab run` takes for 350 rounds of two champions, beside 35. Needs a build.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { surfingChampion } from './champion-bots.ts';
import { report, whole } from './report.ts';

const command = fileURLToPath(new URL('../../dist/cli/tanklab.js', import.meta.url));
const printUsage = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
const rounds = Number(process.env.TANKLAB_ROUNDS ?? 35);

const folder = mkdtempSync(join(tmpdir(), 'tanklab-long-'));
const scene = join(folder, 'scene.json');
const bots = [surfingChampion, surfingChampion];
writeFileSync(scene, JSON.stringify({ version: 1, mode: 'battle', bots }));

function play(length) {
  const args = ['--import', printUsage, command, 'run', scene, '--rounds', `${length}`];
  return promisify(execFile)(process.execPath, args);
}

async function reportOn(length, playing) {
  const { stdout, stderr } = await playing;
  const { ticks } = JSON.parse(stdout);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  const tick = (userCPUTime + systemCPUTime) / ticks;
  report(`${length} rounds: processor time a tick`, `${whole(tick)} µs`, `${whole(ticks)} ticks`);
  report('  The most memory of the whole process', `${whole(maxRSS / 1024)} MB`);
  return tick;
}

try {
  const [short, long] = [play(rounds), play(10 * rounds)];
  // A machine's speed drifts, so the short battle is spread over the time of the long one.
  while (long.child.exitCode === null && short.child.kill('SIGSTOP')) {
    await sleep(5000);
    short.child.kill('SIGCONT');
    await sleep(500);
  }
  const first = await reportOn(rounds, short);
  const ratio = (await reportOn(10 * rounds, long)) / first;
  report('A tick of the long battle, in ticks of the short one', ratio.toFixed(2), 'target: 1.15');
} finally {
  rmSync(folder, { recursive: true });
}
