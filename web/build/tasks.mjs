// What the npm scripts do. Plain JavaScript with typed comments, since it runs before any install.
import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bench } from './bench.mjs';
import { bundle, bundleIfStale } from './bundle.mjs';
import { buildWasm, testNatively } from './compile.mjs';
import { findBrowser, installPackages } from './install.mjs';
import { format, lint, lintQuickly } from './lint.mjs';
import { announce, packaged, root, runScript, TaskError } from './shell.mjs';

const [task = '', ...options] = process.argv.slice(2);

/** @param {unknown} error */
function report(error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
}

const buildForDevelopment = () => buildWasm('development');

/** Vite reloads the page by itself once the module has been linked again. */
function recompileOnChange() {
  /** @type {NodeJS.Timeout | undefined} */
  let pending;
  watch(join(root, 'cpp'), { recursive: true }, () => {
    clearTimeout(pending);
    pending = setTimeout(() => Promise.resolve().then(buildForDevelopment).catch(report), 200);
  }).unref();
}

function buildIfStale() {
  buildWasm('shipped');
  bundleIfStale();
}

/**
 * @param {string[]} projects none for all
 * @param {NodeJS.ProcessEnv} [env]
 */
function vitest(projects, env) {
  const chosen = projects.map((name) => `--project=${name}`);
  const args = ['run', '--config', 'tests/vitest.config.ts', ...chosen, ...options];
  runScript(packaged('vitest'), args, env);
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  core: buildForDevelopment,
  native: testNatively,
  lint,
  format,
  // npm runs this before it packs, and when it installs from a git URL.
  prepare: buildIfStale,
  build() {
    buildWasm('shipped');
    bundle();
  },
  async start() {
    buildIfStale();
    const command = join(root, 'dist/cli/tanklab.js');
    // In this process, so that whatever stops `npm start` stops the server too.
    process.argv = [process.execPath, command, 'serve', ...options];
    await import(pathToFileURL(command).href);
  },
  dev() {
    buildForDevelopment();
    recompileOnChange();
    const args = ['--config', 'web/vite.config.ts', ...options];
    spawn(process.execPath, [packaged('vite'), ...args], { cwd: root, stdio: 'inherit' });
  },
  bench() {
    buildIfStale();
    bench(options);
  },
  quick() {
    buildForDevelopment();
    lintQuickly();
    announce('Running the tests that need only Node');
    vitest(['quick']);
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
    vitest(browser ? [] : ['quick', 'node'], { TANKLAB_CHROMIUM: browser });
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
