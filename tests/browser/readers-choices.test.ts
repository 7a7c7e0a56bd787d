// What the reader chose, typed and clicked stays so. Pages are paused, to keep these quick.
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findPreset } from '../../web/scene/presets.ts';
import { centreOf, dragBy, frames, type Lab, labOn, type Site, startSite } from './harness.ts';

let site: Site;
let page: Page;
let lab: Lab;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

const button = (name) => page.getByRole('button', { name, exact: true });
const slider = (name) => page.getByRole('slider', { name, exact: true });
const explained = async () => (await page.locator('.sentence .who').innerText()).trim();
const studied = () => page.locator('.tank[aria-pressed=true]').getAttribute('aria-label');
const unfold = () =>
  page.locator('.section').evaluateAll((all) => {
    for (const details of all) details.open = true;
  });

/** As a hand does it: the page has time to draw between the press and the release. */
async function slowClick(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(target);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await frames(page);
  await page.mouse.up();
  await frames(page);
}

describe('in the playground', () => {
  beforeAll(async () => {
    page = await site.open('', { reducedMotion: 'reduce' });
    lab = await labOn(page);
  });

  test('dragging, turning or nudging an enemy keeps the studied bot, and a click changes it', async () => {
    await lab.load(findPreset('anti-gravity').scene);
    const [own, enemy] = (await lab.scene()).bots;
    await dragBy(button(enemy.name), 25, 15);
    await button(enemy.name).press('ArrowLeft');
    await slider(`Turn ${enemy.name}`).press('ArrowRight');
    const { start } = (await lab.scene()).bots[1];
    expect(start.x).not.toBe(enemy.start.x);
    expect(start.heading).not.toBe(enemy.start.heading ?? 0);
    expect([await studied(), await explained()]).toEqual([own.name, own.name]);

    await button(enemy.name).click();
    await expect.poll(explained).toBe(enemy.name);
    await button(own.name).press('Enter');
    await expect.poll(explained).toBe(own.name);
  });

  test('a tab that explains another bot offers to study it, and does not choose for the reader', async () => {
    await lab.load(findPreset('welcome').scene);
    await page.getByRole('tab', { name: 'Why this shot?' }).click();
    await expect.poll(explained).toBe('Teal');
    await page.getByRole('tab', { name: 'Why this heading?' }).click();
    await expect.poll(explained).toBe('Violet');
    await page.getByRole('tab', { name: 'Why this shot?' }).click();
    await page.getByRole('button', { name: 'Study Teal' }).click();
    await expect.poll(studied).toBe('Teal');
    await page.getByRole('tab', { name: 'Why this heading?' }).click();
    await page.keyboard.press('1');
  });

  test('a slider’s drag is one step however it rests, and there and back changes nothing', async () => {
    await lab.seek(40);
    await unfold();
    const before = await lab.scene();
    const width = page.getByRole('spinbutton', { name: 'Width' });
    await slider('Width').scrollIntoViewIfNeeded();
    const box = await slider('Width').boundingBox();
    const share = await slider('Width').evaluate((it) => (it.value - it.min) / (it.max - it.min));
    const [thumb, y] = [box.x + 8 + share * (box.width - 16), box.y + box.height / 2];
    const dragThrough = async (places, rest) => {
      await page.mouse.move(thumb, y);
      await page.mouse.down();
      for (const x of places) {
        await page.mouse.move(x, y);
        if (x === box.x) expect(await width.inputValue()).toBe('400');
        await page.waitForTimeout(rest);
      }
      await page.mouse.up();
    };
    await dragThrough([box.x, thumb], 0);
    expect([await lab.scene(), await lab.tick()]).toEqual([before, 40]);

    await dragThrough([box.x, thumb + 40], 900);
    expect((await lab.scene()).bots).toEqual(before.bots);
    await button('Undo').click();
    expect(await lab.scene()).toEqual(before);
    await expect.poll(() => button('Undo').getAttribute('aria-disabled')).toBe('true');
  });

  test('a click that leaves a box lands, though the typing moves its target', async () => {
    await page.getByLabel('Name', { exact: true }).fill('A name that is far longer');
    await slowClick(page.locator('.chip', { hasText: 'Teal' }));
    expect([await studied(), (await lab.scene()).bots[0].name]).toEqual([
      'Teal',
      'A name that is far longer',
    ]);

    await page.getByLabel('Movement', { exact: true }).selectOption('script');
    const code = 'let margin = slider(40, { min: 18, max: 150 });\nfunction tick(bot) {}';
    await page.getByRole('textbox', { name: 'The movement script' }).press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await slowClick(slider('Margin'));
    const { walls, movement } = (await lab.scene()).bots[1];
    expect(movement.source).toBe(code);
    expect(walls.margin).toBeGreaterThan(100);
    await expect.poll(() => slider('Margin (movement script)').inputValue()).toBe('40');
  });

  test('Space plays after a click on a button, and presses one that was reached with Tab', async () => {
    await lab.load({ version: 1, bots: [{}, {}, {}] });
    const bots = async () => (await lab.scene()).bots.length;
    for (const [name, count] of [
      ['Remove this bot', 2],
      ['Undo', 3],
    ]) {
      await button(name).click();
      await page.keyboard.press('Space');
      expect([await bots(), await lab.playing()]).toEqual([count, true]);
      await page.keyboard.press('Space');
    }
    await button('Remove this bot').click();
    for (const key of ['Shift+Tab', 'Tab', 'Space']) await page.keyboard.press(key);
    expect([await bots(), await lab.playing()]).toEqual([1, false]);
  });

  test('in Follow, Tab stops only at handles that are in the picture', async () => {
    await lab.load(findPreset('wall-smoothing').scene);
    await button('Follow').click();
    await frames(page);
    const handles = await page.locator('.handle').evaluateAll((all) =>
      all.map((handle) => {
        const [at, arena] = [handle, handle.closest('.arena')].map((it) =>
          it.getBoundingClientRect(),
        );
        const [x, y] = [at.x + at.width / 2, at.y + at.height / 2];
        const seen = x > arena.left && x < arena.right && y > arena.top && y < arena.bottom;
        return { seen, stops: handle.tabIndex === 0 };
      }),
    );
    expect(new Set(handles.map(({ seen }) => seen)).size).toBe(2);
    expect(handles.filter(({ seen, stops }) => seen !== stops)).toEqual([]);
  });
});

test('in a figure, Restore brings back the author’s scene and bot, also after a restart', async () => {
  site.host(
    'figure.html',
    `<!doctype html><meta charset="utf-8"><script type="module" src="element.js"></script>
    <tank-lab preset="radar-lock" bot="Violet" controls="play why-heading" view="top"></tank-lab>`,
  );
  page = await site.open('figure.html', { viewport: { width: 600, height: 520 } });
  lab = await labOn(page);
  const authors = await lab.scene();
  await dragBy(button('Teal'), 30, 20);
  expect(await explained()).toBe('Violet');
  await button('Teal').click();
  await lab.element.evaluate((it) => it.restart(it.scene).then(() => it.focus()));
  await expect.poll(explained).toBe('Teal');
  await button('Restore').click();
  expect([await lab.scene(), await explained()]).toEqual([authors, 'Violet']);
});
