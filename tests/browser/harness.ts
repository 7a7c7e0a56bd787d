// Serves the built site under a sub-path, and drives Chromium. `npm run build` must have run.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import serveStatic from 'serve-static';
import { findBrowser } from '../../web/build/install.mjs';

/** In milliseconds. It only ends a wait that would never be over, so a slow machine is far from it. */
export const patience = 120_000;
export const base = '/some/where/';
const built = fileURLToPath(new URL('../../dist/site', import.meta.url));

export function launchBrowser(...flags: string[]) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('There is no Chromium on PATH or in TANKLAB_CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', ...flags] });
}

export interface Visit extends BrowserContextOptions {
  /** Runs before the page is opened: for routes and init scripts. */
  prepare?(page: Page): unknown;
  /** The playground opens with its panels folded. Otherwise it is as if the reader had opened them. */
  firstVisit?: boolean;
  /** With `false` the page has no WebGL, and shows the flat picture. That is far quicker to test. */
  webGl?: boolean;
}

/** Runs in the page. */
export function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Runs in the page. */
export function unfoldPanels() {
  try {
    localStorage['tanklab.panels'] ??= 'settings inspector';
  } catch {
    // A blank page has no storage.
  }
}

/** Files in `first` hide the site's own. */
export async function serveSite(first = built) {
  const files = new Map<string, { body: string; headers: Record<string, string> }>();
  const [own, ofSite] = [first, built].map((it) => serveStatic(it, { extensions: ['html'] }));
  const serve = (request, response) =>
    own(request, response, () => ofSite(request, response, () => response.writeHead(404).end()));
  const server = createServer((request, response) => {
    const url = request.url ?? '';
    const file = files.get(url.slice(base.length));
    if (!url.startsWith(base)) response.writeHead(404).end();
    else if (file) response.writeHead(200, file.headers).end(file.body);
    else
      serve(
        Object.assign(request, { originalUrl: url, url: url.slice(base.length - 1) }),
        response,
      );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}${base}`;
  return { url, files, server };
}

/** Start one in `beforeAll`, and close it in `afterAll`. */
export async function startSite(first = built, usually: Pick<Visit, 'webGl'> = {}) {
  const { url, files, server } = await serveSite(first);
  const browser = await launchBrowser();
  const errors: string[] = [];

  return {
    url,
    /** Every uncaught error so far, from all pages. */
    errors,

    /** Serves one more file beside the site's own: HTML, unless the headers say otherwise. */
    host(path: string, body: string, headers: Record<string, string> = {}) {
      files.set(path, { body, headers: { 'content-type': 'text/html', ...headers } });
    },

    /** Opens a path of the site in a fresh context, and closes the pages opened before it. */
    async open(
      path = '',
      { prepare, firstVisit, webGl = usually.webGl ?? true, ...options }: Visit = {},
    ) {
      for (const context of browser.contexts()) await context.close();
      const viewport = { width: 1000, height: 620 };
      const context = await browser.newContext({ viewport, ...options });
      context.setDefaultTimeout(patience);
      if (!webGl) await context.addInitScript(refuseWebGl);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      if (!firstVisit) await page.addInitScript(unfoldPanels);
      await prepare?.(page);
      await page.goto(new URL(path, url).href);
      return page;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** For tests that are not about the arena's picture. */
export const startFlatSite = () => startSite(built, { webGl: false });

export type Site = Awaited<ReturnType<typeof startSite>>;

/** The page's first <tank-lab> that matches, once it is ready. */
export async function labOn(page: Page, selector = 'tank-lab') {
  const element = page.locator(selector).first();
  await page.evaluate(() => customElements.whenDefined('tank-lab').then(() => undefined));
  await element.evaluate((lab) => lab.ready);
  return {
    element,
    state: () => element.evaluate((lab) => lab.state),
    scene: () => element.evaluate((lab) => lab.scene),
    summary: () => element.evaluate((lab) => lab.summary),
    playing: () => element.evaluate((lab) => lab.playing),
    tick: () => element.evaluate((lab) => lab.state.tick),
    play: () => element.evaluate((lab) => lab.play()),
    pause: () => element.evaluate((lab) => lab.pause()),
    step: (ticks: number) => element.evaluate((lab, n) => lab.step(n), ticks),
    seek: async (tick: number) => {
      await element.evaluate((lab, n) => lab.seek(n), tick);
      await frames(page);
    },
    /** Leaves it paused at tick 0. */
    load: async (scene: unknown) => {
      await element.evaluate((lab, value) => {
        lab.pause();
        lab.scene = value;
        return lab.ready;
      }, scene);
      await frames(page);
    },
  };
}

export type Lab = Awaited<ReturnType<typeof labOn>>;

/** Waits until so many frames have been drawn. */
export function frames(page: Page, count = 2) {
  return page.evaluate(async (wanted) => {
    for (let frame = 0; frame < wanted; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Where it is once the latest change has been drawn. */
export async function centreOf(target: Locator) {
  await frames(target.page());
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on show.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags with the mouse by so many pixels. `whileHeld` runs before the release. */
export async function dragBy(target: Locator, x: number, y: number, whileHeld?: () => unknown) {
  const { mouse } = target.page();
  const from = await centreOf(target);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + x, from.y + y, { steps: 4 });
  await whileHeld?.();
  await mouse.up();
}

/** Chooses that item in whichever of the header's menus has it at this width. */
export async function fromMenu(page: Page, name: string) {
  const menu = page.locator('#tools .menu:visible', { hasText: name });
  await menu.locator('summary').click();
  await menu.getByRole('button', { name, exact: true }).click();
}

/** What axe-core finds on the page, one line for each element at fault. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  return page.evaluate(async () => {
    // A text that is still fading in has too little contrast.
    const labs = [...document.querySelectorAll('tank-lab')].flatMap((it) => it.shadowRoot ?? []);
    for (const animation of [document, ...labs].flatMap((root) => root.getAnimations())) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const { violations } = await window.axe.run();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
