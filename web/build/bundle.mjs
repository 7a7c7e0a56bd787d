// Bundles the site, the package's entry points and the command into dist/.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forgetNotices, writeNotices } from './notices.mjs';
import { announce, packaged, root, runScript } from './shell.mjs';

/** It holds the base that the docs were built for. */
const stamp = join(root, 'build/bundled');
const base = process.env.TANKLAB_BASE ?? '/';

function isFresh() {
  if (!existsSync(stamp) || !existsSync(join(root, 'dist'))) return false;
  if (readFileSync(stamp, 'utf8') !== base) return false;
  const inFolders = ['web', 'docs'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))),
  );
  const sources = ['package-lock.json', 'build/wasm/tanklab.wasm', 'web', 'docs', ...inFolders];
  const bundled = statSync(stamp).mtimeMs;
  return sources.every((source) => statSync(join(root, source)).mtimeMs <= bundled);
}

export function bundle() {
  announce('Bundling the site, the package and the command');
  rmSync(stamp, { force: true });
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  forgetNotices();
  for (const mode of ['site', 'lib', 'cli']) {
    runScript(packaged('vite'), ['build', '--config', 'web/vite.config.ts', '--mode', mode]);
  }
  announce('Building the lessons and the manual');
  runScript(packaged('vitepress'), ['build', 'docs']);
  writeNotices();
  writeFileSync(stamp, base);
}

export function bundleIfStale() {
  if (!isFresh()) bundle();
}
