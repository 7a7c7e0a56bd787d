// Whether a long visit leaks. Each step opens a preset, plays it, seeks in it and changes it.
// It also takes the next view and the next tab, folds a panel, and points at a destination.
import { presets } from '../../web/scene/presets.ts';
import { frames, labOn, startSite } from '../browser/harness.ts';
import { gpuCounts, keepCoreMemory, watchGpu } from '../browser/probes.ts';
import { report, whole } from './report.ts';

async function visit(element, [names, first, count]) {
  const all = (selector) => element.shadowRoot.querySelectorAll(selector);
  for (let step = first; step < first + count; step++) {
    element.setAttribute('preset', names[step % names.length]);
    await element.ready;
    element.setAttribute('view', ['3d', 'top', 'follow'][Math.floor(step / names.length) % 3]);
    all('.panel-toggle')[step % 2].click();
    all('[role=tab]')[step % 3]?.click();
    await element.step(600);
    all('.destination')[0]?.dispatchEvent(new PointerEvent('pointerenter'));
    await new Promise(requestAnimationFrame);
    await element.seek(step % 600);
    element.scene = { ...element.scene, seed: step };
    await element.step(400);
    element.removeAttribute('preset');
  }
  // Always measured in the same state.
  element.setAttribute('preset', 'melee');
  element.setAttribute('view', '3d');
  for (const toggle of all('.panel-toggle[aria-expanded=false]')) toggle.click();
  await element.step(100);
}

const site = await startSite();
try {
  const page = await site.open('', {
    viewport: { width: 320, height: 320 },
    reducedMotion: 'reduce',
    prepare: (opening) => Promise.all([watchGpu(opening), opening.addInitScript(keepCoreMemory)]),
  });
  const lab = await labOn(page);
  await lab.element.evaluate((element) => element.setAttribute('overlays', 'all'));
  const devtools = await page.context().newCDPSession(page);
  const names = presets.map(({ name }) => name);
  const stretch = 250;
  for (let done = stretch; done <= 1000; done += stretch) {
    await lab.element.evaluate(visit, [names, done, stretch]);
    await frames(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const core = await page.evaluate(() => coreMemory.buffer.byteLength);
    const { buffersAlive } = await gpuCounts(page);
    report(
      `JavaScript heap after ${whole(done * 1000)} ticks and ${whole(done)} presets`,
      `${(usedSize / 1e6).toFixed(1)} MB`,
      `WebAssembly ${(core / 1e6).toFixed(1)} MB; ${buffersAlive} GPU buffers`,
    );
  }
} finally {
  await site.close();
}
