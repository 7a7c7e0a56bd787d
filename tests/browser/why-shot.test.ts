import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { packedRecord } from '../web/records.ts';
import {
  accessibilityFaults,
  centreOf,
  frames,
  type Lab,
  labOn,
  type Site,
  startSite,
} from './harness.ts';
import { watchGpu } from './probes.ts';

let site: Site;
let page: Page;
let lab: Lab;
beforeAll(async () => {
  site = await startSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const textOf = (selector) => expect.poll(() => page.locator(selector).first().innerText());
const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const rows = () => page.locator('.neighbors button');
// A row that is out of view is not laid out, and so has no innerText.
const tickOf = (row) => row.locator('span').first().textContent();
const numberOf = (text) => Number(text.replaceAll(',', ''));
const cloudPixels = () => page.locator('.cloud canvas').evaluate((canvas) => canvas.toDataURL());

/** Where a point of the floor is on screen in the top view, going by where the two bots are. */
async function onScreen({ x, y }) {
  const [a, b] = (await lab.state()).bots;
  const [from, to] = await Promise.all(['Violet', 'Teal'].map((name) => centreOf(button(name))));
  const scale = Math.hypot(to.x - from.x, to.y - from.y) / Math.hypot(b.x - a.x, b.y - a.y);
  return { x: from.x + (x - a.x) * scale, y: from.y - (y - a.y) * scale };
}

describe('in the playground', () => {
  beforeAll(async () => {
    page = await site.open('', { reducedMotion: 'reduce', prepare: watchGpu });
    lab = await labOn(page);
    await lab.element.evaluate((element) => element.setAttribute('preset', 'virtual-guns'));
    await button('Top').click();
  });
  beforeEach(async () => {
    await page.mouse.move(0, 0);
    await button('Reset').click();
    await lab.seek(1000);
    await textOf('.sentence').toMatch(/The 25 records most like this moment/);
  });

  test('pointing at a neighbour marks it in every view, and a click rewinds to it and back', async () => {
    await textOf('.density figcaption').toMatch(/Looked at \d+ of 9\d\d records/);
    await button('Neighbours').click();
    const dot = await centreOf(page.locator('.neighbours circle').last());
    await page.mouse.move(dot.x, dot.y);
    const tick = await tickOf(page.locator('.neighbors .pointed'));
    await textOf('.density figcaption').toContain(`Tick ${tick}:`);
    await page.locator('.arena').getByText(`Tick ${tick}`).waitFor();
    await page.mouse.click(dot.x, dot.y);
    await expect.poll(lab.tick).toBe(numberOf(tick));
    await button('Back to tick 1,000').click();
    await expect.poll(lab.tick).toBe(1000);
  });

  test('keys turn the cloud, and go to a neighbour', async () => {
    const before = await cloudPixels();
    await page.getByRole('img', { name: /records as a cloud/ }).press('ArrowLeft');
    await expect.poll(cloudPixels).not.toBe(before);
    await rows().first().press('ArrowDown');
    await page.locator('.cloud .pointed').waitFor();
    const tick = await tickOf(rows().nth(1));
    await page.keyboard.press('Enter');
    await expect.poll(lab.tick).toBe(numberOf(tick));
  });

  test('a clicked bullet is followed to its record, and so is a mark on the timeline', async () => {
    await button('Earlier shot').click();
    await textOf('.note').toMatch(/A bullet and its wave left on tick/);
    const note = await page.locator('.note').innerText();
    await lab.step(6);
    await button('Stop following').click();
    const bullet = await onScreen((await lab.state()).bullets.at(-1));
    await page.mouse.click(bullet.x, bullet.y);
    await textOf('.note').toBe(note);
    await button('Record').click();
    await textOf('.note').toMatch(/is now record \d.* The bullet (hit|missed)\./);
    await textOf('.ends .truth').toMatch(/Teal was at/);

    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const { width, height } = await timeline.boundingBox();
    await timeline.click({ position: { x: width / 4, y: height * 0.75 } });
    await textOf('.note').toMatch(/A bullet and its wave left on tick 3\d\d,/);
  });

  test('the chart gives each virtual gun’s hit rate, and the real gun’s is the battle’s', async () => {
    const [{ hits }] = (await lab.summary()).bots;
    const text = await page.locator('.rivals').innerText();
    const shots = Number(text.match(/Figures: the (\d+)/)[1]);
    const rates = [...text.matchAll(/([A-Z][\w ()-]+)\s+([\d.]+)%/g)].slice(-6);
    expect(rates.map((match) => match[1].trim())).toEqual([
      'Dynamic Clustering (its own)',
      'Head-on',
      'Linear',
      'Circular',
      'GuessFactor',
      'Tuned',
    ]);
    // A bullet may have hit a moment before its wave has passed and it is scored.
    expect(Math.abs((shots * Number(rates[0][2])) / 100 - hits)).toBeLessThan(1.5);
  });

  test('a new feature and a new weight change the vote while paused, and keep the records', async () => {
    const voters = () => page.locator('.neighbors .rows').textContent();
    const records = await page.locator('.cloud figcaption').innerText();
    const before = await voters();
    await page.getByLabel('Add a feature').selectOption('sinceReversal');
    await expect.poll(voters).not.toBe(before);
    await page.getByRole('slider', { name: 'Since a reversal' }).fill('0');
    await expect.poll(voters).toBe(before);
    await textOf('.cloud figcaption').toBe(records);
    expect(await lab.tick()).toBe(1000);
  });

  test('it uses one WebGL context, is announced, and passes axe-core in light and dark', async () => {
    expect(await page.evaluate(() => window.gpu.contexts.length)).toBe(1);
    await expect.poll(() => page.locator('.sentence').getAttribute('aria-live')).toBe('polite');
    await button('Breaks').click();
    await textOf('.ends .truth').toMatch(/was at/);
    const light = await cloudPixels();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(cloudPixels).not.toBe(light);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a recorded battle has the whole view, for the gun on trial', async () => {
    const file = { name: 'duel.xml.gz', buffer: packedRecord('spinbot-vs-walls'), mimeType: '' };
    await page.locator('input[type=file]').setInputFiles(file);
    await page.locator('.recorded-name').waitFor();
    await lab.seek(600);
    await page.getByRole('tab', { name: 'Why this shot?' }).click();
    await page.locator('progress.done').waitFor({ state: 'attached' });
    await textOf('.sentence').toMatch(/SpinBot\s+The 25 records .* this gun would aim/);
    await button('Earlier shot').click();
    await button('Record').click();
    await textOf('.note').toMatch(/The bullet would have (hit|missed)/);
    await page.getByRole('slider', { name: 'Neighbours' }).fill('9');
    await textOf('.sentence').toMatch(/The 9 records .* this gun would have aimed/);
    await expect.poll(() => page.locator('.neighbours circle').count()).toBe(9);
  });
});

test('on a phone, a figure keeps its height as its views load, fits, and takes taps', async () => {
  site.host(
    'figure.html',
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <script type="module" src="element.js"></script>
    <tank-lab preset="virtual-guns" tick="600" axes="speed guessFactor"
      controls="why-shot.details gun.features gun.features.speed"></tank-lab>`,
  );
  let release: (value?: unknown) => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  page = await site.open('figure.html', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    prepare: (opening) => opening.route(/views-/, (route) => held.then(() => route.continue())),
  });
  lab = await labOn(page);
  const { height } = await lab.element.boundingBox();
  release();
  await rows().first().waitFor();
  await frames(page);
  expect((await lab.element.boundingBox()).height).toBe(height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const titles = () => page.locator('.cloud .title').allTextContents();
  await expect.poll(titles).toEqual(['Speed', 'GuessFactor']);
  await lab.element.evaluate((element) => element.setAttribute('axes', 'speed'));
  await expect.poll(titles).toEqual(['Speed', 'Distance', 'Lateral velocity']);
  const tick = await tickOf(rows().first());
  await rows().first().scrollIntoViewIfNeeded();
  await textOf('.neighbors button').toMatch(new RegExp(`^${tick}\\s`));
  await rows().first().tap();
  await expect.poll(lab.tick).toBe(numberOf(tick));
});
