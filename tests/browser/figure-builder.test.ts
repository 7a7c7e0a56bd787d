// Annotations, the figure builder and its outputs, and a page's own words.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { gauges } from '../../web/panels/stats/gauges.ts';
import {
  accessibilityFaults,
  dragBy,
  frames,
  labOn,
  type Site,
  serveSite,
  startSite,
} from './harness.ts';

const calm = {
  reducedMotion: 'reduce',
  webGl: false,
  viewport: { width: 1240, height: 800 },
} as const;
const duel = {
  version: 1,
  bots: [
    {
      name: 'Violet',
      start: { x: 150, y: 150 },
      movement: { type: 'surf' },
      gun: { type: 'clustering' },
    },
    { name: 'Teal', movement: { waypoints: [{ x: 700, y: 100 }] }, gun: { type: 'linear' } },
  ],
};
let site: Site;
let page: Page;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

const button = (name, within: Page | Locator = page) =>
  within.getByRole('button', { name, exact: true });

async function openScene(scene) {
  page = await site.open('', calm);
  const lab = await labOn(page);
  await lab.load(scene);
  return lab;
}

async function openBuilder() {
  await button('Share').click();
  await button('Make a figure').click();
  return labOn(page, '.figure-builder tank-lab');
}

async function downloaded(name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Unpacks the builder's folder, and serves it from another origin, under a path. */
async function hostFolder() {
  await button('Folder').click();
  const root = mkdtempSync(join(tmpdir(), 'tanklab-figure-'));
  const files = Object.entries(unzipSync((await downloaded('Download the folder')).bytes));
  for (const [path, bytes] of files.filter(([path]) => !path.endsWith('/'))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  const { url, server } = await serveSite(root);
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });
  return `${url}my-scene/`;
}

/** All that a reader gets of a figure. */
const lookOf = (figure: Locator) =>
  figure.evaluate(async (lab) => {
    await lab.ready;
    const textsOf = (selector) =>
      [...lab.shadowRoot.querySelectorAll(selector)].map(
        (it) => it.ariaLabel ?? it.textContent.trim(),
      );
    return {
      scene: lab.scene,
      state: lab.state,
      annotations: textsOf('.caption.annotation'),
      legend: textsOf('.legend li'),
      controls: textsOf('.buttons button, .picked label, .gauges dt'),
    };
  });

test('annotations are placed, dragged, edited and deleted, by pointer and by keys', async () => {
  const lab = await openScene(duel);
  await lab.seek(60);
  const { hash } = await lab.summary();
  const annotations = async () => (await lab.scene()).annotations;
  const focused = (name) => page.locator(`[aria-label="${name}"]:focus`).waitFor();

  await button('Annotate').click();
  await button('Add text').click();
  await focused('Its text');
  await page.keyboard.type('<b>M');
  await page.locator('.caption.annotation', { hasText: '<b>M' }).waitFor();
  await button('Text 1: <b>M').waitFor();
  await page.keyboard.press('Enter');
  await focused('Text 1: <b>M');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(annotations).toEqual([{ type: 'text', at: { x: 390, y: 420 }, text: '<b>M' }]);
  await dragBy(button('Text 1: <b>M'), 60, 0);
  await expect.poll(async () => (await annotations())[0].at.x).toBeGreaterThan(430);
  await button('Undo').click();
  await expect.poll(async () => (await annotations())[0].at.x).toBe(390);

  // A new text is ready to be typed over, even straight after typing another.
  await page.getByLabel('Its text').focus();
  await button('Add text').click();
  await page.waitForFunction(() => {
    const box = document.querySelector('tank-lab').shadowRoot.activeElement;
    return box?.value === 'Text' && box.selectionStart === 0;
  });
  await button('Delete the annotation').click();
  await expect.poll(annotations).toHaveLength(1);

  await button('Add measure').click();
  await page.getByRole('combobox', { name: 'End' }).selectOption('Follows Teal');
  await expect.poll(async () => (await annotations())[1].to.bot).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Text 1: <b>M').press('Delete');
  await expect.poll(annotations).toMatchObject([{ type: 'measure' }]);
  expect(await lab.summary()).toMatchObject({ ticks: 60, hash });

  await page.reload();
  expect((await (await labOn(page)).scene()).annotations).toMatchObject([{ type: 'measure' }]);
});

