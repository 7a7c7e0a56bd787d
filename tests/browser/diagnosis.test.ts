import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(() => site.close());

test('a record points to its findings', async () => {
  const page = await site.open();
  await labOn(page);
  const record = new URL('../fixtures/records/spinbot-vs-walls.xml.gz', import.meta.url);
  await page.locator('body > input[type=file]').setInputFiles(fileURLToPath(record));
  await page.getByRole('button', { name: /findings in its diagnosis/ }).click();
  const habit = page.locator('.diagnosis [data-kind="movement"]');
  await expect.poll(() => habit.innerText()).toContain('a simple circular gun would hit it');
});

test('a bot that is played on gets a finding, whose tick and lesson are a click away', async () => {
  const page = await site.open();
  const lab = await labOn(page);
  const orbit = { movement: { type: 'orbit' } };
  await lab.load({ version: 1, bots: [{ ...orbit, radar: { type: 'spin' } }, orbit] });
  await page.getByRole('tab', { name: 'Diagnosis' }).click();
  await page.getByText('There is too little to judge it by').waitFor();
  await page.getByRole('button', { name: 'Play 3,000 more ticks' }).click();
  await page.getByText('1 finding, from 3,000 ticks').waitFor();

  const finding = page.locator('.diagnosis [data-kind="radar"]');
  const button = finding.getByRole('button').nth(2);
  const tick = Number((await button.innerText()).replace(',', ''));
  await button.click();
  await expect.poll(lab.tick).toBe(tick);
  await page.getByText('Out of sight').waitFor();
  await expect
    .poll(() => finding.getByRole('link').getAttribute('href'))
    .toBe(`${site.url}docs/lessons/seeing.html#locking-on`);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(site.errors).toEqual([]);
});
