import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

/** These need the bundled command or an outside program, or play many long battles. */
const notQuick = [
  'web/{cli,export,docs}/**/*.test.ts',
  'web/{build,fuzz,limits}.test.ts',
  'web/engine/trace.test.ts',
  'web/panels/true-sentences.test.ts',
  'web/element/attributes.test.ts',
];
/** These need Node 22 or later, which `npm test` finds for them. */
const ofRobots = ['web/robots/**/*.test.ts'];
/** The limits only end a test that hangs. Tests wait on ticks and states, never on time. */
const common = {
  root,
  maxWorkers: '100%',
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 120_000 } },
};

export default defineConfig({
  root,
  cacheDir: '../build/vitest',
  test: {
    projects: [
      {
        test: {
          ...common,
          name: 'quick',
          // Vitest empties style sheets, and the command reads its colours from one.
          css: { include: [/\?raw$/] },
          include: ['web/**/*.test.ts'],
          exclude: [...notQuick, ...ofRobots],
        },
      },
      { test: { ...common, name: 'node', include: notQuick } },
      { test: { ...common, name: 'robots', include: ofRobots } },
      { test: { ...common, name: 'browser', include: ['browser/**/*.test.ts'] } },
    ],
  },
});
