import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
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
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/**
 * Runs a program from the project's root. Its output is progress, so it goes to standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ['inherit', 2, 2],
    env: { ...process.env, ...env },
  });
  if (status !== 0) {
    throw new TaskError(`${program} ${args[0] ?? ''} failed. ${error?.message ?? ''}`);
  }
}

/**
 * The path of a program that an npm package brings.
 * @param {string} name
 */
export function packaged(name) {
  return join(root, 'node_modules/.bin', name);
}
