// One visit, in order: a listing is pasted in each place where a reader would paste it.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cSharp, javaClass, python, typeScript } from '../web/scripting/listings.ts';
import { accessibilityFaults, type Lab, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
let page: Awaited<ReturnType<Site['open']>>;
let lab: Lab;

beforeAll(async () => {
  site = await startFlatSite();
  page = await site.open('', { reducedMotion: 'reduce', firstVisit: true });
  lab = await labOn(page);
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const button = (name) => page.getByRole('button', { name, exact: true });
const told = (words) => page.getByRole('group', { name: 'Listing' }).getByText(words).waitFor();
const firstBot = async () => (await lab.scene()).bots[0];

const paste = (text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

async function runIn(editor, text) {
  await page.getByRole('textbox', { name: editor }).click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
  await button('Run').click();
}

test('Python that is pasted and C# that is opened are named, with the ways on', async () => {
  await paste(python);
  await page
    .getByRole('alert')
    .getByText(/Python.*Export code.*Watch a game/)
    .waitFor();
  const file = { name: 'Smoother.cs', mimeType: 'text/plain', buffer: Buffer.from(cSharp) };
  await page.locator('body > input[type=file]').setInputFiles(file);
  await page
    .getByRole('alert')
    .getByText(/C#.*Export code.*Watch a game/)
    .waitFor();
});

test('a pasted listing runs, and the choice of its angles survives a reload', async () => {
  await paste(typeScript(150, 3));
  await told('uses degrees from north, clockwise. It looks 150 ahead');
  await lab.pause();
  expect((await firstBot()).movement.source).toBe(typeScript(150, 3));
  await expect
    .poll(() => page.getByRole('list', { name: 'Arrows' }).textContent())
    .toMatch(/Your listing.*The engine/s);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('combobox', { name: 'Angles' }).selectOption('Radians from east');
  await expect.poll(async () => (await firstBot()).movement.source).toContain('radians from east');
  await button('Undo').click();
  await expect.poll(async () => (await firstBot()).movement.source).toBe(typeScript(150, 3));
  await page.getByRole('combobox', { name: 'Angles' }).selectOption('Degrees from north');
  await expect.poll(async () => (await firstBot()).movement.source).toContain('degrees from north');
  await page.reload();
  lab = await labOn(page);
  expect((await firstBot()).movement.source).toContain('// Tanklab: degrees from north');
});

test('a file, Java in the script editor and TypeScript in Write a bot all run', async () => {
  const buffer = Buffer.from(`\uFEFF${typeScript(90)}`, 'utf16le');
  await page
    .locator('body > input[type=file]')
    .setInputFiles({ name: 'walls.ts', mimeType: '', buffer });
  await told('It looks 90 ahead');
  await runIn('The movement script', javaClass(120));
  await told('uses radians from east, counter-clockwise. It looks 120 ahead');
  expect((await firstBot()).robot.files).toEqual({ 'Smoother.java': javaClass(120) });
  await runIn('The robot’s Java', typeScript(60));
  await told('It looks 60 ahead');
  await button('Undo').click();
  await expect
    .poll(async () => (await firstBot()).robot?.files)
    .toEqual({ 'Smoother.java': javaClass(120) });
});
