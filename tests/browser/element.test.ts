import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { decodeLink } from '../../web/scene/link.ts';
import {
  accessibilityFaults,
  centreOf,
  frames,
  type Lab,
  labOn,
  type Site,
  startSite,
  type Visit,
} from './harness.ts';
import { coloursIn, gpuCounts, watchGpu } from './probes.ts';

let site: Site;
let page: Page;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

async function openArticle(body, { headers = {}, ...visit }: Visit & { headers?: object } = {}) {
  const head = `<title>Article</title><link rel="stylesheet" href="host.css">
    <script type="module" src="../element.js"></script>
    <script type="module" src="../element.js?again"></script>`;
  const css = `main { width: 420px } #gap { height: 3000px } .night { background: #111; color: #eee }
    main button { display: none } main { text-transform: uppercase }`;
  site.host('blog/host.css', css, { 'content-type': 'text/css' });
  const html = `<!doctype html><html lang="en">${head}<main><h1>Article</h1>${body}</main>`;
  site.host('blog/', html, headers);
  page = await site.open('blog/', { viewport: { width: 480, height: 900 }, ...visit });
}

describe('in an article', () => {
  let top: Lab;
  let release = (_?: unknown) => {};
  let heightBeforeLoading = 0;

  beforeAll(async () => {
    const scene = { version: 1, bots: [{ name: 'Far', movement: { type: 'random' } }] };
    site.host('blog/scene.json', JSON.stringify(scene), { 'content-type': 'application/json' });
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await openArticle(
      `<tank-lab id="top" preset="welcome" tick="50"
         controls="play walls.margin Teal:gun.k why-heading"></tank-lab>
       <div id="gap"></div><tank-lab id="far" src="scene.json" autoplay></tank-lab>`,
      {
        headers: {
          'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
        },
        hasTouch: true,
        async prepare(opening) {
          await watchGpu(opening);
          await opening.route(/\.wasm/, (route) => held.then(() => route.continue()));
        },
      },
    );
    await page.locator('#top .placeholder').waitFor();
    heightBeforeLoading = (await page.locator('#top').boundingBox()).height;
    release();
    top = await labOn(page, '#top');
  });

  const scrolled = () => page.evaluate(() => scrollY);
  const scrollHome = async () => {
    // A smooth scroll or a fling must end first.
    await expect
      .poll(async () => (await scrolled()) === (await frames(page, 5).then(scrolled)))
      .toBe(true);
    await page.evaluate(() => scrollTo(0, 0));
  };

  test('it draws under a strict policy, at the tick asked for, with no layout shift', async () => {
    expect(await top.tick()).toBe(50);
    expect(await coloursIn(page.locator('#top canvas'))).toBeGreaterThan(300);
    expect((await top.element.boundingBox()).height).toBe(heightBeforeLoading);
  });

  test('it shows just the controls picked, and each sets the bot that it names', async () => {
    await expect.poll(() => top.element.locator('.setting label').allInnerTexts()).toHaveLength(2);
    await expect.poll(() => top.element.getByRole('button', { name: 'Reset' }).count()).toBe(0);
    await top.element.evaluate((it) => {
      it.addEventListener('scenechange', ({ detail }) => Object.assign(window, { detail }));
    });
    await top.element.getByRole('slider', { name: /^Teal/ }).fill('7');
    const { bots } = await page.evaluate(() => window.detail);
    expect(bots.map(({ gun }) => gun.k === 7)).toEqual([false, true]);
  });

  test('"Open in playground" links to the present moment', async () => {
    const link = top.element.getByRole('link', { name: 'Open in playground' });
    const target = async () => new URL(await link.getAttribute('href'));
    await expect.poll(async () => (await decodeLink((await target()).hash)).inputs).toHaveLength(1);
    expect((await target()).href.startsWith(`${site.url}#`)).toBe(true);
  });

  test('it follows the host into its dark theme, but takes none of its other styles', async () => {
    const look = () =>
      page.locator('#top .sentence').evaluate((it) => {
        const { colorScheme, textTransform } = getComputedStyle(it);
        return [colorScheme, textTransform];
      });
    expect(await look()).toEqual(['light', 'none']);
    await page.evaluate(() => document.body.classList.add('night'));
    await expect.poll(look).toEqual(['dark', 'none']);
  });

  test('the wheel and a swipe over it scroll the page', async () => {
    const { x, y } = await centreOf(page.locator('#top .arena'));
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 80);
    await expect.poll(scrolled).toBeGreaterThan(0);
    await scrollHome();
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const by of [20, 40, 60]) await touch('touchMove', { x, y: y - by });
    await touch('touchEnd');
    await expect.poll(scrolled).toBeGreaterThan(0);
    expect((await top.scene()).bots[0].movement.waypoints).toHaveLength(4);
    await scrollHome();
  });

  test('Space and arrows with the focus outside it are left to the page', async () => {
    await page.getByRole('heading').click();
    for (const key of ['ArrowRight', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await expect.poll(scrolled).toBeGreaterThan(0);
    expect([await top.tick(), await top.playing()]).toEqual([50, false]);
    await scrollHome();
  });

  test('a far figure is drawn when near, on the same context and module, and rests off screen', async () => {
    const far = page.locator('#far');
    const tick = () => far.evaluate((it) => it.state?.tick ?? -1);
    await expect.poll(tick).toBe(0);
    await expect.poll(() => far.locator('canvas').count()).toBe(0);
    await far.scrollIntoViewIfNeeded();
    await expect.poll(tick).toBeGreaterThan(3);
    expect(await gpuCounts(page)).toMatchObject({ contexts: 1, modules: 1 });
    await page.evaluate(() => scrollTo(0, 0));
    const rests = async () => (await tick()) === (await frames(page, 10).then(tick));
    await expect.poll(rests).toBe(true);
    expect(await far.evaluate((it) => it.playing)).toBe(true);
    expect(await coloursIn(page.locator('#top canvas'))).toBeGreaterThan(300);
  });

  test('twenty figures that come and go leave no buffer behind, and lose no context', async () => {
    const before = await gpuCounts(page);
    await page.evaluate(async () => {
      for (let visit = 0; visit < 20; visit++) {
        const figure = document.createElement('tank-lab');
        document.querySelector('main').prepend(figure);
        await figure.ready;
        figure.remove();
      }
    });
    const after = await gpuCounts(page);
    expect(after.buffersMade).toBeGreaterThan(before.buffersMade + 100);
    expect(after).toMatchObject({ contexts: 1, lost: 0, buffersAlive: before.buffersAlive });
  });

  test.each([true, false])(
    'it draws again after a lost context (restored: %s)',
    async (restore) => {
      await page.evaluate(async (restoring) => {
        const [context] = window.gpu.contexts;
        const extension = context.getExtension('WEBGL_lose_context');
        const lost = new Promise((go) => context.canvas.addEventListener('webglcontextlost', go));
        extension.loseContext();
        await lost;
        if (restoring) setTimeout(() => extension.restoreContext());
      }, restore);
      await expect
        .poll(async () => (await gpuCounts(page)).contexts - (await gpuCounts(page)).lost)
        .toBe(1);
      await frames(page);
      await expect.poll(() => top.element.getByRole('alert').count()).toBe(0);
      await expect.poll(() => coloursIn(page.locator('#top canvas'))).toBeGreaterThan(300);
    },
  );
});

