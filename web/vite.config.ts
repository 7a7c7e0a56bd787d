import type { Server } from 'node:http';
import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { oldestBrowsers } from './build/browsers.ts';
import { listElementFiles } from './build/element-files.ts';
import { javaInSite } from './build/java-in-site.ts';
import { gatherNotices } from './build/notices.mjs';
import { publishSchema, publishTypes } from './build/publish.ts';
import { smallThree } from './build/small-three.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** While developing, the lessons and the manual are served beside the playground too. */
const docsBeside: Plugin = {
  name: 'docs-beside',
  async configureServer({ middlewares, httpServer }) {
    const { createServer } = await import('vitepress');
    const options = { base: '/docs/', middlewareMode: true, hmr: { server: httpServer as Server } };
    const docs = await createServer(path('../docs'), options);
    httpServer?.on('close', docs.close);
    middlewares.use((request, response, next) => {
      if (request.url === '/element.js') request.url = '/element.ts';
      if (request.url?.startsWith('/docs/')) docs.middlewares(request, response, next);
      else next();
    });
  },
};

const site: UserConfig = {
  plugins: [publishSchema, listElementFiles, docsBeside],
  root: path('playground'),
  build: {
    outDir: path('../dist/site'),
    emptyOutDir: true,
    target: oldestBrowsers,
    // Three.js is one large chunk, which loads after the rest.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: path('playground/index.html'),
        experiments: path('playground/experiments/index.html'),
        tournament: path('playground/tournament/index.html'),
        exercise: path('playground/exercise/index.html'),
        embed: path('playground/embed.html'),
        element: path('playground/element.ts'),
      },
      output: {
        // Other people's pages name this one, so it has no hash.
        entryFileNames: ({ name }) =>
          name === 'element' ? '[name].js' : 'assets/[name]-[hash].js',
      },
    },
  },
  server: { fs: { allow: [path('..')] } },
};

/**
 * Lit's build for Node is its browser build with a guard, and so can be imported on a server.
 * Other packages' builds for Node do not run in a page.
 */
const litForAll: Plugin = {
  name: 'lit-for-all',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(lit-html|@lit\/reactive-element)(\/|$)/ },
    handler: (id) => fileURLToPath(import.meta.resolve(id)),
  },
};

const lib: UserConfig = {
  plugins: [publishTypes, litForAll],
  resolve: { alias: { '@lit-labs/ssr-dom-shim': path('element/without-dom.ts') } },
  build: {
    outDir: path('../dist/lib'),
    target: oldestBrowsers,
    lib: { entry: { index: path('index.ts'), element: path('element/index.ts') }, formats: ['es'] },
  },
};

// Everything is bundled, so the installed package has no dependencies.
const cli: UserConfig = {
  resolve: { conditions: ['node'], mainFields: ['module', 'main'] },
  build: {
    outDir: path('../dist/cli'),
    lib: {
      entry: { tanklab: path('cli/tanklab.ts'), worker: path('cli/worker.ts') },
      formats: ['es'],
    },
    minify: false,
    rolldownOptions: { platform: 'node', external: isBuiltin },
  },
};

/** Emscripten's glue names the module too, and a library build would inline a copy there. */
const keepWasmApart: Plugin = {
  name: 'keep-wasm-apart',
  enforce: 'pre',
  transform: {
    filter: { id: /build\/wasm\/tanklab\.js$|emscripten-module\.browser\.mjs$/ },
    handler: (code) => code.replace(/(new URL\("[\w-]+\.wasm)"/, '$1?no-inline"'),
  },
};

/** QuickJS's glue for browsers runs in Node too, and its glue for Node runs nowhere else. */
const quickJsForAll: Plugin = {
  name: 'quickjs-for-all',
  enforce: 'pre',
  resolveId: {
    filter: { id: /quickjs-wasmfile-release-sync\/emscripten-module$/ },
    handler: (id) => path(`../node_modules/${id.replace(/[\w-]+$/, 'dist/$&.browser.mjs')}`),
  },
};

export default defineConfig(({ mode }) => {
  const plugins = (): Plugin[] => [keepWasmApart, quickJsForAll, javaInSite(mode), gatherNotices()];
  const common: UserConfig = {
    base: './',
    cacheDir: path('../build/vite'),
    logLevel: mode === 'development' ? 'info' : 'warn',
    plugins: [...plugins(), smallThree],
    worker: { format: 'es', plugins },
  };
  return mergeConfig(common, { lib, cli }[mode] ?? site);
});
