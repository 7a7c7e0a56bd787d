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
const inNode = { root, testTimeout: 120_000, maxWorkers: '100%' };

// Software WebGL is slow, so the limits are generous: tests wait on ticks, never on time.
export default defineConfig({
  root,
  cacheDir: '../build/vitest',
  test: {
    projects: [
      {
        test: {
          ...inNode,
          name: 'quick',
          // Vitest empties style sheets, and the command reads its colours from one.
          css: { include: [/\?raw$/] },
          include: ['web/**/*.test.ts'],
          exclude: [...notQuick, ...ofRobots],
        },
      },
      { test: { ...inNode, name: 'node', include: notQuick } },
      { test: { ...inNode, name: 'robots', include: ofRobots, hookTimeout: 120_000 } },
      {
        test: {
          name: 'browser',
          root,
          include: ['browser/**/*.test.ts'],
          maxWorkers: '100%',
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