describe('when something is missing', () => {
  const figure = '<tank-lab autoplay><p>A still picture</p></tank-lab>';

  async function expectFallback(message) {
    await expect.poll(() => page.getByRole('alert').textContent()).toMatch(message);
    await expect.poll(() => page.getByText('A still picture').isVisible()).toBe(true);
  }

  test('a failed download is reported in place, and `ready` rejects', async () => {
    await openArticle(figure, { prepare: (it) => it.route(/\.wasm/, (route) => route.abort()) });
    await expectFallback(/part of Tanklab could not be downloaded/);
    await expect(labOn(page)).rejects.toThrow(/part of Tanklab could not be downloaded/);
  });

  test('a scene file that is not there is named, and a preset then takes its place', async () => {
    await openArticle(
      figure.replace(
        'autoplay',
        'autoplay src="gone.json" controls="play timeline legend stats walls.guard"',
      ),
      {
        reducedMotion: 'reduce',
        webGl: false,
      },
    );
    await expectFallback(/gone\.json could not be downloaded: the server answered 404/);
    await page.locator('tank-lab').evaluate((it) => it.removeAttribute('src'));
    const lab = await labOn(page);
    await expect.poll(() => page.getByText('A still picture').isVisible()).toBe(false);
    expect(await lab.playing(), 'reduced motion overrules autoplay').toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});

test('in a narrow figure, the menu that adds a feature stands beside its label', async () => {
  await openArticle('<tank-lab preset="inside-the-gun" controls="gun.features"></tank-lab>', {
    webGl: false,
  });
  await labOn(page);
  await page.addStyleTag({ content: 'main { width: 320px }' });
  const label = await centreOf(page.getByText('Features'));
  expect((await centreOf(page.getByLabel('Add a feature'))).y).toBeCloseTo(label.y, 0);
});
