// The ways in which a reader could lose work, each tried as a reader would.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { playthroughOf } from '../../web/scene/playthrough.ts';
import { findPreset } from '../../web/scene/presets.ts';
import {
  accessibilityFaults,
  dragBy,
  frames,
  fromMenu,
  labOn,
  type Site,
  startFlatSite,
} from './harness.ts';

let site: Site;

beforeAll(async () => {
  site = await startFlatSite();
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const linkTo = (scene, outlook = undefined) =>
  encodeLink({ ...playthroughOf(parseScene(scene)), outlook });

/** A page's controls. With reduced motion it opens paused. */
async function playgroundOn(page) {
  const lab = await labOn(page);
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  /** Unfolds whatever hides it. */
  const reveal = async (control) => {
    await control.evaluate((element) => {
      for (let it = element; it; it = it.parentElement)
        if (it.localName === 'details') it.open = true;
    });
    return control;
  };
  const showSettings = async () => {
    const opener = page.getByRole('button', { name: 'Settings', expanded: false });
    if (await opener.count()) await opener.click();
  };
  const box = async (label) => {
    await showSettings();
    return reveal(page.getByLabel(label, { exact: true }).first());
  };
  const set = async (label, value) => {
    const control = await box(`${label}, exact value`);
    await control.fill(String(value));
    await control.press('Enter');
    await control.blur();
  };
  const bot = async (index = 0) => (await lab.scene()).bots[index];
  const titles = async () => {
    await fromMenu(page, 'My scenes');
    const inputs = page.getByRole('dialog').getByLabel('Title');
    await page.getByRole('dialog').waitFor();
    const values = await inputs.evaluateAll((all) => all.map(({ value }) => value));
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    return values;
  };
  return { page, lab, button, box, set, bot, titles };
}

const options = { reducedMotion: 'reduce', viewport: { width: 1280, height: 620 } } as const;
const open = async (path = '', more = {}) =>
  playgroundOn(await site.open(path, { ...options, ...more }));

async function reloaded({ page }) {
  await page.reload();
  return playgroundOn(page);
}

describe('time', () => {
  test('leaves names, settings, the game and the saved file as they were left', async () => {
    const { page, lab, box, set, button, bot } = await open();
    await lab.seek(81);
    await (await box('Name')).fill('Ada');
    await set('Margin', 70);
    await button('Tank Royale').click();
    await button('Back one tick').click();
    const note = page.locator('.rewind-note');
    await expect
      .poll(() => note.innerText())
      .toMatch(/cuts off the next tick.*Ada’s Margin was 60/s);
    await expect
      .poll(() => page.locator('.earlier').first().innerText())
      .toBe('At this tick it was 60');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      fromMenu(page, 'Save the scene'),
    ]);
    const saved = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(saved).toMatchObject({
      rules: 'tank-royale',
      bots: [{ name: 'Ada', walls: { margin: 70 } }, {}],
    });

    await button('Classic').click();
    await button('To tick 81').click();
    await button('Tank Royale').click();
    for (const name of ['Reset', 'Undo', 'Redo']) await button(name).click();
    expect(await bot()).toEqual(saved.bots[0]);
    await (await box('Preset')).selectOption('orbit');
    await lab.pause();
    expect((await lab.scene()).rules).toBe('tank-royale');
  });

  test('a dragged bot goes back on Undo, and a visit to a neighbour cuts nothing', async () => {
    const outlook = { bot: 0, tab: 'why-shot', overlays: ['density'] };
    const { page, lab, set, button } = await open(
      `#${await linkTo(findPreset('inside-the-gun').scene, outlook)}`,
    );
    await expect.poll(async () => (await lab.scene()).bots[0].gun.type).toBe('clustering');
    await lab.seek(900);
    const before = await lab.state();
    await dragBy(page.locator('.handle.tank').first(), 40, 30);
    expect((await lab.state()).bots[0].x).not.toBe(before.bots[0].x);
    await button('Undo').click();
    await expect.poll(lab.state).toEqual(before);

    const { hash } = await lab.summary();
    const neighbour = page
      .getByRole('button', { name: /^Rewind to tick/, includeHidden: true })
      .first();
    const tick = Number((await neighbour.getAttribute('aria-label')).match(/\d+/)[0]);
    await neighbour.evaluate((row) => [row.click(), row.nextElementSibling.click()]);
    await expect.poll(lab.tick).toBe(tick);
    await set('Neighbours', 7);
    await button('Step').click();
    await button('Back to tick 900').click();
    await expect.poll(lab.tick).toBe(900);
    expect([(await lab.summary()).hash, (await lab.scene()).bots[0].gun.k]).toEqual([hash, 7]);
  });
});

