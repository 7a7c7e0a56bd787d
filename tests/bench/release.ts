// The first release, built, for the figures that are ratios to its speed.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const releaseCommit = 'b4f515a';

function buildRelease() {
  const folder = resolve('build', releaseCommit);
  if (existsSync(join(folder, 'dist/lib/index.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', releaseCommit], { maxBuffer: 1 << 30 });
  execFileSync('tar', ['x'], { cwd: folder, input });
  execFileSync('npm', ['run', 'build'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return folder;
}

/** Its package's exports. TANKLAB_RELEASE can name a checkout of it that is already built. */
export function importRelease() {
  const folder = process.env.TANKLAB_RELEASE ?? buildRelease();
  return import(/* @vite-ignore */ pathToFileURL(join(folder, 'dist/lib/index.js')).href);
}
