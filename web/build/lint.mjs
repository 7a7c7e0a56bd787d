import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenEnvironment, lintersPrefix, nanoflannHeaders } from './install.mjs';
import { announce, outputOf, packaged, root, run, runScript } from './shell.mjs';

/** @param {string} name */
const linter = (name) => join(lintersPrefix(), 'bin', name);

/** What clang-format lays out: the C++, and the Java under web/. */
function formattedFiles() {
  const patterns = ['*.cpp', '*.hpp', 'web/*.java'];
  const args = ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns];
  const files = outputOf('git', args).trim().split('\n');
  return files.filter((file) => existsSync(join(root, file)));
}

export function format() {
  run(linter('clang-format'), ['-i', ...formattedFiles()]);
  runScript(packaged('@biomejs/biome', 'biome'), ['check', '--write']);
}

/** The checks that take seconds. */
export function lintQuickly() {
  announce('Checking layout, TypeScript and types');
  run(linter('clang-format'), ['--dry-run', '--Werror', ...formattedFiles()]);
  runScript(packaged('@biomejs/biome', 'biome'), ['ci', '--error-on-warnings']);
  runScript(packaged('typescript', 'tsc'), ['-p', 'web']);
}

/** Reads the compile commands of both builds, so it runs after them. */
export function lint() {
  lintQuickly();
  run(linter('actionlint'), []);
  tidy();
}

function tidy() {
  announce('Running clang-tidy');
  const env = emscriptenEnvironment();
  const everyUnit = [
    linter('run-clang-tidy'),
    '-quiet',
    '-clang-tidy-binary',
    linter('clang-tidy'),
  ];
  run('python3', [...everyUnit, '-p', 'build/native'], env);

  // These compile only for WebAssembly, whose headers em++ would add by itself.
  const flags = outputOf('em++', ['--cflags'], env).trim().split(/\s+/);
  const extra = flags.map((flag) => `-extra-arg=${flag}`);
  run('python3', [...everyUnit, ...extra, '-p', 'build/wasm-shipped', 'cpp/bindings/'], env);
  const search = [
    'tests/bench/search.cpp',
    '--',
    '-std=c++20',
    '-msimd128',
    '-Icpp',
    '-isystem',
    'build/wasm-shipped/generated',
  ];
  run(linter('clang-tidy'), ['-quiet', ...search, '-isystem', nanoflannHeaders(), ...flags], env);
}
