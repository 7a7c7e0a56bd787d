import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message says all that the user needs, so no stack is shown. */
export class TaskError extends Error {}

/** @param {string} message */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * @param {string} program
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined} its path, which on Windows ends with one of PATHEXT's extensions
 */
export function findOnPath(program, env = process.env) {
  const extensions = env.PATHEXT?.toLowerCase().split(';').filter(Boolean) ?? [''];
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .map((folder) => folder.replaceAll('"', ''))
    .flatMap((folder) => extensions.map((extension) => join(folder, program + extension)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/**
 * What to give `spawn`. Windows runs a batch file, such as npm.cmd or emcc.bat, only in a shell.
 * @param {string} program a name on PATH, or a path
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ file: string, args: string[], shell: boolean }}
 */
export function commandFor(program, args, env) {
  const file = isAbsolute(program) ? program : (findOnPath(program, env) ?? program);
  if (!/\.(cmd|bat)$/i.test(file)) return { file, args, shell: false };
  return { file: [file, ...args].map((word) => `"${word}"`).join(' '), args: [], shell: true };
}

/**
 * @param {string} program
 * @param {string[]} given
 * @param {NodeJS.ProcessEnv} more added to this process's environment
 * @param {import('node:child_process').StdioOptions} stdio
 */
function start(program, given, more, stdio) {
  // Windows spells it Path, and only `process.env` itself ignores the case.
  const { PATH, PATHEXT } = process.env;
  const env = { ...process.env, PATH, PATHEXT, ...more };
  const { file, args, shell } = commandFor(program, given, env);
  return spawnSync(file, args, { cwd: root, env, shell, stdio, encoding: 'utf8' });
}

/**
 * Runs a program from the project's root. Its output is progress, so it goes to standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = start(program, args, env, ['inherit', 2, 2]);
  if (status !== 0) {
    throw new TaskError(`${program} ${args[0] ?? ''} failed. ${error?.message ?? ''}`);
  }
}

/**
 * What a program prints, or nothing if it is missing.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function outputOf(program, args, env = {}) {
  return start(program, args, env, 'pipe').stdout ?? '';
}

/**
 * The script behind an npm package's command. Node runs it on any system, unlike the link in .bin.
 * @param {string} name the package's
 * @param {string} [command]
 */
export function packaged(name, command = name) {
  const folder = join(root, 'node_modules', name);
  return join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin[command]);
}

/**
 * @param {string} script
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runScript(script, args, env) {
  run(process.execPath, [script, ...args], env);
}
