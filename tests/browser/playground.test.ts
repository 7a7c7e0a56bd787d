import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { runBattle } from '../../web/engine/battle.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { findPreset } from '../../web/scene/presets.ts';
import {
  accessibilityFaults,
  centreOf,
  dragBy,
  frames,
  type Lab,
  labOn,
  type Site,
  startSite,
} from './harness.ts';
import { gpuCounts, watchGpu } from './probes.ts';

let site: Site;
let page: Page;
let lab: Lab;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

const button = (name) => page.getByRole('button', { name, exact: true });
const sceneOf = (name) => findPreset(name).scene;
const firstBot = async () => (await lab.state()).bots[0];
const route = async () => (await lab.scene()).bots[0].movement.waypoints;

describe('on a desktop', () => {
  const downloads = [];

  beforeAll(async () => {
    page = await site.open('', {
      prepare(opening) {
        opening.on('request', (request) => downloads.push(request));
        return watchGpu(opening);
      },
    });
    lab = await labOn(page);
  });

  test('it is already playing when it opens', async () => {
    await expect.poll(lab.tick).toBeGreaterThan(5);
    await lab.pause();
  });

  test('the first screen is at most 500 KB gzipped, and asks for the core before Three.js', async () => {
    const bodies = await Promise.all(downloads.map(async (it) => (await it.response()).body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeLessThanOrEqual(500_000);
    const place = (pattern) => downloads.findIndex((request) => pattern.test(request.url()));
    expect(place(/\.wasm/)).toBeGreaterThan(0);
    expect(place(/\.wasm/)).toBeLessThan(place(/renderer-/));
  });

  test('a destination dragged along a wall turns the bot, which follows the wall smoothed', async () => {
    const walls = { margin: 60, lookahead: 120, avoidance: 'none', smoothing: 'stepwise' };
    const movement = { type: 'goto', waypoints: [{ x: 120, y: 560 }], reverse: false };
    await lab.load({ version: 1, bots: [{ start: { x: 120, y: 400 }, movement, walls }] });
    await lab.step(12);
    await dragBy(button('Destination 1'), 330, -25);
    const [moved] = await route();
    expect(moved.x).toBeGreaterThan(650);
    expect(moved.y).toBeGreaterThan(570);

    const path = await lab.element.evaluate(async (element) => {
      const bots = [];
      while (bots.length < 75) bots.push(await element.step().then(() => element.state.bots[0]));
      return bots;
    });
    const alongWall = path.filter(({ y, heading }) => y > 500 && Math.abs(heading - 90) < 15);
    expect(alongWall.length).toBeGreaterThan(25);
    expect(alongWall.some(({ steering }) => steering.adjusted !== steering.desired)).toBe(true);
    expect((await lab.summary()).bots[0].wallHits).toBe(0);
  });

  test.each(['classic', 'tank-royale'])(
    'a %s battle has the same hash as in Node',
    async (rules) => {
      const scene = { ...sceneOf('duel'), rules, seed: 7 };
      await lab.load(scene);
      await lab.seek(3000);
      const { hash } = await runBattle(parseScene(scene), { ticks: 3000 });
      expect((await lab.summary()).hash).toBe(hash);
    },
  );

  test('Step plays exactly one tick, and a seek while playing lands and pauses', async () => {
    await lab.load(sceneOf('welcome'));
    await button('Step').click();
    expect(await lab.tick()).toBe(1);
    await lab.play();
    await lab.seek(77);
    expect([await lab.tick(), await lab.playing()]).toEqual([77, false]);
  });

  test('nothing is drawn while paused, and a steady frame makes no buffer', async () => {
    const paused = await gpuCounts(page);
    await frames(page, 10);
    expect((await gpuCounts(page)).draws).toBe(paused.draws);
    await lab.play();
    await frames(page, 10);
    await lab.pause();
    const played = await gpuCounts(page);
    expect(played.draws).toBeGreaterThan(paused.draws);
    expect(played.buffersMade).toBe(paused.buffersMade);
  });

  test('a click on the floor adds a destination, and keys move and remove it', async () => {
    await page.locator('.picture').click({ position: { x: 200, y: 190 } });
    const added = (await route())[4];
    await button('Destination 5').press('ArrowUp');
    expect((await route())[4]).toEqual({ x: added.x, y: added.y + 10 });
    await button('Destination 5').press('Delete');
    await button('Destination 2').hover();
    await button('Remove point 2').click();
    expect(await route()).toHaveLength(3);
  });

  test('a paused bot is placed by a drag and turned by its knob, and the camera stays', async () => {
    await lab.load(sceneOf('goto'));
    const fixed = await centreOf(button('Destination 1'));
    await dragBy(button('Violet'), 80, 0);
    expect((await firstBot()).x).toBeGreaterThan(260);
    await page.getByRole('slider', { name: 'Turn Violet' }).press('ArrowRight');
    expect((await firstBot()).heading).toBeCloseTo(5);
    expect(await centreOf(button('Destination 1'))).toEqual(fixed);
  });

  test('a playing bot is driven by keys, and by a drag', async () => {
    await lab.load({ version: 1, bots: [{ name: 'Violet', start: { x: 200, y: 100 } }] });
    await page.locator('.arena').focus();
    await page.keyboard.down('w');
    await expect.poll(async () => (await firstBot()).y).toBeGreaterThan(130);
    await page.keyboard.up('w');
    await expect.poll(async () => (await firstBot()).speed).toBe(0);
    await dragBy(button('Violet'), 150, 0, () =>
      expect.poll(async () => (await firstBot()).x).toBeGreaterThan(300),
    );
    expect((await lab.scene()).bots[0].start.x).toBe(200);
  });

  test('a wall hit can be jumped to, explained, and avoided on a branch', async () => {
    await lab.load(sceneOf('wall-hit'));
    await lab.seek(150);
    await lab.seek(0);
    await page.getByLabel('Jump to').selectOption('× Wall hits');
    await button('Next event').click();
    await expect.poll(async () => (await lab.summary()).bots[0].wallHits).toBe(1);
    await expect
      .poll(() => page.locator('[aria-live=polite]').textContent())
      .toMatch(/It hit a wall/);

    await page.getByRole('slider', { name: 'Timeline' }).fill('5');
    await page.getByRole('slider', { name: 'Lookahead' }).fill('160');
    await page.getByRole('listitem').filter({ hasText: 'Old path' }).waitFor();
    await lab.seek(150);
    expect((await lab.summary()).bots[0].wallHits).toBe(0);
  });

  test('the other rules keep the geometry, and show their own angles', async () => {
    const before = await firstBot();
    await button('Tank Royale').click();
    const after = await firstBot();
    expect([after.x, after.y]).toEqual([before.x, before.y]);
    expect(after.heading).toBeCloseTo((450 - before.heading) % 360);
  });

  test('a bad value or scene gets a message that names the field, and the scene stays', async () => {
    const before = await lab.scene();
    const margin = page.getByRole('spinbutton', { name: 'Margin' });
    await margin.fill('300');
    await margin.press('Enter');
    await expect
      .poll(() => page.getByRole('alert').textContent())
      .toMatch(/^Violet: Margin must be .* 18 to 299/);
    await expect.poll(() => margin.inputValue()).toBe('100');
    await lab.load({ version: 1, bots: [{ speed: 3 }] });
    await expect
      .poll(() => page.getByRole('alert').textContent())
      .toMatch(/no setting named "speed"/);
    expect(await lab.scene()).toEqual(before);
  });

  test('markup in a name stays text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    await lab.load({ version: 1, bots: [{ name }] });
    await expect.poll(() => button(name).count()).toBe(1);
    await expect.poll(() => lab.element.locator('img').count()).toBe(0);
  });

  test('bots can be added up to 40', async () => {
    await lab.load({ version: 1, bots: Array(39).fill({}) });
    await button('Add bot').click();
    await button('New bot').click();
    await expect.poll(() => button('Add bot').isDisabled()).toBe(true);
    expect((await lab.scene()).bots).toHaveLength(40);
  });

  test.each(['light', 'dark'])('axe-core finds nothing in the %s theme', async (colorScheme) => {
    await lab.load(sceneOf('welcome'));
    await page.emulateMedia({ colorScheme });
    await lab.seek(60);
    await page.locator('.section, .more').evaluateAll((all) => {
      for (const details of all) details.open = true;
    });
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('? lists the shortcuts, and Space plays', async () => {
    await page.locator('.arena').press('?');
    await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('Space');
    expect(await lab.playing()).toBe(true);
  });
});

describe('on a phone', () => {
  beforeAll(async () => {
    const viewport = { width: 360, height: 640 };
    page = await site.open('', { viewport, hasTouch: true, isMobile: true });
    lab = await labOn(page);
    await lab.seek(0);
  });

  test('nothing overflows, and the arena stays in view at the last setting', async () => {
    await page.getByText('Battle and arena').tap();
    await page.getByRole('slider', { name: 'Height' }).scrollIntoViewIfNeeded();
    const arena = await page.locator('.arena').boundingBox();
    expect(arena.y).toBeGreaterThan(0);
    expect(arena.height).toBeGreaterThan(200);
    const overflowing = await page.locator('html, .panels, .transport').evaluateAll((all) => {
      return all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className);
    });
    expect(overflowing).toEqual([]);
  });

  test('a switch stands at the right edge, whatever the length of its help', async () => {
    const [guard, margin] = await Promise.all([
      page.getByRole('switch', { name: 'Guard' }).boundingBox(),
      page.getByRole('slider', { name: 'Margin' }).boundingBox(),
    ]);
    expect(guard.x + guard.width).toBeCloseTo(margin.x + margin.width, 0);
  });

  test.each(['Why this shot?', 'Why this heading?'])(
    '"%s" is in view from the first setting, and a tap brings up its answer',
    async (name) => {
      await page.getByLabel('Preset').first().scrollIntoViewIfNeeded();
      const { x, y } = await centreOf(page.getByRole('tab', { name }));
      expect(y).toBeLessThan(640);
      await page.touchscreen.tap(x, y);
      const answer = page.getByRole('tabpanel', { name }).locator('.sentence');
      const panel = await page.locator('.panel.right').boundingBox();
      await expect.poll(async () => (await answer.boundingBox()).y - panel.y).toBeLessThan(70);
      expect((await answer.boundingBox()).y - panel.y).toBeGreaterThan(40);
    },
  );

  test('while rewound, the note covers neither the tabs nor their answer', async () => {
    await lab.seek(100);
    await lab.seek(0);
    await page.getByRole('tab', { name: 'Why this heading?' }).tap();
    await frames(page);
    const [note, tabs, answer] = await Promise.all(
      ['.rewind-note', '.tabs', '.sentence'].map((it) => page.locator(it).boundingBox()),
    );
    expect(tabs.y).toBeGreaterThan(note.y + note.height - 2);
    expect(answer.y).toBeGreaterThan(tabs.y + tabs.height - 2);
  });

  test('a finger drags a destination by a handle of 44 pixels', async () => {
    const handle = button('Destination 3');
    expect(await handle.evaluate((it) => it.offsetWidth)).toBeGreaterThanOrEqual(44);
    const from = await centreOf(handle);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', { x: from.x + 90, y: from.y + 60 });
    await touch('touchEnd');
    await expect.poll(async () => (await route())[2].x).toBeGreaterThan(200);
  });

  test('on its side, the timeline and the tick stay clear of the panels', async () => {
    await page.setViewportSize({ width: 740, height: 360 });
    const [timeline, clock, panels] = await Promise.all(
      ['.timeline', '.clock', '.panels'].map((it) => page.locator(it).boundingBox()),
    );
    expect(timeline.width).toBeGreaterThan(200);
    expect(clock.y).toBeGreaterThanOrEqual(panels.y + panels.height);
  });

  test('on its side and with the panels folded, the note covers no control', async () => {
    await page.setViewportSize({ width: 667, height: 375 });
    for (const name of ['Settings', 'Details']) await button(name).tap();
    await lab.seek(100);
    await lab.seek(0);
    const [note, transport] = await Promise.all(
      ['.rewind-note', '.transport'].map((it) => page.locator(it).boundingBox()),
    );
    expect(note.y + note.height).toBeLessThanOrEqual(transport.y);
    expect(note.x + note.width).toBeLessThan((await centreOf(button('Destination 4'))).x - 12);
  });

  test('on its side, even the smallest phone leaves the arena room to drag in', async () => {
    await page.setViewportSize({ width: 568, height: 320 });
    await frames(page, 5);
    const [far, near] = await Promise.all(
      [2, 1].map((it) => centreOf(button(`Destination ${it}`))),
    );
    expect(near.y - far.y).toBeGreaterThan(60);
  });
});
