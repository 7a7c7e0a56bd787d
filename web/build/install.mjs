// Finds the tools that a task needs, and installs those that are missing.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, findOnPath, outputOf, root, run, TaskError } from './shell.mjs';

// Outside the checkout: Emscripten is 2 GB, and every clone can share it.
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tanklab');

/**
 * A conda-forge environment, named for its contents so that a new pin gets a new folder.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string} its folder
 */
export function condaPrefix(name, packages) {
  const digest = createHash('sha256').update(packages.join(' ')).digest('hex').slice(0, 8);
  const prefix = join(cache, `${name}-${digest}`);
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return prefix;

  const installer = ['micromamba', 'mamba', 'conda'].find((name) => findOnPath(name));
  if (!installer) {
    throw new TaskError(
      `Tanklab needs ${packages.join(', ')}. Install micromamba (https://mamba.readthedocs.io) ` +
        'and run this again: it fetches the rest. To build and serve, Emscripten 4 ' +
        '(https://emscripten.org), CMake, Ninja, JDK 17 and Maven on PATH are enough instead.',
    );
  }
  announce(`Installing ${packages.join(', ')} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(installer, ['create', '-y', '-p', prefix, ...channel, ...packages]);
  writeFileSync(finished, '');
  return prefix;
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>} by folder
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isMissing = Object.entries(packagesIn('package-lock.json')).some(
    ([folder, { version, optional }]) =>
      folder && !optional && installed[folder]?.version !== version,
  );
  if (!isMissing) return;
  announce('Installing npm packages');
  // Without scripts, or `prepare` would start this set-up again from inside itself.
  run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}

/**
 * A PATH that starts with a conda environment's programs, which Windows keeps in other folders.
 * @param {string} prefix
 * @param {string} path
 */
function withPrograms(prefix, path) {
  const folders = ['bin', 'Library/bin', 'Scripts', '.'].map((folder) => join(prefix, folder));
  return [...folders, path].join(delimiter);
}

/** @returns {string} a PATH that holds CMake and Ninja */
export function buildToolsPath() {
  const path = process.env.PATH ?? '';
  if (findOnPath('cmake') && findOnPath('ninja')) return path;
  return withPrograms(condaPrefix('build', ['cmake', 'ninja']), path);
}

/** @returns {NodeJS.ProcessEnv} the environment in which `emcmake` and `em++` run */
export function emscriptenEnvironment() {
  const path = buildToolsPath();
  const version = outputOf('emcc', ['--version']);
  if (/^emcc \(.*\) 4\./m.test(version)) return { PATH: path };

  const emscripten = condaPrefix('emscripten', ['emscripten=4.0.9']);
  // The binaryen that comes with it is too old for an -O3 link.
  const binaryen = condaPrefix('binaryen', ['binaryen=121']);
  return {
    PATH: withPrograms(emscripten, path),
    CONDA_PREFIX: emscripten,
    EM_BINARYEN_ROOT: binaryen,
  };
}

/** @returns {NodeJS.ProcessEnv} the environment in which `javac`, `java` and `mvn` run */
export function javaEnvironment() {
  // No other release will do: robots link with some of this JDK's own classes.
  if (/^javac 17\b/.test(outputOf('javac', ['-version'])) && findOnPath('mvn')) return {};

  const prefix = condaPrefix('jdk', ['openjdk=17', 'maven']);
  const home = ['lib/jvm', 'Library/lib/jvm'].map((it) => join(prefix, it)).find(existsSync);
  return {
    PATH: withPrograms(home ?? prefix, withPrograms(prefix, process.env.PATH ?? '')),
    JAVA_HOME: home,
  };
}

/** @returns {string} the path of a Node that can run robots: this one, Emscripten's, or a new one */
export function nodeForRobots() {
  /** @param {string | undefined} node */
  const isNewEnough = (node) => node && Number.parseInt(outputOf(node, ['-v']).slice(1), 10) >= 22;
  /** @param {string | undefined} PATH */
  const nodeOn = (PATH) => findOnPath('node', { PATH, PATHEXT: process.env.PATHEXT }) ?? '';
  if (isNewEnough(process.execPath)) return process.execPath;
  const ofEmscripten = nodeOn(emscriptenEnvironment().PATH);
  if (isNewEnough(ofEmscripten)) return ofEmscripten;
  return nodeOn(withPrograms(condaPrefix('node', ['nodejs=24']), ''));
}

/** Pinned, because their verdicts change between versions. clang-tidy needs Clang's own headers. */
export const lintersPrefix = () =>
  condaPrefix('linters', ['clang-tools=22', 'clang-22', 'actionlint=1']);

/** tests/cpp/CMakeLists.txt finds this folder by its name. */
export const installTestLibraries = () => condaPrefix('gtest', ['gtest', 'nlohmann_json']);

/** The search benchmark's peer. */
export const nanoflannHeaders = () => join(condaPrefix('nanoflann', ['nanoflann']), 'include');

/** @returns {string | undefined} the path of Chromium */
export function findBrowser() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const installed = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:/Program Files/Google/Chrome/Application/chrome.exe',
  ];
  const places = [...names.map((name) => findOnPath(name)), ...installed];
  return process.env.TANKLAB_CHROMIUM || places.find((path) => path && existsSync(path));
}