describe('typing', () => {
  test('is kept on a click in the arena, and on a reload', async () => {
    const first = await open();
    const { page, box, bot } = first;
    await (await box('Name')).fill('Ada');
    await page.locator('.handle.tank').nth(1).click();
    await (await box('Margin, exact value')).fill('99');
    await page.locator('.handle.tank').nth(0).click();
    expect([await bot(0), await bot(1)]).toMatchObject([
      { name: 'Ada', walls: { margin: 60 } },
      { name: 'Teal', walls: { margin: 99 } },
    ]);
    await (await box('Margin, exact value')).fill('77');
    expect((await (await reloaded(first)).bot()).walls.margin).toBe(77);
  });

  test('in the editor, Tab indents, Escape leaves, and a reload keeps the text', async () => {
    const first = await open();
    const { page, lab, box } = first;
    await (await box('Movement')).selectOption('script');
    const editor = page.getByRole('textbox', { name: 'The movement script' });
    await editor.fill('');
    await lab.seek(30);
    const scene = await lab.scene();
    await page.keyboard.type('if (n) {\n');
    await page.keyboard.press('Tab');
    await page.keyboard.type('return 1');
    expect([await lab.tick(), await lab.scene()]).toEqual([30, scene]);

    const again = await reloaded(first);
    await expect.poll(() => editor.innerText()).toMatch(/^if \(n\) \{\n {4}return 1/);
    await editor.click();
    await page.keyboard.press('Escape');
    await page.keyboard.press('n');
    await expect.poll(async () => (await again.bot()).movement.source).toContain('return 1');
    expect((await again.bot()).movement.waypoints).toHaveLength(4);

    // In another scene, the editor's own undo does not bring this code.
    await (await again.box('Preset')).selectOption('orbit');
    await (await again.box('Movement')).selectOption('script');
    const starter = await editor.innerText();
    await editor.press('Control+z');
    await expect.poll(() => editor.innerText()).toBe(starter);
    expect(starter).not.toContain('return 1');
  });
});

test('after choosing from a list, keys go to the arena, and they drive the reader’s bot', async () => {
  const { page, lab, box } = await open();
  const presets = await box('Preset');
  await presets.focus();
  await presets.selectOption('by-hand');
  for (const key of ['r', 'ArrowUp', 'w']) await page.keyboard.press(key);
  await expect.poll(() => presets.inputValue()).toBe('by-hand');
  for (const name of ['Why this heading?', 'Why this shot?'])
    await page.getByRole('tab', { name }).click();
  await page.keyboard.press('r');
  await page.keyboard.down('w');
  await lab.step(10);
  // The key starts the clock, so how far it gets hangs on the machine.
  const [violet, teal] = (await lab.state()).bots;
  expect(violet.y).toBeGreaterThanOrEqual(352);
  expect([teal.x, teal.y]).toEqual([130, 300]);
  await page.keyboard.up('w');
});

describe('My scenes', () => {
  test('keeps the first release’s scene beside an edited link and a tuned result', async () => {
    const stored = readFileSync(new URL('../fixtures/v1/scene.json', import.meta.url), 'utf8');
    const { page } = await open('embed.html');
    await page.evaluate((text) => localStorage.setItem('tanklab.scene', text), stored);
    await page.goto(`${site.url}#${await linkTo(findPreset('orbit').scene)}`);
    const { lab, set, titles } = await playgroundOn(page);
    await expect.poll(async () => (await lab.scene()).bots[0].movement.type).toBe('orbit');
    expect(await titles()).toEqual(['My scene']);
    await set('Margin', 44);
    await expect.poll(() => page.url()).toBe(site.url);

    const outlook = { bot: 1, tab: '', overlays: [], title: 'Tuned Teal' };
    await page.goto(`${site.url}#${await linkTo(findPreset('welcome').scene, outlook)}`);
    await expect.poll(titles).toEqual(['Tuned Teal', 'From a link', 'My scene']);
    const other = await page.context().newPage();
    await other.goto(site.url);
    await playgroundOn(other);
    expect(
      await other
        .locator('.handle.tank[aria-pressed=true]')
        .evaluate((it) => it.textContent + it.ariaLabel),
    ).toContain('Teal');
    await other.close();

    await fromMenu(page, 'My scenes');
    const row = page.getByRole('dialog').getByRole('listitem').last();
    await row.getByLabel('Title').fill('<b>Old</b>');
    await row.getByRole('button', { name: 'Duplicate' }).click();
    await row.getByRole('button', { name: 'Delete' }).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await row.getByRole('button', { name: 'Undo' }).click();
    await row.getByRole('button', { name: 'Open' }).click();
    await expect.poll(lab.scene).toEqual(parseScene(JSON.parse(stored)));
    expect(await titles()).toEqual(['<b>Old</b> (2)', 'Tuned Teal', 'From a link', '<b>Old</b>']);
  });

  test('two tabs on one scene both keep their work', async () => {
    const first = await open();
    await first.set('Margin', 70);
    const page = await first.page.context().newPage();
    await page.goto(site.url);
    const second = await playgroundOn(page);
    await second.set('Margin', 80);
    await first.page.bringToFront();
    await first.set('Margin', 90);
    await expect
      .poll(() => first.page.getByRole('alert').innerText())
      .toMatch(/another tab.*Curve and learn \(2\)/);
    const margins = [];
    for (const tab of [first, second]) {
      await tab.page.bringToFront();
      margins.push((await (await reloaded(tab)).bot()).walls.margin);
    }
    expect(margins).toEqual([90, 80]);
  });

  test('blocked storage is said once, with a way to download the work', async () => {
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    const link = `#${await linkTo(findPreset('orbit').scene)}`;
    const { page, set, button, bot } = await open(link, {
      prepare: (it) => it.addInitScript(block),
    });
    await expect.poll(async () => (await bot()).movement.type).toBe('orbit');
    await set('Margin', 70);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Download the scene').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).bots[0].walls.margin).toBe(70);
    await button('Dismiss').click();
    await set('Margin', 80);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    expect(new URL(page.url()).hash).toBe(link);
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await asked).accept();
  });
});

test('a figure keeps its controls on its own bot, offers a way back, and opens as it stands', async () => {
  const tag =
    '<tank-lab controls="walls.margin" bot="Violet" view="top" style="height:520px"></tank-lab>';
  site.host('figure.html', `<script type="module" src="element.js"></script>${tag}`);
  const { page, lab, set, bot, button } = await open('figure.html');
  const written = await lab.scene();
  await expect.poll(() => button('Restore').count()).toBe(0);
  await page.locator('.handle.tank').nth(1).click();
  await set('Margin', 70);
  expect([(await bot(0)).walls.margin, await bot(1)]).toEqual([70, written.bots[1]]);
  await button('Restore').click();
  expect([await lab.scene(), await button('Restore').count()]).toEqual([written, 0]);

  const link = page.getByRole('link', { name: 'Open in playground' });
  await link.hover();
  await frames(page, 10);
  const opened = await open(await link.getAttribute('href'), { reducedMotion: 'no-preference' });
  await expect.poll(() => opened.button('Top').getAttribute('aria-pressed')).toBe('true');
  expect([await opened.lab.playing(), await opened.lab.tick()]).toEqual([false, 0]);
});
