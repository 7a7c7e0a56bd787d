import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { nodeForRobots } from './install.mjs';
import { root, TaskError } from './shell.mjs';

const folder = join(root, 'tests/bench');
const suffix = '.bench.ts';

/**
 * Each runs alone in a fresh process, so that none warms or crowds another.
 * @param {string[]} wanted their names, or none for all
 */
export function bench(wanted) {
  const files = readdirSync(folder).filter((file) => file.endsWith(suffix));
  const names = files.map((file) => file.slice(0, -suffix.length));
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new TaskError(`There is no benchmark "${unknown}": ${names.join(', ')}.`);

  console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of wanted.length > 0 ? wanted : names) {
    console.log(`\n${name}`);
    const args = ['--expose-gc', join(folder, 'run.mjs'), join(folder, name + suffix)];
    const node = name.includes('robot') ? nodeForRobots() : process.execPath;
    execFileSync(node, args, { cwd: root, stdio: 'inherit' });
  }
}
