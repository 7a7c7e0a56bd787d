// Instruments for a page, installed before its own scripts run.
import type { Locator, Page } from 'playwright-core';

/** Counts WebGL contexts, compiled modules, draw calls, and buffers made and still alive. */
export function watchGpu(page: Page) {
  return page.addInitScript(() => {
    const gpu = { contexts: [], modules: 0, draws: 0, buffersMade: 0, buffersAlive: 0 };
    window.gpu = gpu;
    const after = (owner, name, note) => {
      const original = owner[name];
      owner[name] = function (...args) {
        const result = original.apply(this, args);
        note(result);
        return result;
      };
    };
    after(HTMLCanvasElement.prototype, 'getContext', (context) => {
      const isNew = context instanceof WebGL2RenderingContext && !gpu.contexts.includes(context);
      if (isNew) gpu.contexts.push(context);
    });
    after(WebAssembly, 'instantiate', (result) =>
      // Only the core is compiled from its bytes here. Each script runs in an instance of its own.
      result.then((made) => made.module && gpu.modules++),
    );
    const gl = WebGL2RenderingContext.prototype;
    after(gl, 'drawElements', () => gpu.draws++);
    after(gl, 'bufferData', () => gpu.buffersMade++);
    after(gl, 'createBuffer', () => gpu.buffersAlive++);
    after(gl, 'deleteBuffer', () => gpu.buffersAlive--);
  });
}

export function gpuCounts(page: Page) {
  return page.evaluate(() => ({
    ...window.gpu,
    contexts: window.gpu.contexts.length,
    lost: window.gpu.contexts.filter((context) => context.isContextLost()).length,
  }));
}

/** Runs in the page. */
export async function countColours(png: number[]) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** How many colours a picture of the target holds. A blank canvas has a handful. */
export async function coloursIn(target: Locator) {
  const hideOverlays = '.over { visibility: hidden }';
  const png = await target.screenshot({ style: hideOverlays });
  return target.page().evaluate(countColours, [...png]);
}

/** Runs in a page or in Node, before the core loads. Leaves its memory in `coreMemory`. */
export function keepCoreMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const exported = Object.values((result.instance ?? result).exports);
    globalThis.coreMemory ??= exported.find((it) => it instanceof WebAssembly.Memory);
    return result;
  };
}

/**
 * Watches elements that should be freed once they have left the page. Chromium itself holds on to a
 * form's control, and CodeMirror to the text that it measured last. So two may stay, but never more.
 */
export async function watchForLeaks(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => Object.assign(window, { watched: [] }));
  return {
    /** Those at one place among the matches are taken for copies of each other. */
    watch: (elements: Locator) =>
      elements.evaluateAll((all) => {
        window.watched.push(...all.map((it, place) => ({ place, element: new WeakRef(it) })));
      }),
    /** The most copies of one element that outlive a garbage collection. */
    async copiesLeft() {
      await devtools.send('HeapProfiler.collectGarbage');
      return page.evaluate(() => {
        const alive = window.watched.filter(({ element }) => element.deref());
        const copies = Object.values(Object.groupBy(alive, ({ place }) => place));
        return Math.max(0, ...copies.map(({ length }) => length));
      });
    },
  };
}
