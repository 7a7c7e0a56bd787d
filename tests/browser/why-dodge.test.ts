import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;

beforeAll(async () => {
  site = await startFlatSite();
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

test('"Why this dodge?" explains a tick, the same after a rewind, and shows the bullet if asked', async () => {
  const viewport = { width: 1280, height: 620 };
  const page = await site.open('', { viewport, reducedMotion: 'reduce' });
  const lab = await labOn(page);
  const panel = page.getByRole('tabpanel');
  await page.getByRole('tab', { name: 'Why this dodge?' }).click();
  await expect.poll(() => panel.innerText()).toContain('It does not dodge waves.');

  await page.getByLabel('Preset', { exact: true }).first().selectOption('surf');
  await lab.pause();
  await lab.seek(412);
  await panel.locator('.danger').waitFor();
  const said = await panel.innerText();
  expect(said).toMatch(/Teal’s energy fell by 2\.0, and that wave/);
  expect(said).toMatch(/A · (Go on|Brake|Stop|Wait|Turn back).* taken/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await lab.seek(500);
  await expect.poll(() => panel.innerText()).not.toBe(said);
  await lab.seek(412);
  await expect.poll(() => panel.innerText()).toBe(said);

  const bullet = panel.locator('path.bullet');
  await expect.poll(() => bullet.count()).toBe(0);
  await panel.getByRole('switch', { name: /real bullet/ }).check();
  await expect.poll(() => bullet.count()).toBe(1);
});
