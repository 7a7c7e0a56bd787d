// Builds the core: as WebAssembly for the product, and natively for GoogleTest.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildToolsPath, emscriptenEnvironment, installTestLibraries } from './install.mjs';
import { announce, root, run } from './shell.mjs';

const jobs = String(availableParallelism());

/** @param {string} folder */
const isConfigured = (folder) => existsSync(join(root, folder, 'build.ninja'));

/**
 * The code imports the module from one place, whichever build made it. A file that is the same is
 * left alone, so that nothing is bundled or reloaded for it.
 * @param {string} folder
 */
function useModuleIn(folder) {
  mkdirSync(join(root, 'build/wasm'), { recursive: true });
  for (const name of ['tanklab.d.ts', 'tanklab.js', 'tanklab.wasm']) {
    const built = readFileSync(join(root, folder, name));
    const inUse = join(root, 'build/wasm', name);
    if (!existsSync(inUse) || !built.equals(readFileSync(inUse))) writeFileSync(inUse, built);
  }
}

/** @param {'shipped' | 'development'} kind the second is quick to build, but larger and slower */
export function buildWasm(kind) {
  const env = emscriptenEnvironment();
  const folder = `build/wasm-${kind}`;
  announce('Compiling the core to WebAssembly');
  if (!isConfigured(folder)) {
    const development = `-DDEVELOPMENT=${kind === 'development'}`;
    run('emcmake', ['cmake', '-S', '.', '-B', folder, '-G', 'Ninja', development], env);
  }
  run('cmake', ['--build', folder, '-j', jobs], env);
  useModuleIn(folder);
}

export function testNatively() {
  const env = { PATH: buildToolsPath() };
  installTestLibraries();
  announce('Testing the core natively, under the address and undefined-behaviour sanitizers');
  if (!isConfigured('build/native')) {
    run('cmake', ['-S', '.', '-B', 'build/native', '-G', 'Ninja'], env);
  }
  run('cmake', ['--build', 'build/native', '-j', jobs], env);
  const options = ['--output-on-failure', '--progress', '-j', jobs];
  run('ctest', ['--test-dir', 'build/native', ...options], env);
}
