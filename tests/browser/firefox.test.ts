// Puppeteer drives Firefox as people install it, where Playwright needs a build of its own.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, type ElementHandle, launch, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findOnPath } from '../../web/build/shell.mjs';
import { runBattle } from '../../web/engine/battle.ts';
import { encodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { playthroughOf } from '../../web/scene/playthrough.ts';
import { findPreset } from '../../web/scene/presets.ts';
import { examples } from '../../web/scripting/examples.ts';
import { sceneWith, script } from '../web/scripting/battles.ts';
import { frames, patience, serveSite } from './harness.ts';
import { countColours } from './probes.ts';

const executablePath = findOnPath('firefox-esr') ?? findOnPath('firefox');
// Headless, Firefox has no WebGL, so it gets a screen of its own.
const canRun = executablePath && findOnPath('Xvfb');
if (!canRun) console.warn('Skipping the Firefox tests: they need firefox-esr and Xvfb on PATH.');

describe.skipIf(!canRun)('in Firefox', () => {
  const errors = [];
  let site: Awaited<ReturnType<typeof serveSite>>;
  let screen: ChildProcess;
  let browser: Browser;
  let page: Page;
  let lab: ElementHandle;

  const place = () => lab.evaluate(({ scene }) => scene.bots[0].movement.waypoints[2]);

  /** A handle moves in the frame after its destination does. */
  async function handleCentre() {
    await frames(page);
    return (await page.$('tank-lab >>> [aria-label="Destination 3"]')).clickablePoint();
  }

  beforeAll(async () => {
    site = await serveSite();
    screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data');
    browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      timeout: patience,
      env: { ...process.env, DISPLAY: `:${Number(display)}` },
      extraPrefsFirefox: { 'webgl.force-enabled': true },
    });
    page = await browser.newPage();
    page.setDefaultTimeout(patience);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1000, height: 620 });
    await page.goto(site.url);
    lab = await page.waitForSelector('tank-lab');
    // Without `visible` it waits for a change to the document, and sees none inside a shadow root.
    await page.waitForSelector('tank-lab >>> .picture canvas', { visible: true });
    await page.waitForFunction((element) => element.state?.tick > 5, {}, lab);
    await lab.evaluate((element) => element.pause());
  });

  afterAll(async () => {
    await browser?.close();
    screen?.kill();
    site?.server.close();
  });

  test('the arena is drawn', async () => {
    const png = await (await page.$('tank-lab >>> .picture')).screenshot();
    expect(await page.evaluate(countColours, [...png])).toBeGreaterThan(1000);
  });

  test('a destination can be dragged', async () => {
    const before = await place();
    const { x, y } = await handleCentre();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 60, { steps: 4 });
    await page.mouse.up();
    expect((await place()).x).toBeGreaterThan(before.x + 50);
  });

  test('a finger drags one too', async () => {
    const before = await place();
    const { x, y } = await handleCentre();
    const finger = await page.touchscreen.touchStart(x, y);
    await finger.move(x + 40, y + 10);
    await finger.move(x + 100, y + 30);
    await finger.end();
    expect((await place()).x).toBeGreaterThan(before.x + 50);
  });

  test('the view is saved as a PNG of twice its size', async () => {
    const png = await page.evaluate(async () => {
      const address = new Promise((resolve) => {
        // In place of the download, which this driver cannot follow.
        HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
      });
      const items = [...document.querySelectorAll('#tools button')];
      items.find((it) => it.textContent === 'Save the view as a PNG').click();
      return [...new Uint8Array(await (await fetch(await address)).arrayBuffer())];
    });
    const { width } = await (await page.$('tank-lab >>> .arena')).boundingBox();
    expect(Buffer.from(png).readUInt32BE(16)).toBe(2 * Math.round(width));
    expect(await page.evaluate(countColours, png)).toBeGreaterThan(1000);
  });

  test('a scene gives the same hash as in Node', async () => {
    const { scene } = findPreset('duel');
    const hash = await lab.evaluate(async (element, value) => {
      element.scene = value;
      await element.ready;
      await element.seek(3000);
      return element.summary.hash;
    }, scene);
    expect(hash).toBe((await runBattle(parseScene(scene), { ticks: 3000 })).hash);
  });

  test.each([
    ['a link', findPreset('duel').scene],
    ['a scripted link', sceneWith({ movement: script(examples.smoothing.source) })],
  ])('%s opens on its tick, with the hash that Node gives', async (_, written) => {
    const scene = parseScene(written);
    await page.goto('about:blank');
    await page.goto(`${site.url}#${await encodeLink(playthroughOf(scene, 400))}`);
    const opened = await page.waitForSelector('tank-lab');
    await page.waitForFunction((element) => element.state?.tick === 400, {}, opened);
    expect(await opened.evaluate(({ summary }) => summary.hash)).toBe(
      (await runBattle(scene, { ticks: 400 })).hash,
    );
  });

  test('an experiment runs in workers', async () => {
    await page.goto(`${site.url}experiments/#luck`);
    await page.waitForSelector('::-p-text(battles in)');
    expect(errors).toEqual([]);
  });
});
