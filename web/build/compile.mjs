// Builds the core: as WebAssembly for the product, and natively for GoogleTest.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildToolsPath, emscriptenEnvironment, installTestLibraries } from './install.mjs';
import { announce, root, run } from './shell.mjs';

const jobs = String(availableParallelism());

/** @param {string} folder */
const isConfigured = (folder) => existsSync(join(root, folder, 'build.ninja'));

export function buildWasm() {
  const env = emscriptenEnvironment();
  announce('Compiling the core to WebAssembly');
  if (!isConfigured('build/wasm')) {
    run('emcmake', ['cmake', '-S', '.', '-B', 'build/wasm', '-G', 'Ninja'], env);
  }
  run('cmake', ['--build', 'build/wasm', '-j', jobs], env);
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
