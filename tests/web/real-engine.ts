// Classic Robocode from Maven Central, for tests that hold Tanklab to the real game.
import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
const installed = join(cache, 'tanklab/robocode-1.9.4.7');

/** A class path: the engine's every jar. */
export const robocodeJar = join(installed, 'libs/*');
export const sampleRobots = join(installed, 'robots/sample');

/** What the engine needs to start headless on Java 17. */
export const engineFlags = [
  '-Xmx512M',
  '-Djava.awt.headless=true',
  '-Djava.security.manager=allow',
  '--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED',
];

export const hasRealEngine =
  existsSync(sampleRobots) && spawnSync('javac', ['-version']).status === 0;
export const needsRealEngine = 'needs a JDK, and `tests/fixtures/classic-recorder/run install`';
if (!hasRealEngine) console.warn(`Skipping what plays in the real engine: it ${needsRealEngine}.`);

/** Runs the recorder, and gives what it printed. See its README. */
export async function recorder(args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const run = fileURLToPath(new URL('../fixtures/classic-recorder/run', import.meta.url));
  const { stdout } = await promisify(execFile)('sh', [run, ...args], {
    env: { ...process.env, ...env },
  });
  return stdout;
}
