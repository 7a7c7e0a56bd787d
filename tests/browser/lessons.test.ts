import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { chapters, figuresOf, gallery } from '../web/docs/figures.ts';
import {
  accessibilityFaults,
  base,
  frames,
  labOn,
  type Site,
  startSite,
  type Visit,
} from './harness.ts';
import { coloursIn, gpuCounts, watchForLeaks, watchGpu } from './probes.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const rebuilt = mkdtempSync(join(tmpdir(), 'tanklab-docs-'));
const calm = { reducedMotion: 'reduce' } as const;
let site: Site;

// Unlike the playground, the docs must be built for the path that they are served under.
beforeAll(async () => {
  const args = ['build', 'docs', '--outDir', join(rebuilt, 'docs')];
  const env = { ...process.env, NODE_ENV: 'production', TANKLAB_BASE: base };
  await promisify(execFile)(join(root, 'node_modules/.bin/vitepress'), args, { cwd: root, env });
  site = await startSite(rebuilt, { webGl: false });
});

afterEach(() => expect(site.errors).toEqual([]));

afterAll(async () => {
  await site?.close();
  rmSync(rebuilt, { recursive: true });
});

/** Until Vue has taken the page over, its buttons do nothing and its links load a whole new page. */
async function open(path: string, visit?: Visit) {
  const page = await site.open(path, visit);
  await page.waitForFunction(() => document.querySelector('#app').__vue_app__);
  return page;
}

/** Figures open their battles in the background, one after another, to be ready to print. */
const allOpened = (page: Page) =>
  page.waitForFunction(() => [...document.querySelectorAll('tank-lab')].every((it) => it.state));

const figure = (scene: string) => `tank-lab[src="scenes/${scene}.json"]`;

async function show(page: Page, scene: string) {
  await page.locator(figure(scene)).scrollIntoViewIfNeeded();
  return labOn(page, figure(scene));
}

async function showExercise(page: Page, name: string) {
  const selector = `tank-lab[exercise="${name}"]`;
  const lab = await labOn(page, selector);
  await lab.element.locator('.verdict').scrollIntoViewIfNeeded();
  return lab;
}

test('under a sub-path, the playground leads to a lesson, and its figure leads back', async () => {
  const page = await site.open('', { ...calm, webGl: true });
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Walls' }).click();
  const { element } = await show(page, 'walls/probes');
  expect(await coloursIn(element.locator('.picture'))).toBeGreaterThan(50);
  const wayOut = await element.getByRole('link').getAttribute('href');
  expect(wayOut.split('#')[0]).toBe(site.url);

  await page.getByRole('navigation').getByRole('link', { name: 'Playground' }).first().click();
  await page.waitForURL(site.url);
});

test('every link of every page leads to a page, and to a heading that is there', async () => {
  const page = await open('docs/lessons/glossary.html');
  const pages = readdirSync(join(rebuilt, 'docs'), { recursive: true })
    .filter((file) => /(?<!404)\.html$/.test(file))
    .map((file) => `${site.url}docs/${file}`);
  expect(pages.length).toBeGreaterThan(10);
  const dead = await page.evaluate(async (urls) => {
    const cache = new Map();
    const load = async (url) => {
      const response = await fetch(url);
      return response.ok && new DOMParser().parseFromString(await response.text(), 'text/html');
    };
    const get = (url) => cache.get(url) ?? cache.set(url, load(url)).get(url);
    const found = new Set();
    for (const url of urls) {
      for (const link of (await get(url)).querySelectorAll('a[href], img[src]')) {
        const to = new URL(link.getAttribute('href') ?? link.getAttribute('src'), url);
        if (to.origin !== location.origin) continue;
        const target = await get(to.origin + to.pathname);
        const anchor = to.pathname.includes('/docs/') && decodeURIComponent(to.hash.slice(1));
        if (!target || (anchor && !target.getElementById(anchor))) found.add(`${url}: ${to}`);
      }
    }
    return [...found];
  }, pages);
  expect(dead).toEqual([]);
});

