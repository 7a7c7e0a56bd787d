// The playground as a page: its header, its files, its links, and its parts that load late.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { decodeLink } from '../../web/scene/link.ts';
import { centreOf, dragBy, frames, fromMenu, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

async function visit(path = '', options = {}) {
  const page = await site.open(path, { reducedMotion: 'reduce', firstVisit: true, ...options });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = () => page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  return { page, lab: await labOn(page), button, link };
}

const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const decoded = (link) => decodeLink(link.slice(link.indexOf('#')));
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const sceneFile = (name, seed) => fileOf(name, JSON.stringify({ version: 1, seed, bots: [{}] }));

async function downloaded(page, act) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function choose(page, act, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles(files);
}

test('a link made while paused at tick 0 opens paused, with the camera where it was', async () => {
  const { page, button, link } = await visit('', { webGl: true });
  await dragBy(page.locator('.picture'), 120, 30);
  const turned = await centreOf(button('Destination 2'));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => centreOf(button('Destination 2'))).not.toEqual(turned);
  const seen = await centreOf(button('Destination 2'));
  await button('Share').click();
  const other = await visit(await link(), { reducedMotion: 'no-preference', webGl: true });
  const gap = async () => {
    const { x, y } = await centreOf(other.button('Destination 2'));
    return Math.hypot(x - seen.x, y - seen.y);
  };
  await expect.poll(gap).toBeLessThan(1);
  expect([await other.lab.playing(), await other.lab.tick()]).toEqual([false, 0]);
});

test('Share leaves out code that was switched off unless asked, and warns of a long link', async () => {
  const { page, lab, button, link } = await visit();
  const noise = Array.from({ length: 400 }, (_, at) => Math.sin(at).toString(36).slice(3, 9));
  const source = `function tick() {} // secret ${noise.join('')}`;
  await lab.load({ version: 1, bots: [{ movement: { type: 'script', source } }] });
  await lab.seek(5);
  await button('Settings').click();
  await page.getByLabel('Movement', { exact: true }).selectOption('circle', { force: true });
  await button('Share').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('depends on code that you have replaced').waitFor();
  const texts = await dialog.getByRole('textbox').evaluateAll((all) => all.map((it) => it.value));
  for (const text of texts) {
    const [fragment] = text.match(/scene=[\w.-]+/);
    expect(JSON.stringify(await decodeLink(fragment))).not.toContain('secret');
  }
  await expect.poll(() => dialog.getByRole('status').count()).toBe(0);
  await dialog.getByLabel('Include my earlier code').check();
  await expect
    .poll(() => link().then(decoded))
    .toMatchObject({
      tick: 5,
      scene: { bots: [{ movement: { source } }] },
    });
  await expect
    .poll(() => dialog.getByRole('status').innerText())
    .toMatch(/chat programs may cut it off/);
});

test('files all go to My scenes, outlast a reload, take a new name, and can be restored', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean(sessionStorage.setItem('asked', 'yes'));
    });
  const { page, lab, button } = await visit('', { prepare });
  const files = [sceneFile('one.json', 11), fileOf('bad.json', '{'), sceneFile('two.json', 22)];
  await choose(page, () => fromMenu(page, 'Open a file'), files);
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toMatch(/one\.json is open\.\ntwo\.json is in My scenes\.\nbad\.json: /);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('yes');
  await page.reload();
  await labOn(page);
  expect((await lab.scene()).seed).toBe(11);

  await fromMenu(page, 'My scenes');
  const row = page.locator('.scene-list [aria-current=true]');
  await row.getByLabel('Title').fill('Laps');
  const all = await downloaded(page, () => button('Download all').click());
  await page.locator('.scene-list [aria-current=false]').getByLabel('Delete').click();
  const report = () => page.locator('.backup p').innerText();
  const restore = (text) =>
    choose(page, () => button('Restore from a file').click(), fileOf('all.json', text));
  await restore(all.text.slice(0, 900));
  await expect.poll(report).toMatch(/all\.json.*cut off.*Nothing was restored/);
  await restore(all.text);
  await expect.poll(report).toBe('Restored 1 scene to My scenes. 1 was already there.');
  await expect.poll(() => page.locator('.scene-list li').count()).toBe(2);
  await page.keyboard.press('Escape');

  const picker = page.getByLabel('Preset', { exact: true });
  expect(await picker.evaluate((it) => it.selectedOptions[0].text)).toBe('Laps');
  expect((await downloaded(page, () => fromMenu(page, 'Save the scene'))).name).toBe('Laps.json');
});

