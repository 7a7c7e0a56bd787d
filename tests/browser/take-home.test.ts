import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { classicRobot } from '../../web/export/classic.ts';
import { navigatorFile } from '../../web/export/navigator.ts';
import { royaleBot } from '../../web/export/tank-royale.ts';
import { accessibilityFaults, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const calm = { reducedMotion: 'reduce' } as const;

test('the playground gives code to copy in any language, and a robot to download', async () => {
  const fetched: string[] = [];
  const page = await site.open('', {
    ...calm,
    permissions: ['clipboard-read', 'clipboard-write'],
    prepare: (it) => it.on('request', (request) => fetched.push(request.url())),
  });
  const lab = await labOn(page);
  const name = '<img src=x onerror=alert(1)>';
  const gunner = { name, movement: { type: 'script' }, gun: { type: 'clustering', k: 33 } };
  await lab.load({ version: 1, bots: [{ walls: { margin: 47 } }, gunner] });
  const { bots } = await lab.scene();
  const dialog = page.getByRole('dialog');
  const button = (label: string) => dialog.getByRole('button', { name: label, exact: true });

  const before = fetched.length;
  await page.getByRole('button', { name: 'Export code', exact: true }).press('Enter');
  await button('Python').press('Enter');
  expect(fetched.length, 'the panel loads only when it is opened').toBeGreaterThan(before);
  await button('Copy').press('Enter');
  await button('Copied').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(navigatorFile(bots[0], 'python').text);
  await expect.poll(() => dialog.locator('pre').textContent()).toBe(copied);
  expect(
    await dialog.evaluate((it) => it.scrollHeight - it.clientHeight),
    'only the code scrolls',
  ).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button('Whole robot').click();
  await button('Classic Robocode').click();
  await dialog.getByLabel('Bot', { exact: true }).selectOption({ label: name });
  await dialog.getByLabel('File').selectOption({ label: 'Settings.java' });
  await expect.poll(() => dialog.locator('pre').textContent()).toContain('gun.k = 33;');
  await expect
    .poll(() => dialog.innerText())
    .toContain('Movement "Your own code" cannot be exported');
  expect(await button('Download robot').count(), 'it asks before it substitutes').toBe(0);
  await expect.poll(() => dialog.locator('img').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  const downloaded = async () => {
    const waiting = page.waitForEvent('download');
    await button('Download anyway').click();
    const zip = await waiting;
    expect(zip.suggestedFilename()).toBe('ImgSrcXOnerrorAlert1Bot.zip');
    const files = Object.entries(unzipSync(readFileSync(await zip.path())));
    return files.map(([path, bytes]) => ({ path, text: strFromU8(bytes) }));
  };
  await dialog.getByLabel('Package').fill('ann.new');
  await expect
    .poll(() => dialog.getByRole('alert').innerText())
    .toContain('"new" is a word of Java’s own');
  await expect.poll(() => button('Download anyway').isDisabled()).toBe(true);
  await dialog.getByLabel('Package').fill('ann.one');
  expect(await downloaded()).toEqual(classicRobot(await lab.scene(), 1, 'ann.one').files);

  await button('Tank Royale').click();
  await dialog.getByLabel('Language').selectOption('Python');
  const { files } = royaleBot(await lab.scene(), 1, 'python');
  expect(await downloaded()).toEqual(files.map(({ path, text }) => ({ path, text })));
});

test('a figure’s code follows its settings, and fits a phone', async () => {
  site.host(
    'code.html',
    `<!doctype html><html lang="en"><title>Code</title><main><h1>Code</h1>
    <script type="module" src="element.js"></script>
    <tank-lab preset="wall-smoothing" controls="walls.lookahead code robot"></tank-lab></main>`,
  );
  const viewport = { width: 360, height: 640 };
  const page = await site.open('code.html', { ...calm, viewport, colorScheme: 'dark' });
  await labOn(page);
  await page.getByRole('button', { name: 'C#' }).click();
  await page.getByLabel('Lookahead, exact value').fill('123');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('pre').first().textContent()).toContain('Lookahead = 123;');
  expect(
    await page
      .locator('pre')
      .first()
      .evaluate((pre) => pre.scrollTop),
  ).toBeGreaterThan(0);
  const overflows = await page
    .locator('.take-home-panel')
    .evaluateAll((slots) => slots.map((slot) => slot.scrollWidth - slot.clientWidth));
  expect(overflows).toEqual([0, 0]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a Java robot goes home as its source, and as a jar with an author and a version', async () => {
  const page = await site.open('', calm);
  const lab = await labOn(page);
  await lab.load({ version: 1, bots: [{ robot: { main: 'sample.Walls' } }, {}] });
  await page.getByRole('button', { name: 'Export code', exact: true }).click();
  const dialog = page.getByRole('dialog');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const downloaded = async (name: string) => {
    const waiting = page.waitForEvent('download');
    await button(name).click();
    const file = await waiting;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  };

  const source = await downloaded('Download source');
  expect(source.name).toBe('Walls.java');
  expect(source.bytes.toString()).toContain('public class Walls extends Robot');

  await dialog.getByLabel('Author').fill('Ann');
  await dialog.getByLabel('Version').fill('2 b');
  await expect.poll(() => dialog.getByRole('alert').innerText()).toContain('Version: It must be');
  await expect.poll(() => button('Download jar').isDisabled()).toBe(true);
  await dialog.getByLabel('Version').fill('2b');
  const jar = await downloaded('Download jar');
  const files = unzipSync(jar.bytes);
  expect(jar.name).toBe('sample.Walls_2b.jar');
  expect(strFromU8(files['sample/Walls.properties'])).toContain('robot.author.name=Ann\n');
  expect(Buffer.from(files['sample/Walls.java'])).toEqual(source.bytes);
  expect(Object.keys(files)).toContain('sample/Walls.class');
  expect(await accessibilityFaults(page)).toEqual([]);
});