test('the tag, the iframe and the folder each give what the preview shows', async () => {
  const lab = await openScene(duel);
  const preview = await openBuilder();
  const choices = page.getByRole('region', { name: 'Choices' });
  const unfold = (title) => choices.locator('summary', { hasText: title }).click();
  await choices.getByLabel('Step', { exact: true }).check();
  await choices.getByLabel('Add a slider or a setting').selectOption('1:walls.margin');
  await choices.getByRole('spinbutton', { name: 'Opens at tick' }).fill('80');
  await page.keyboard.press('Enter');
  await expect.poll(preview.tick).toBe(80);
  await preview.element.getByRole('slider', { name: 'Margin' }).fill('90');
  await button('Add measure').click();
  await unfold('Overlays');
  await choices.getByLabel('Turning circle').check();
  await unfold('Caption and name');
  await choices.getByLabel('Caption').fill('Der <b>Rand</b>');
  await unfold('Words');
  await choices.getByRole('textbox', { name: 'Turning circle' }).fill('Wendekreis');
  await expect
    .poll(() => lookOf(preview.element))
    .toMatchObject({
      state: { tick: 80 },
      annotations: ['120'],
      legend: expect.arrayContaining(['Wendekreis']),
    });
  const expected = await lookOf(preview.element);
  expect([expected.state.tick, expected.scene.bots[0].walls.margin]).toEqual([80, 90]);
  expect(await accessibilityFaults(page)).toEqual([]);

  const codeOf = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  const scene = await downloaded('Download the scene');
  const tag = await codeOf('Tag');
  expect(tag.match(/<tank-lab.*<\/tank-lab>/)[0].length).toBeLessThan(300);
  await button('Iframe').click();
  await page.getByRole('textbox', { name: 'Iframe' }).waitFor();
  site.host('blog/frame.html', `<!doctype html><meta charset="utf-8">${await codeOf('Iframe')}`);
  site.host('blog/tag.html', `<!doctype html><meta charset="utf-8">${tag}`);
  site.host(`blog/${scene.name}`, String(scene.bytes), { 'content-type': 'application/json' });
  const folder = await hostFolder();
  await button('Close').click();
  await expect.poll(lab.scene).toEqual(expected.scene);

  for (const path of ['blog/tag.html', 'blog/frame.html', folder]) {
    page = await site.open(path, calm);
    const holder = path.includes('frame') ? page.frameLocator('iframe') : page;
    await expect.poll(() => lookOf(holder.locator('tank-lab'))).toEqual(expected);
    await expect
      .poll(() => page.locator('body > figure > figcaption').textContent())
      .toBe('Der <b>Rand</b>');
  }
});

test('a picture and a loop start on the opening tick, and a bot that is added meanwhile stays', async () => {
  const lab = await openScene(duel);
  await lab.seek(40);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const preview = await openBuilder();
  await expect.poll(preview.tick).toBeGreaterThan(40);
  await button('Picture').click();
  await expect
    .poll(async () => [await preview.tick(), await preview.playing()])
    .toEqual([40, false]);
  expect(String((await downloaded('Save as SVG')).bytes)).toContain('tick 40<');
  await button('Save a loop').click();
  await expect.poll(() => page.getByLabel('First tick').inputValue()).toBe('40');
  await page.getByLabel('Last tick').fill('42');
  expect(String((await downloaded('Save the GIF')).bytes)).toMatch(/^GIF89a/);
  await page.getByRole('dialog', { name: 'Save a loop' }).waitFor({ state: 'detached' });

  const buffer = Buffer.from('{"version": 1, "bot": {"name": "Late"}}');
  const names = async () => (await lab.scene()).bots.map(({ name }) => name);
  await page
    .locator('body > input[type=file]')
    .setInputFiles({ name: 'Late.bot.json', mimeType: 'application/json', buffer });
  await expect.poll(names).toContain('Late');
  await button('Close').click();
  await page.locator('.figure-builder').waitFor({ state: 'detached' });
  expect(await names()).toEqual(['Violet', 'Teal', 'Late']);
});

