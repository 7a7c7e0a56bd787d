import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, fromMenu, labOn, type Site, startSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const fileOf = (name, contents) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(contents),
});

async function playground() {
  const page = await site.open('', { webGl: false, reducedMotion: 'reduce' });
  const lab = await labOn(page);
  return {
    page,
    lab,
    button: (name) => page.getByRole('button', { name, exact: true }),
    names: async () => (await lab.scene()).bots.map(({ name }) => name),
    give: (...files) => page.locator('body > input[type=file]').setInputFiles(files),
  };
}

test('a saved bot joins a scene from its file, its link and the picker', async () => {
  const { page, lab, button, names, give } = await playground();
  await lab.load({ version: 1, bots: [{ name: 'Ann', gun: { type: 'linear' } }] });
  await fromMenu(page, 'Save a bot');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
  const saved = fileOf(download.suggestedFilename(), readFileSync(await download.path()));
  await button('Close').click();

  await lab.load({ version: 1, seed: 9, bots: [{ name: 'Mine' }] });
  await give(saved, saved);
  await expect.poll(names).toEqual(['Mine', 'Ann', 'Ann (2)']);
  await button('Undo').click();
  await expect.poll(names).toEqual(['Mine']);
  await page.goto(link);
  await expect.poll(names).toEqual(['Mine', 'Ann']);
  await expect.poll(() => page.url()).toBe(site.url);

  await button('Add bot').click();
  await page.getByRole('textbox', { name: 'A bot’s link' }).fill(link.slice(0, -9));
  await button('Add').click();
  await page.getByRole('alert').getByText('cut off').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('dialog').getByRole('button', { name: 'Ann', exact: true }).click();
  await expect.poll(names).toEqual(['Mine', 'Ann', 'Ann (2)']);
  await button('Add bot').click();
  await page.locator('dialog[data-takes-files]').evaluate((dialog) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"name":"Bo"}'], 'Bo.json'));
    const drop = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    dialog.dispatchEvent(new DragEvent('drop', drop));
  });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await button('Undo').click();
  await expect.poll(names).toEqual(['Mine', 'Ann', 'Ann (2)']);
  expect(await lab.scene()).toMatchObject({ seed: 9, bots: [{}, { gun: { type: 'linear' } }, {}] });
});

test('a set-up asks for the robot that it lacks, and a crowd is numbered', async () => {
  const { page, lab, names, give } = await playground();
  const setup =
    'robocode.battleField.width=500\nrobocode.battle.selectedRobots=sample.Fire,sample.Gone';
  await give(fileOf('duel.battle', setup));
  const dialog = page.getByRole('dialog', { name: 'Robots for this battle' });
  await expect.poll(() => dialog.getByRole('listitem').innerText()).toBe('sample.Gone');
  await dialog.locator('[type=file]').setInputFiles(fileOf('a.json', '{"gun":{"type":"linear"}}'));
  await dialog.getByText('none of these robots').waitFor();
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await give(fileOf('duel.battle', setup.replace('Gone', 'Walls')));
  await expect.poll(names).toEqual(['Fire', 'Walls']);
  expect((await lab.scene()).arena.width).toBe(500);

  const bots = Array(40).fill({ movement: { type: 'random' }, gun: { type: 'linear' } });
  await lab.load({ version: 1, mode: 'battle', bots });
  await lab.seek(150);
  const scores = async () =>
    (await page.locator('.stats tbody td:last-child').allInnerTexts()).map(Number);
  await expect.poll(async () => (await scores())[0]).toBeGreaterThan(0);
  expect(await scores()).toEqual((await scores()).sort((a, b) => b - a));
  expect(await accessibilityFaults(page)).toEqual([]);
});
