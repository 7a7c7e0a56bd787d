// The flat picture in a page: as the arena where there is no WebGL, in files, and on paper.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findPreset } from '../../web/scene/presets.ts';
import {
  accessibilityFaults,
  centreOf,
  dragBy,
  fromMenu,
  type Lab,
  labOn,
  refuseWebGl,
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
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

const button = (name) => page.getByRole('button', { name, exact: true });

async function downloaded(act) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

describe('the playground with no WebGL', () => {
  const requests = [];

  beforeAll(async () => {
    page = await site.open('', {
      webGl: false,
      firstVisit: true,
      prepare: (opening) => opening.on('request', (request) => requests.push(request.url())),
    });
    lab = await labOn(page);
  });

  test('it plays, offers no 3D, and never fetches Three.js', async () => {
    await expect.poll(lab.tick).toBeGreaterThan(5);
    await lab.seek(60);
    const views = page.getByRole('group', { name: 'View' }).getByRole('button');
    await expect.poll(() => views.allInnerTexts()).toEqual(['Top', 'Follow']);
    expect(requests.filter((url) => /renderer-/.test(url))).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('it saves the view as a PNG and as SVG', async () => {
    const png = await downloaded(() => fromMenu(page, 'Save the view as a PNG'));
    const { width } = await page.locator('.arena').boundingBox();
    expect((await sharp(png.bytes).metadata()).width).toBe(2 * width);
    expect((await sharp(png.bytes).stats()).entropy).toBeGreaterThan(1);
    const svg = await downloaded(() => fromMenu(page, 'Save as SVG'));
    expect(svg.name).toMatch(/\.svg$/);
    expect(String(svg.bytes)).toMatch(/tick 60<.*>Violet<.*>Safe rectangle</);
  });

  test('a loop has a limit, can be cancelled, and leaves the reader’s moment alone', async () => {
    const before = await lab.summary();
    await fromMenu(page, 'Save a loop as a GIF');
    await page.getByLabel('Last tick').fill('661');
    await page.getByText('End it by tick 660.').waitFor();
    await page.getByLabel('Last tick').fill('660');
    await button('Save the GIF').click();
    await page.locator('progress[value]').waitFor();
    await button('Cancel').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await fromMenu(page, 'Save a loop as a GIF');
    await page.getByLabel('Last tick').fill('66');
    const { bytes } = await downloaded(() => button('Save the GIF').click());
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'gif', pages: 5, loop: 0 });
    const [first, last] = await Promise.all(
      [0, 4].map((at) => sharp(bytes, { page: at }).raw().toBuffer()),
    );
    expect(first.equals(last)).toBe(false);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect([await lab.summary(), await lab.playing()]).toEqual([before, false]);
  });

  test('a drag and a click on the floor land where the pointer is, and Follow keeps to the bot', async () => {
    const waypoints = [
      { x: 200, y: 200 },
      { x: 600, y: 400 },
    ];
    await lab.load({
      version: 1,
      bots: [{ name: 'Ada', start: { x: 100, y: 500 }, movement: { type: 'goto', waypoints } }],
    });
    const route = async () => (await lab.scene()).bots[0].movement.waypoints;
    const near = (x, y) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) });
    const [one, two] = [
      await centreOf(button('Destination 1')),
      await centreOf(button('Destination 2')),
    ];
    await dragBy(button('Destination 1'), (two.x - one.x) / 2, (two.y - one.y) / 2);
    await page.mouse.click(two.x, one.y);
    await expect.poll(route).toEqual([near(400, 300), waypoints[1], near(600, 200)]);

    await button('Follow').click();
    const middle = await centreOf(page.locator('.arena'));
    await expect
      .poll(async () => Math.abs((await centreOf(button('Ada'))).x - middle.x))
      .toBeLessThan(15);
  });

  test('the arrow keys drive a bot', async () => {
    const start = { x: 400, y: 100, heading: 0 };
    await lab.load({ version: 1, bots: [{ name: 'Bo', start, movement: { type: 'still' } }] });
    await lab.play();
    await button('Bo').focus();
    await page.keyboard.down('ArrowUp');
    await expect.poll(async () => (await lab.state()).bots[0].y).toBeGreaterThan(110);
    await page.keyboard.up('ArrowUp');
  });

  test('with its panels open, it prints on one sheet', async () => {
    page = await site.open('', { webGl: false, reducedMotion: 'reduce' });
    await (await labOn(page)).seek(100);
    expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});

