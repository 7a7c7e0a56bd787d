import { readFileSync } from 'node:fs';

export const fixture = (path) =>
  readFileSync(new URL(`../../fixtures/robots/${path}`, import.meta.url));

/** A scene's `robot`, for a sample or for one of the probes in the fixtures. */
export function robotNamed(main) {
  if (!main.startsWith('probe.')) return { main };
  const paths = [`${main.replace('.', '/')}.java`, 'probe/Log.java'];
  return { main, files: Object.fromEntries(paths.map((path) => [path, String(fixture(path))])) };
}

/** Each bot is a robot's name, x, y and heading. */
export const sceneOf = (bots, settings = {}) => ({
  version: 1,
  mode: 'battle',
  ...settings,
  bots: bots.map(([main, x, y, heading]) => ({
    robot: robotNamed(main),
    start: { x, y, heading },
  })),
});
