import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  accessibilityFaults,
  dragBy,
  fromMenu,
  type Lab,
  labOn,
  type Site,
  startSite,
} from './harness.ts';

let site: Site;
let page: Page;
let lab: Lab;
let shared: { link: string; state: unknown; scene: unknown };

const button = (name) => page.getByRole('button', { name, exact: true });
const alert = () => page.getByRole('alert').textContent();

async function visit(path, webGl = false) {
  page = await site.open(path, { reducedMotion: 'reduce', webGl });
  lab = await labOn(page);
}

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent('download'), fromMenu(page, name)]);
  return readFileSync(await file.path());
}

function drop(name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

beforeAll(async () => {
  site = await startSite();
  await visit('');
  await lab.seek(40);
  await dragBy(button('Destination 2'), -90, 60);
  await page.getByRole('slider', { name: 'Margin' }).fill('90');
  await lab.seek(300);
  await button('Share').click();
  const read = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  shared = {
    link: await read('Link'),
    state: await lab.state(),
    scene: await lab.scene(),
  };
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

test('axe-core finds nothing in the share dialog', async () => {
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
});

test('undo takes back a setting, then a whole drag, and redo restores them', async () => {
  await button('Undo').click();
  await page.keyboard.press('Control+z');
  const { walls, movement } = (await lab.scene()).bots[0];
  expect([walls.margin, movement.waypoints[1]]).toEqual([60, { x: 780, y: 580 }]);
  await button('Redo').click();
  await page.keyboard.press('Control+Shift+z');
  expect(await lab.scene()).toEqual(shared.scene);
});

test('a reload keeps the work', async () => {
  await page.reload();
  lab = await labOn(page);
  expect(await lab.scene()).toEqual(shared.scene);
});

test('a saved scene opens again, by button or by drop', async () => {
  const buffer = await download('Save the scene');
  await page.getByLabel('Preset', { exact: true }).selectOption('goto');
  await lab.pause();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMenu(page, 'Open a file'),
  ]);
  await chooser.setFiles({ name: 'scene.json', mimeType: 'application/json', buffer });
  await expect.poll(lab.scene).toEqual(shared.scene);
  await button('Undo').click();
  expect((await lab.scene()).bots).toHaveLength(1);
  await drop('scene.json', String(buffer));
  await expect.poll(lab.scene).toEqual(shared.scene);
});

test('a newer file and a cut-off link each say so, and the work stays', async () => {
  await drop('later.json', '{ "version": 2, "bots": [] }');
  await expect.poll(alert).toMatch(/later\.json.*newer Tanklab/);
  await page.goto(shared.link.slice(0, -20));
  await expect.poll(alert).toMatch(/cut off/);
  expect(await lab.scene()).toEqual(shared.scene);
});

test('the view is saved as a PNG of twice its size', async () => {
  await visit('', true);
  const png = await download('Save the view as a PNG');
  const { width } = await page.locator('.arena').boundingBox();
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(['PNG', 2 * width]);
  expect(png.length).toBeGreaterThan(20_000);
});

test('a link shows its receiver the same moment, and opening it can be undone', async () => {
  await visit(shared.link);
  await expect.poll(lab.state).toEqual(shared.state);
  await button('Undo').click();
  expect((await lab.scene()).bots[0].walls.margin).toBe(60);
});

test('a link opens on the tab that its sender had open', async () => {
  await visit('');
  const shotTab = () => page.getByRole('tab', { name: 'Why this shot?' });
  await shotTab().click();
  await button('Share').click();
  await visit(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect.poll(() => shotTab().getAttribute('aria-selected')).toBe('true');
  await expect.poll(() => page.locator('.sentence .who').textContent()).toContain('Teal');
});
