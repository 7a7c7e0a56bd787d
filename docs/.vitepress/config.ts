import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitepress';
import { oldestBrowsers } from '../../web/build/browsers.ts';
import { gatherNotices } from '../../web/build/notices.mjs';
import { exerciseAnchors, hasExercise } from './exercise-pages.ts';
import { sidebar } from './sidebar.ts';
import { sourceLinks } from './source-links.ts';
import { wideTables } from './wide-tables.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Where the playground is served. The docs are in `docs/` under it. */
const site = `/${process.env.TANKLAB_BASE ?? ''}/`.replace(/\/+/g, '/');

/** A page of the site that is outside VitePress, and so is loaded afresh. */
const beside = (page: string) => ({ link: `/../${page}`, target: '_self' }) as const;

export default defineConfig({
  title: 'Tanklab',
  description: 'Learn how Robocode bots move and aim, from figures that you can touch.',
  lang: 'en-GB',
  base: `${site}docs/`,
  outDir: path('../../dist/site/docs'),
  cacheDir: path('../../build/vitepress'),
  // A test follows every link of the built site, anchors included.
  ignoreDeadLinks: true,
  head: [
    ['link', { rel: 'icon', href: `${site}icon.svg` }],
    ['script', { type: 'module', src: `${site}element.js` }],
  ],
  markdown: {
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
    config: (markdown) => markdown.use(sourceLinks).use(wideTables).use(exerciseAnchors),
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'tank-lab' } } },
  vite: {
    logLevel: 'warn',
    plugins: [gatherNotices()],
    build: { cssMinify: 'lightningcss', cssTarget: oldestBrowsers },
  },
  themeConfig: {
    logo: { src: '/../icon.svg', alt: '' },
    nav: [
      { text: 'Playground', ...beside('') },
      { text: 'Write a bot', ...beside('?write') },
      { text: 'Lessons', link: '/', activeMatch: '^/(lessons/|$)' },
      {
        text: 'Experiments',
        items: [
          { text: 'Run a tournament', ...beside('tournament/') },
          { text: 'Open the experiments', ...beside('experiments/') },
        ],
      },
      { text: 'Manual', link: '/playground', activeMatch: '^/(?!lessons/|$)' },
    ],
    sidebar: sidebar(path('..')),
    search: { provider: 'local' },
  },
  transformPageData({ relativePath, frontmatter }) {
    // Its outline lists every technique.
    if (relativePath === 'gallery.md') frontmatter.outline = 'deep';
    if (relativePath.startsWith('lessons/') && hasExercise(path(`../${relativePath}`)))
      Object.assign(frontmatter, { aside: false, pageClass: 'with-exercises' });
  },
  buildEnd({ srcDir, outDir }) {
    cpSync(join(srcDir, 'lessons/scenes'), join(outDir, 'lessons/scenes'), { recursive: true });
  },
});