test('the header stays one row, and the wall hits show', async () => {
  const { page, lab, button } = await visit();
  const name = 'W'.repeat(60);
  await lab.load({ version: 1, bots: [{ name }] });
  await fromMenu(page, 'Keep this bot as A');
  await expect.poll(() => page.locator('.gauges').getByText('Wall hits').isVisible()).toBe(true);
  const expectOneRow = async () => {
    for (const width of [1366, 1320, 1140, 940]) {
      await page.setViewportSize({ width, height: 620 });
      const { x, width: wide, height } = await page.locator('#tools').boundingBox();
      const cut = await page.locator('nav').evaluate((it) => it.scrollWidth - it.clientWidth);
      expect([width, height < 40, x + wide <= width - 12, cut]).toEqual([width, true, true, 0]);
    }
  };
  await expectOneRow();
  await lab.load({ version: 1, bots: [{ name, energy: 50 }] });
  await button(`Compare with A (${name})`).waitFor();
  await expectOneRow();
});

test('a phone shows both panels at once, and on its side a large arena', async () => {
  const { page, button } = await visit('', { ...phone, webGl: true });
  for (const name of ['Settings', 'Details']) await button(name).tap();
  const answer = await page.getByRole('tabpanel').locator('.sentence').boundingBox();
  const threeLines = 66;
  expect(answer.y + threeLines).toBeLessThan(664);
  expect((await page.locator('.panel.left').boundingBox()).height).toBeGreaterThan(120);

  for (const name of ['Settings', 'Details']) await button(name).tap();
  await page.setViewportSize({ width: 844, height: 340 });
  await frames(page, 4);
  const [far, near] = await Promise.all([2, 1].map((it) => centreOf(button(`Destination ${it}`))));
  expect(near.y - far.y).toBeGreaterThan(170);
});

test('a tap on "Open in playground" takes the tick of that very moment', async () => {
  site.host('figure.html', '<script type="module" src="element.js"></script><tank-lab></tank-lab>');
  const { page, lab } = await visit('figure.html', phone);
  await lab.seek(77);
  const href = await page.getByRole('link').evaluate((link) => {
    link.addEventListener('click', (event) => event.preventDefault());
    link.click();
    return link.href;
  });
  expect((await decoded(href)).tick).toBe(77);
});

test('after a new deployment, each part that is gone offers a reload', async () => {
  const { page, button } = await visit();
  await page.route('**/assets/**', (route) => route.fulfill({ status: 404 }));
  const expectOffer = async () => {
    await expect.poll(() => page.getByRole('alert').innerText()).toMatch(/may have been updated/);
    await expect.poll(() => button('Reload').isVisible()).toBe(true);
  };
  for (const name of ['My scenes', 'Watch a game', 'Save the view as a PNG', 'Sweep a setting']) {
    await fromMenu(page, name);
    await expectOffer();
    await button('Dismiss').click();
  }
  await button('Export code').click();
  await expectOffer();
  await page.keyboard.press('Escape');
  await button('Share').click();
  await expectOffer();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button('Reload').click()]);
});

test('a figure with a stale element.js fetches that again before it reloads', async () => {
  site.host('stale.html', '<script type="module" src="element.js"></script><tank-lab></tank-lab>');
  const prepare = (it) => it.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  const page = await site.open('stale.html', { prepare });
  const reload = page.getByRole('button', { name: 'Reload' });
  await reload.waitFor();
  const [request] = await Promise.all([page.waitForRequest('**/element.js'), reload.click()]);
  expect(request.resourceType()).toBe('fetch');
});

test('nothing that is built needs light-dark(), which older browsers lack', () => {
  const built = new URL('../../dist/site/', import.meta.url);
  const needing = readdirSync(built, { recursive: true })
    .filter((name) => /\.css$|^assets.*\.js$/.test(name))
    .filter((name) => readFileSync(new URL(name, built), 'utf8').includes('light-dark('));
  expect(needing).toEqual([]);
});