describe('in an article', () => {
  function hostArticle(body) {
    site.host('blog/night.css', 'body { color: #eee } #gap { height: 4000px }', {
      'content-type': 'text/css',
    });
    const head =
      '<link rel="stylesheet" href="night.css"><script type="module" src="../element.js"></script>';
    // It allows no inline style and no image from data. The development core needs `eval`.
    const policy = "default-src 'self'; script-src 'self' 'unsafe-eval'";
    site.host('blog/', `<!doctype html>${head}${body}`, { 'content-security-policy': policy });
  }

  /** Runs in each frame. It notes what is there at the last moment before the browser prints. */
  function notePrinting() {
    addEventListener('load', () =>
      setTimeout(() =>
        addEventListener('beforeprint', () => {
          window.printed = [...document.querySelectorAll('tank-lab')].map((figure) => ({
            floor: figure.shadowRoot.querySelector('.on-paper rect + rect')?.getAttribute('fill'),
            notes: figure.shadowRoot
              .querySelector('.paper-notes')
              ?.textContent.trim()
              .replace(/\s+/g, ' '),
            tick: figure.state?.tick,
            whole: getComputedStyle(figure.closest('figure') ?? figure).breakInside,
          }));
        }),
      ),
    );
  }

  test('every figure prints flat and light, with its legend and caption, even if never scrolled to', async () => {
    site.host('blog/far.json', JSON.stringify(findPreset('minimum-risk').scene));
    hostArticle(`<div id="gap"></div><tank-lab overlays="safe" autoplay>A safe place</tank-lab>
      <figure><tank-lab src="far.json" overlays="terrain">It failed</tank-lab><figcaption>Risk</figcaption></figure>
      <iframe src="../embed.html?overlays=aim&theme=dark"></iframe>`);
    page = await site.open('blog/', {
      webGl: false,
      prepare: (it) => it.addInitScript(notePrinting),
    });
    const print = async () => {
      await page.pdf();
      return (
        await Promise.all(page.frames().map((frame) => frame.evaluate(() => window.printed)))
      ).flat();
    };
    await expect.poll(print, { interval: 500 }).toEqual(
      ['Safe rectangle A safe place', 'Danger', 'Aim'].map((notes, at) => ({
        // The first would play by itself, so it prints what it is about to show.
        tick: at === 0 ? 150 : 0,
        floor: '#fdfdfc',
        notes,
        whole: 'avoid',
      })),
    );
    await expect.poll(() => page.locator('.on-paper').count()).toBe(0);
    expect(
      await page
        .locator('tank-lab')
        .first()
        .evaluate((it) => it.state.tick),
    ).toBe(0);
    await expect.poll(() => page.locator('.root').first().getAttribute('data-theme')).toBe('dark');
  });

  test('a page that is switched to print while it loads gets its pictures once they are ready', async () => {
    hostArticle('<div id="gap"></div><tank-lab tick="20"></tank-lab>');
    page = await site.open('blog/', { prepare: (it) => it.emulateMedia({ media: 'print' }) });
    await page.locator('.on-paper > svg').waitFor();
  });

  test('when the context is lost and no other is given, the figure goes on as a flat one', async () => {
    hostArticle('<tank-lab controls="view" tick="20"></tank-lab>');
    page = await site.open('blog/', { viewport: { width: 360, height: 400 }, prepare: watchGpu });
    lab = await labOn(page);
    await button('3D').waitFor();
    await page.evaluate(refuseWebGl);
    await page.evaluate(() =>
      window.gpu.contexts[0].getExtension('WEBGL_lose_context').loseContext(),
    );
    await page.locator('.picture > svg').waitFor();
    await button('3D').waitFor({ state: 'detached' });
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    expect(await lab.tick()).toBe(20);
  });
});
