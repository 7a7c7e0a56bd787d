import { existsSync } from 'node:fs';
import { Command } from 'commander';
import type { Bindings } from '../engine/core.ts';
import { hitRate, showRate } from '../engine/measures.ts';
import { aimShotsAgain } from '../recorded/gun-log/aim-again.ts';
import { readGunLog } from '../recorded/gun-log/read.ts';
import type { Gun } from '../scene/gun.ts';
import { gunNames, namedGun, parseGun } from '../scene/gun-file.ts';
import { readJsonFile } from '../scene/json-file.ts';
import { limits } from '../scene/limits.ts';
import { withFile } from './input.ts';
import { outOption, printNote, writeText } from './output.ts';

const choices = `${gunNames.join(', ')}, or a JSON file that holds a scene’s "gun"`;

async function loadGun(name: string): Promise<Gun> {
  const named = namedGun(name);
  if (named) return named;
  if (!/\.json$/i.test(name) && !existsSync(name)) {
    throw new Error(`--gun must be one of ${choices}, not "${name}".`);
  }
  const wanted = { name: 'a gun', kinds: [], mostBytes: limits.sceneBytes };
  const warn = (it: string): void => printNote(`warning: ${name}: ${it}`);
  return withFile(name, (file) => readJsonFile(file, wanted, (it) => parseGun(it, warn), warn));
}

function describeVerdict(verdict: Bindings.Verdict | undefined, fired: number): string {
  const { shots = 0, hits = 0, recordedHits } = verdict ?? {};
  if (shots === 0)
    return 'There is no hit rate: no shot’s wave passed the enemy before its round ended.';
  const rate = (count: number): string =>
    `${count} of ${shots} (${showRate(hitRate({ hits: count, shots }))})`;
  const theirs = recordedHits === undefined ? '' : `, and the recorded gun ${rate(recordedHits)}`;
  const left = fired > shots ? ` Left out, as their round ended first: ${fired - shots}.` : '';
  return `This gun hits ${rate(hits)}${theirs}.${left}`;
}

async function aim(path: string, options: { gun: string; out?: string }): Promise<void> {
  const gun = await loadGun(options.gun);
  const { shots, verdict } = await withFile(path, (file) => aimShotsAgain(readGunLog(file), gun));
  const rows = shots.map(({ round, tick, heading }) => `${round},${tick},${heading.toFixed(6)}\n`);
  await writeText(['round,tick,heading\n', ...rows], options.out);
  printNote(describeVerdict(verdict, shots.length));
}

export const aimCommand = new Command('aim')
  .description(
    'print, as CSV, where a gun would have fired each shot of a gun log, and say how often it hits',
  )
  .argument('<log.csv[.gz]>', 'the gun log')
  .option('--gun <gun>', choices, 'textbook')
  .addOption(outOption())
  .action(aim);