test('the sidebar holds every page, and every figure is served as it was written', async () => {
  const page = await open('docs/lessons/glossary.html');
  const pages = readdirSync(join(root, 'docs'), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${base}docs/${file.replace('index.md', '').replace('.md', '.html')}`);
  const links = page.locator('.VPSidebar a');
  const listed = await links.evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(listed.toSorted()).toEqual(pages.toSorted());

  for (const chapter of [...chapters, gallery]) {
    const served = await page.evaluate(async (url) => {
      const html = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
      return [...html.querySelectorAll('tank-lab:not([exercise])')].map(
        ({ attributes, textContent }) => ({
          ...Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
          fallback: textContent,
        }),
      );
    }, `${chapter}.html`);
    expect(served).toEqual(figuresOf(chapter));
  }
});

test('search finds a lesson by its words, and a setting by its name', async () => {
  const page = await open('docs/lessons/glossary.html', calm);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('reversalChance');
  await page
    .getByRole('link', { name: /^Settings/ })
    .and(page.locator('.result'))
    .first()
    .waitFor();
  await page.getByRole('searchbox').fill('which way to turn');
  await page.locator('.result', { hasText: 'Which way to turn' }).first().click();
  await page.waitForURL(/lessons\/walls\.html#which-way-to-turn/);
});

test('a reader steps through the smoothing loop, and a slider reruns a whole path', async () => {
  const page = await open('docs/lessons/walls.html', calm);
  const { element } = await show(page, 'walls/probes');
  await element.getByText('Probe 9 of 9: 25° is inside. Take it.').waitFor();
  await element.getByRole('slider', { name: 'Probe' }).fill('2');
  await element.getByText('Probe 2 of 9: 95° is outside. Turn again.').waitFor();

  const path = await show(page, 'walls/lookahead');
  const { ticks, bots } = await path.summary();
  expect(bots[0].wallHits).toBeGreaterThan(0);
  await path.element.getByRole('slider', { name: 'Lookahead' }).fill('140');
  await expect.poll(path.summary).toMatchObject({ ticks, bots: [{ wallHits: 0 }] });
  await expect.poll(() => path.element.locator('.gauges').innerText()).toMatch(/^Wall hits\s+0$/);
});

test('a mistake is one click from being seen, and the engine judges a challenge', async () => {
  const page = await open('docs/lessons/walls.html#common-mistakes', calm);
  await page.getByText('Leaving no room for error').click();
  await page.locator(figure('walls/thin-margin')).getByRole('button', { name: 'Violet' }).waitFor();

  const { element } = await showExercise(page, 'hug-the-walls');
  const verdict = element.locator('.verdict').getByRole('status');
  await element.getByRole('button', { name: 'Check' }).click();
  await verdict.getByText('Not yet.').waitFor();
  await element.getByRole('slider', { name: 'Margin' }).fill('25');
  await element.getByRole('slider', { name: 'Lookahead' }).fill('140');
  await element.getByRole('combobox', { name: 'Direction' }).selectOption('orbit');
  await verdict.getByText('Before your last change').waitFor();
  await element.getByRole('button', { name: 'Check' }).click();
  await verdict.getByText('You passed.').waitFor();
  await element.getByRole('slider', { name: 'Margin' }).fill('150');
  await verdict.getByText('Before your last change').waitFor();
});

test('in the dodge challenge the arrows drive after Start, and a run begun with Play is judged', async () => {
  const page = await open('docs/lessons/moving.html', calm);
  const lab = await showExercise(page, 'dodge-by-hand');
  const verdict = lab.element.locator('.verdict').getByRole('status');
  await lab.element.getByRole('button', { name: 'Start' }).click();
  await verdict.getByText('ticks to go').waitFor();
  // The page moves as the figures above load, so its place cannot tell whether the key scrolled it.
  await page.evaluate(() =>
    addEventListener('keydown', (key) => Object.assign(window, { key }), true),
  );
  await page.keyboard.down('ArrowUp');
  await expect.poll(async () => (await lab.state()).bots[0].speed).toBeGreaterThan(0);
  await page.keyboard.up('ArrowUp');
  expect(await page.evaluate(() => window.key.defaultPrevented)).toBe(true);

  await page.reload();
  const again = await showExercise(page, 'dodge-by-hand');
  await again.element.evaluate((it) => it.setAttribute('speed', 'max'));
  await again.element.getByRole('button', { name: 'Play', exact: true }).click();
  await verdict.getByText('Not yet.').waitFor();
});

test('a script’s sliders are a figure’s controls, and win the radar’s challenge', async () => {
  const page = await open('docs/lessons/seeing.html', calm);
  const { element, scene } = await showExercise(page, 'watch-them-all');
  await element.getByRole('slider', { name: 'Middle' }).fill('225');
  await element.getByRole('slider', { name: 'Arc' }).fill('90');
  expect((await scene()).bots[0].movement.source).toContain('let arc = slider(90,');
  await element.getByRole('button', { name: 'Check' }).click();
  await element.getByText('You passed.').waitFor();
});

test('the list of exercises shows what was passed, and leads to each in its chapter with no compiler', async () => {
  const fetched: string[] = [];
  const page = await open('docs/lessons/exercises.html', {
    ...calm,
    webGl: false,
    async prepare(page) {
      page.on('request', (request) => fetched.push(request.url()));
      await page.addInitScript(() => {
        localStorage['tanklab.exercise.drive-ahead'] = '{"version": 1, "passed": "yes"}';
      });
    },
  });
  await page.getByText(/^You have passed 1 of \d+/).waitFor();
  await page.getByRole('link', { name: 'Beat SittingDuck' }).click();
  await page.waitForURL(/first-robot.html#exercise-beat-sitting-duck$/);
  const exercise = await labOn(page, '#exercise-beat-sitting-duck');
  await exercise.element.getByRole('button', { name: 'Check' }).waitFor();
  const example = await labOn(page, '[exercise="example-scan"]');
  await example.step(60);
  expect((await example.summary()).bots[0].shots).toBeGreaterThan(0);
  expect(fetched.filter((url) => url.includes('compiler.bin'))).toEqual([]);
});

test('the gallery draws only what is near, on one context, and a figure’s tag works elsewhere', async () => {
  const page = await open('docs/gallery.html', { ...calm, webGl: true, prepare: watchGpu });
  await labOn(page);
  await expect.poll(() => page.locator('.picture canvas').count()).toBeLessThanOrEqual(2);

  for (const scene of ['melee/pushes', 'surfing/paths', 'gallery/random-aim']) {
    const selector = `tank-lab[src$="${scene}.json"]`;
    await page.locator(selector).scrollIntoViewIfNeeded();
    await labOn(page, selector);
  }
  expect(await gpuCounts(page)).toMatchObject({ contexts: 1, lost: 0 });

  const under = page.locator('tank-lab[src$="random-aim.json"] + .embed-tag');
  await under.getByText('Its tag').click();
  const tag = await under.locator('code').innerText();
  site.host('own/page.html', tag);
  const { element } = await labOn(await site.open('own/page.html', calm));
  await expect.poll(() => element.getByRole('slider', { name: 'Spread' }).inputValue()).toBe('30');
});

test('on a phone, every cell of the Settings page is on the screen', async () => {
  const page = await open('docs/settings.html', { viewport: { width: 320, height: 600 } });
  const cells = page.locator('table.wide td');
  const edges = await cells.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
  expect(edges.length).toBeGreaterThan(200);
  expect(Math.max(...edges)).toBeLessThanOrEqual(320);
});

test('a reader gathers the neighbours on the map, wins the challenge, and goes on to an experiment', async () => {
  const page = await open('docs/lessons/clustering.html', calm);
  const { element } = await show(page, 'clustering/normalising');
  const map = element.getByRole('img', { name: 'The records as a map.' });
  const tallness = async () => {
    const { width, height } = await map.locator('.neighbours').boundingBox();
    return height / width;
  };
  await expect.poll(tallness).toBeGreaterThan(3);
  await element.getByRole('switch', { name: 'Normalise' }).click();
  await expect.poll(tallness).toBeLessThan(1);

  const challenge = await showExercise(page, 'find-the-habit');
  await challenge.element.getByLabel('Add a feature').selectOption('sinceReversal');
  await challenge.element.getByRole('button', { name: 'Check' }).click();
  await challenge.element.getByText('You passed.').waitFor();

  await page.getByRole('link', { name: 'Run that experiment' }).click();
  await page.waitForURL(/where\/experiments\//);
  await page.getByText('This change can hardly matter').waitFor();
});

test.each([
  ['index', 'dark', 360],
  ['lessons/glossary', 'light', 360],
  ['lessons/credits', 'dark', 360],
  ['lessons/moving', 'light', 1280],
  ['lessons/walls', 'dark', 360],
  ['lessons/clustering', 'light', 1280],
  ['lessons/seeing', 'dark', 360],
  ['gallery', 'light', 360],
  ['settings', 'light', 360],
])(
  'axe-core finds nothing on %s, in %s at %i pixels, and nothing overflows',
  async (path, colorScheme, width) => {
    const page = await open(`docs/${path}.html`, {
      ...calm,
      colorScheme,
      viewport: { width, height: 600 },
    });
    await page.evaluate(async () => {
      await customElements.whenDefined('tank-lab');
      for (const fold of document.querySelectorAll('details')) fold.open = true;
      // The first figure, one with a reading on its floor, and one of each kind of chart.
      const charts = ['follow', 'density', 'cloud', 'virtual-guns'];
      const kinds = charts.map((chart) => `[controls*="why-shot.${chart}"]`);
      for (const kind of ['', '[overlays="escape"]', ...kinds]) {
        await document.querySelector(`tank-lab${kind}`)?.ready;
      }
    });
    await allOpened(page);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test('going from chapter to chapter loses no context, and frees every figure', async () => {
  const page = await open('docs/lessons/glossary.html', {
    ...calm,
    webGl: true,
    prepare: watchGpu,
  });
  const { watch, copiesLeft } = await watchForLeaks(page);
  const visit = async (name: string) => {
    await page.locator('.VPSidebar').getByRole('link', { name, exact: true }).first().click();
    await page.getByRole('heading', { level: 1, name }).waitFor();
  };
  const buffers = [];
  for (let lap = 0; lap < 4; lap++) {
    await visit('Walls');
    await labOn(page);
    // On the other laps, figures leave while they are still opening their battles.
    if (lap === 0) await allOpened(page);
    await watch(page.locator('tank-lab'));
    const figures = await page.evaluateHandle(() => [...document.querySelectorAll('tank-lab')]);
    await visit('Glossary');
    await frames(page);
    expect(await figures.evaluate((all) => all.filter((it) => it.state).length)).toBe(0);
    await figures.dispose();
    buffers.push((await gpuCounts(page)).buffersAlive);
  }
  expect(buffers).toEqual(Array(4).fill(buffers[0]));
  expect(await gpuCounts(page)).toMatchObject({ contexts: 1, lost: 0, modules: 1 });
  await expect.poll(copiesLeft).toBeLessThanOrEqual(2);
});
