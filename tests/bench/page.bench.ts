// What the playground costs: its first screen, and the script time of a frame. Needs a build.
import { gzipSync } from 'node:zlib';
import { findPreset } from '../../web/scene/presets.ts';
import { centreOf, frames, labOn, startSite } from '../browser/harness.ts';
import { gpuCounts, watchGpu } from '../browser/probes.ts';
import { surfingChampion } from './champion-bots.ts';
import { report, whole } from './report.ts';

const count = 100;

/** Runs in the page. A software GPU's frames are so long that each would do the work of several. */
function oneTickAFrame() {
  const request = requestAnimationFrame;
  let lastFrame = 0;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== lastFrame) window.frameCount++;
      lastFrame = now;
      // A little over a tick, or rounding would play none in some frames and two in others.
      callback(window.frameCount * 33.34);
    });
}

const site = await startSite();
try {
  const bodies: Promise<Buffer>[] = [];
  const page = await site.open('', {
    viewport: { width: 1000, height: 400 },
    firstVisit: true,
    async prepare(opening) {
      opening.on('response', (response) => bodies.push(response.body()));
      await Promise.all([watchGpu(opening), opening.addInitScript(oneTickAFrame)]);
    },
  });
  const lab = await labOn(page);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  report('The first screen, gzipped', `${whole(bytes / 1000)} KB`, 'target: at most 500');

  for (const name of ['Settings', 'Details']) await page.getByRole('button', { name }).click();
  await lab.element.evaluate((element) => element.setAttribute('overlays', 'all'));
  await lab.seek(2000);
  await lab.play();
  await frames(page, 100);

  // The main thread's own CPU time, which a software GPU or a busy machine does not add to.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const secondsOn = async (work: 'Script' | 'Task') => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === `${work}Duration`).value;
  };
  const reportFrames = async (name: string, draw = () => frames(page, count)) => {
    const totals = () => Promise.all([secondsOn('Script'), page.evaluate(() => window.frameCount)]);
    const [secondsBefore, framesBefore] = await totals();
    await draw();
    const [seconds, drawn] = await totals();
    const milliseconds = (1000 * (seconds - secondsBefore)) / (drawn - framesBefore);
    report(`Script time a frame, ${name}`, `${milliseconds.toFixed(1)} ms`, 'target: at most 4');
  };
  const reportGpu = async (name: string, kind: string, draw: () => Promise<unknown>) => {
    const before = await gpuCounts(page);
    await draw();
    report(name, whole((await gpuCounts(page))[kind] - before[kind]), 'target: 0');
  };
  await reportGpu(`GPU buffers made in those ${count} frames`, 'buffersMade', () =>
    reportFrames('every overlay on'),
  );
  await lab.pause();
  await frames(page, 10);
  await reportGpu(`Draw calls in ${count} frames while paused`, 'draws', () => frames(page, count));

  const handle = await centreOf(page.getByRole('button', { name: 'Destination 2' }));
  await page.mouse.move(handle.x, handle.y);
  await page.mouse.down();
  await reportFrames('dragging a destination', async () => {
    for (let move = 0; move < count; move++) {
      await page.mouse.move(handle.x - 10 - 2 * move, handle.y + move / 2);
      await frames(page, 1);
    }
  });
  await page.mouse.up();
  await page.mouse.move(0, 0);

  const champions = { version: 1, mode: 'battle', bots: [surfingChampion, surfingChampion] };
  for (const [name, scene] of [
    ['two champions and every overlay', champions],
    ['a melee and every overlay', findPreset('melee').scene],
  ]) {
    await lab.load(scene);
    await lab.seek(scene.bots.length > 2 ? 40 : 3000);
    await lab.play();
    await frames(page, count);
    await reportFrames(name);
    await lab.pause();
  }

  await lab.load(champions);
  await page.getByRole('tab', { name: /shot/ }).click();
  await lab.element.evaluate((element) => element.setAttribute('overlays', 'all'));
  await lab.seek(12_000);
  for (const ticks of [1, 20, 200]) {
    const steps = 40;
    const [from, before] = [await lab.tick(), await secondsOn('Task')];
    for (let step = 1; step <= steps; step++) await lab.seek(from - step * ticks);
    const milliseconds = (1000 * ((await secondsOn('Task')) - before)) / steps;
    report(`Scrubbing two champions, a step back of ${ticks}`, `${whole(milliseconds)} ms`);
  }

  await lab.element.evaluate((element) => element.removeAttribute('overlays'));
  await page.getByLabel('Preset').first().selectOption('inside-the-gun');
  await lab.seek(50_100);
  await page
    .locator('.cloud')
    .getByText(/^50,\d+ records/)
    .waitFor();
  const cloud = page.getByRole('img', { name: /records as a cloud/ });
  await cloud.scrollIntoViewIfNeeded();
  await lab.play();
  await frames(page, count);
  await reportFrames('playing with a cloud of 50,000 records');
  await lab.pause();
  await reportFrames('turning that cloud', () =>
    cloud.evaluate(async (picture, turns) => {
      for (let turn = 0; turn < turns; turn++) {
        picture.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'ArrowRight', cancelable: true }),
        );
        await new Promise(requestAnimationFrame);
      }
    }, count),
  );
} finally {
  await site.close();
}
