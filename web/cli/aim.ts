import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { retakeShots } from '../engine/playback.ts';
import { readWithinLimit } from '../recorded/file/size-limit.ts';
import { readGunLog } from '../recorded/gun-log/read.ts';
import type { Gun } from '../scene/gun.ts';
import { gunNames, namedGun, parseGun } from '../scene/gun-file.ts';
import { readJson } from '../scene/json.ts';
import { limits } from '../scene/limits.ts';
import { withFile } from './input.ts';

const choices = `${gunNames.join(', ')}, or a JSON file that holds a scene’s "gun"`;

async function loadGun(name: string): Promise<Gun> {
  const named = namedGun(name);
  if (named) return named;
  if (!/\.json$/i.test(name) && !existsSync(name)) {
    throw new Error(`--gun must be one of ${choices}, not "${name}".`);
  }
  return withFile(name, async (file) =>
    parseGun(await readJson(file.stream(), 'The gun file', limits.sceneBytes)),
  );
}

async function aim(path: string, options: { gun: string }): Promise<void> {
  if (/\.xml(\.gz)?$/i.test(path)) {
    throw new Error(`${path}: aim takes a gun log. Use tanklab import to make one from a record.`);
  }
  const gun = await loadGun(options.gun);
  const shots = await withFile(path, (file) =>
    readWithinLimit(file, (bytes) => retakeShots(readGunLog(bytes), gun)),
  );
  const rows = shots.map(({ round, tick, heading }) => `${round},${tick},${heading.toFixed(6)}`);
  console.log(['round,tick,heading', ...rows].join('\n'));
}

export const aimCommand = new Command('aim')
  .description('print, as CSV, where a gun would have fired each shot of a gun log')
  .argument('<log.csv[.gz]>', 'the gun log')
  .option('--gun <gun>', choices, 'textbook')
  .action(aim);