test('a folder runs a script and a Java robot with nothing from outside it', async () => {
  const source = 'function tick(bot) { bot.drawText("Hello", bot); }';
  const scripted = { movement: { type: 'script', source } };
  const java = 'public class Mine extends robocode.Robot { public void run() { ahead(50); } }';
  const robot = { main: 'Mine', files: { 'Mine.java': java } };
  const start = { x: 400, y: 100, heading: 0 };
  await openScene({
    version: 1,
    bots: [
      { ...scripted, start: { x: 99, y: 400 } },
      { robot, start },
    ],
  });
  await openBuilder();
  const folder = await hostFolder();

  const asked = [];
  const prepare = (it) => it.context().on('request', (request) => asked.push(request.url()));
  page = await site.open(folder, { ...calm, prepare });
  const lab = await labOn(page);
  await lab.seek(40);
  expect((await lab.state()).bots[1].y).toBe(150);
  await page.locator('.caption.annotation', { hasText: 'Hello' }).waitFor();
  expect(asked.filter((url) => !url.startsWith(folder) && !/^blob:|favicon/.test(url))).toEqual([]);
});

test('with its list of words replaced, a figure with every control has no English left', async () => {
  const controls = [
    'play step reset speed timeline view legend overlays stats probe code robot',
    'stats.score stats.energy-chart why-heading.details why-shot.details why-dodge.details',
    'rules walls.margin walls.guard movement.type gun.features 2:movement.waypoints',
    ...Object.keys(gauges),
  ].join(' ');
  site.host('duel.json', JSON.stringify(duel), { 'content-type': 'application/json' });
  async function show(words) {
    site.host(
      'words.html',
      `<!doctype html><meta charset="utf-8"><script type="module" src="element.js"></script>
      <script type="application/json" data-tanklab-words>${JSON.stringify(words)}</script>
      <tank-lab src="duel.json" controls="${controls}" overlays="all" tick="200"></tank-lab>`,
    );
    page = await site.open('words.html', calm);
    const lab = await labOn(page);
    for (const part of ['.cloud', '.danger-view *', '.take-home pre', '.totals table']) {
      await page.locator(part).first().waitFor();
    }
    await page.waitForLoadState('networkidle');
    await frames(page, 3);
    return lab;
  }
  const listed = await (await show({})).element.evaluate((lab) => lab.listWords());
  expect(listed).toMatchObject({
    Pause: 'Pause',
    Margin: 'Margin',
    'Safe rectangle': 'Safe rectangle',
  });

  const foreign = Object.keys(listed).map((word) => [word, word.replace(/[a-z]/gi, 'ж')]);
  const { element, seek } = await show(Object.fromEntries(foreign));
  /** Whatever is seen, heard or shown in a tooltip, but for code and the bots' own names. */
  const english = (selector) =>
    element.evaluate((lab, within) => {
      const spoken = /^(title|alt|placeholder|label|aria-(label|description|valuetext))$/;
      return [...lab.shadowRoot.querySelectorAll(`:is(${within}) *:not(pre, pre *, code)`)]
        .flatMap((it) => [...it.childNodes, ...it.attributes])
        .filter((it) => it.nodeType === Node.TEXT_NODE || spoken.test(it.name))
        .map((it) => it.nodeValue)
        .filter((text) => /[a-z]/i.test(text.replace(/Violet|Teal/g, '')));
    }, selector);
  await expect.poll(() => english('.root')).toEqual([]);

  // The explanations have other sentences on other ticks. All the rest was listed beforehand.
  const fixed = '.arena-pane, .transport, .legend, .gauges, .rewind-note, .picked';
  await element.evaluate((lab) => lab.play());
  await expect.poll(() => element.evaluate((lab) => lab.state.tick)).toBeGreaterThan(205);
  expect(await english('.transport, .gauges')).toEqual([]);
  await seek(100);
  await element.locator('.rewind-note').waitFor();
  expect(await english(fixed)).toEqual([]);
  await element.locator('.picked [type=range]').first().fill('90');
  await element.locator('.restore').waitFor();
  await frames(page);
  expect(await english(fixed)).toEqual([]);
});
