// Keeps what is slow to build, by the content that it was built from, for every clone to share.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { cache } from './install.mjs';
import { root } from './shell.mjs';

const folder = join(cache, 'java');
const longestBuildMs = 20 * 60_000;
const keptForMs = 14 * 24 * 3600_000;

/**
 * @param {string[]} paths files and folders, from the project's root
 * @returns {string[]} every file among them, from the project's root
 */
export const filesIn = (...paths) =>
  paths
    .map((path) => join(root, path))
    .flatMap((path) =>
      statSync(path).isFile()
        ? [path]
        : readdirSync(path, { recursive: true }).map((it) => join(path, String(it))),
    )
    .filter((path) => statSync(path).isFile())
    .map((path) => relative(root, path).replaceAll('\\', '/'))
    .sort();

/** @param {string[]} paths files and folders, from the project's root */
export const contentOf = (...paths) =>
  filesIn(...paths)
    .map((file) => `${file}\n${readFileSync(join(root, file), 'utf8')}`)
    .join('\n');

/** @param {string} lock it holds the id of the process that took it */
function isAbandoned(lock) {
  try {
    // After a restart, another process may have that id.
    if (Date.now() - statSync(lock).mtimeMs > longestBuildMs) return true;
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

/** @param {string} lock */
function take(lock) {
  for (;;) {
    try {
      return writeFileSync(lock, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  }
}

function forgetUnused() {
  for (const name of readdirSync(folder)) {
    const used = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > keptForMs) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/**
 * @param {string} name
 * @param {string[]} inputs all that the result depends on
 * @param {(folder: string) => void} build fills an empty folder
 * @returns its `path` builds it, unless it is there
 */
export function cached(name, inputs, build) {
  const id = `${name}-${createHash('sha256').update(inputs.join('\0')).digest('hex').slice(0, 12)}`;
  const done = join(folder, id);
  const [draft, lock] = [`${done}.draft`, `${done}.lock`];
  function buildOnce() {
    mkdirSync(folder, { recursive: true });
    take(lock);
    try {
      if (existsSync(done)) return;
      rmSync(draft, { recursive: true, force: true });
      mkdirSync(draft);
      build(draft);
      renameSync(draft, done);
      forgetUnused();
    } finally {
      rmSync(lock, { force: true });
    }
  }
  return {
    id,
    isBuilt: () => existsSync(done),
    path(file = '') {
      if (!existsSync(done)) buildOnce();
      utimesSync(done, new Date(), new Date());
      return join(done, file);
    },
  };
}
