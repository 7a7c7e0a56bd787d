// What the npm scripts do. Plain JavaScript with typed comments, since it runs before any install.
import { spawn, spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bench } from './bench.mjs';
import { bundle, bundleIfStale } from './bundle.mjs';
import { buildWasm, testNatively } from './compile.mjs';
import { findBrowser, installPackages, nodeForRobots } from './install.mjs';
import { buildJava, buildJavaForPage, buildJavaMeanwhile, linkExamples } from './java.mjs';
import { format, lint, lintQuickly } from './lint.mjs';
import { announce, packaged, root, run, TaskError } from './shell.mjs';

const [task = '', ...options] = process.argv.slice(2);

/** @param {unknown} error */
function report(error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
}

const buildForDevelopment = () => buildWasm('development');

/**
 * @param {string} folder
 * @param {() => void} build
 */
function rebuildOnChange(folder, build) {
  /** @type {NodeJS.Timeout | undefined} */
  let pending;
  watch(join(root, folder), { recursive: true }, () => {
    clearTimeout(pending);
    pending = setTimeout(() => Promise.resolve().then(build).catch(report), 200);
  }).unref();
}

function buildIfStale() {
  buildWasm('shipped');
  buildJava();
  linkExamples();
  bundleIfStale();
}

/**
 * @param {string[]} projects
 * @param {NodeJS.ProcessEnv} [env]
 */
function vitest(projects, env, node = process.execPath) {
  const chosen = projects.map((name) => `--project=${name}`);
  const args = ['run', '--config', 'tests/vitest.config.ts', ...chosen, ...options];
  // A filter may match only the tests of the other Node.
  if (options.length > 0) args.push('--passWithNoTests');
  run(node, [packaged('vitest'), ...args], env);
}

/** @param {NodeJS.ProcessEnv} [env] */
function testRobots(env) {
  const node = nodeForRobots();
  announce('Testing Java robots');
  vitest(['robots'], { ...env, PATH: dirname(node) + delimiter + process.env.PATH }, node);
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  core: buildForDevelopment,
  java: buildJavaForPage,
  native: testNatively,
  lint,
  format,
  // npm runs this before it packs, and when it installs from a git URL.
  prepare: buildIfStale,
  build() {
    buildWasm('shipped');
    buildJava();
    linkExamples();
    bundle();
  },
  async start() {
    buildWasm('shipped');
    bundleIfStale();
    buildJavaMeanwhile();
    const command = join(root, 'dist/cli/tanklab.js');
    // In this process, so that whatever stops `npm start` stops the server too.
    process.argv = [process.execPath, command, 'serve', ...options];
    await import(pathToFileURL(command).href);
  },
  dev() {
    buildForDevelopment();
    buildJavaMeanwhile();
    // Vite reloads the page by itself once the core has been linked again.
    rebuildOnChange('cpp', buildForDevelopment);
    rebuildOnChange('web/java', buildJavaMeanwhile);
    const args = ['--config', 'web/vite.config.ts', ...options];
    spawn(process.execPath, [packaged('vite'), ...args], { cwd: root, stdio: 'inherit' });
  },
  bench() {
    buildIfStale();
    bench(options);
  },
  fit() {
    buildWasm('shipped');
    buildJava();
    const args = ['tests/bench/run.mjs', './tests/fitter/command.ts', ...options];
    // It words its own errors.
    process.exitCode =
      spawnSync(nodeForRobots(), args, { cwd: root, stdio: 'inherit' }).status ?? 1;
  },
  quick() {
    buildForDevelopment();
    lintQuickly();
    announce('Running the tests that need only Node');
    vitest(['quick']);
  },
  robots() {
    buildIfStale();
    testRobots();
  },
  test() {
    buildIfStale();
    testNatively();
    lint();
    const browser = findBrowser();
    announce('Testing the WebAssembly build, the command and the page');
    if (!browser) {
      console.error(
        'Skipping the browser tests. To run them, install Chromium or Chrome (on Debian: apt install chromium), or put its path in TANKLAB_CHROMIUM.',
      );
    }
    const env = { TANKLAB_CHROMIUM: browser };
    vitest(['quick', 'node', ...(browser ? ['browser'] : [])], env);
    testRobots(env);
  },
};

try {
  const perform = tasks[task];
  if (!perform) throw new TaskError(`Choose a task: ${Object.keys(tasks).join(', ')}.`);
  installPackages();
  await perform();
} catch (error) {
  report(error);
  process.exitCode = 1;
}
