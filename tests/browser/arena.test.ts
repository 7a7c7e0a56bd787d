// The arena as a place: its size, its views, and what is laid over it.
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findPreset } from '../../web/scene/presets.ts';
import { centreOf, dragBy, frames, type Lab, labOn, type Site, startSite } from './harness.ts';
import { watchForLeaks } from './probes.ts';

let site: Site;
let page: Page;
let lab: Lab;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());
afterEach(() => expect(site.errors.splice(0)).toEqual([]));

const button = (name) => page.getByRole('button', { name, exact: true });
const caption = (text) => page.locator('.caption').getByText(text);

async function visit(path = '', options = {}) {
  page = await site.open(path, { firstVisit: true, reducedMotion: 'reduce', ...options });
  lab = await labOn(page);
}

/** Loads a scene with a destination on each corner of the floor, and says where they are shown. */
async function floorCorners() {
  const waypoints = [
    { x: 0, y: 0 },
    { x: 800, y: 0 },
    { x: 800, y: 600 },
    { x: 0, y: 600 },
  ];
  await lab.load({ version: 1, bots: [{ movement: { type: 'goto', waypoints } }] });
  return Promise.all([1, 2, 3, 4].map((number) => centreOf(button(`Destination ${number}`))));
}

/** The pairs among those elements that overlap, and each that reaches out of the arena. */
function clashes(selector) {
  return page.locator(selector).evaluateAll((all) => {
    const arena = all[0].closest('.arena').getBoundingClientRect();
    const boxes = all.map((it) => ({ text: it.textContent, box: it.getBoundingClientRect() }));
    const shared = (a, b) =>
      Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    return boxes.flatMap(({ text, box }, index) => [
      ...(shared(box, arena) < 0.98 * box.width * box.height ? [`${text} is cut off`] : []),
      ...boxes
        .slice(0, index)
        .filter((other) => shared(box, other.box) > 0)
        .map((other) => `${text} covers ${other.text}`),
    ]);
  });
}

describe('on a desktop', () => {
  beforeAll(() => visit());

  test('a newcomer sees one sentence, no table, and a destination that asks to be dragged', async () => {
    await expect.poll(() => page.locator('.sentence').count()).toBe(1);
    await expect.poll(() => page.locator('.panel, table').count()).toBe(0);
    await caption('Drag me').waitFor();
    await button('Destination 3').press('ArrowRight');
    await caption('Drag me').waitFor({ state: 'detached' });
  });

  test('a destination that is dragged while paused shows the path that the bot then takes', async () => {
    const movement = { type: 'goto', waypoints: [{ x: 400, y: 300 }], reverse: false };
    const walls = { avoidance: 'none', smoothing: 'none', guard: false };
    const start = { x: 400, y: 150, heading: 0 };
    await lab.load({ version: 1, bots: [{ start, movement, walls }] });
    let ticks = 0;
    // After a slow forecast the next one is put off, so the page's clock is held.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await dragBy(button('Destination 1'), 150, -40, async () => {
      await frames(page, 4);
      ticks = Number.parseInt(await caption(/^\d+ ticks$/).innerText(), 10);
      await expect.poll(() => caption('Will hit the wall').count()).toBe(0);
    });
    await page.evaluate(() => delete performance.now);
    expect(await lab.tick()).toBe(0);
    const [goal] = (await lab.scene()).bots[0].movement.waypoints;
    const gapAt = async (tick) => {
      await lab.seek(tick);
      const [{ x, y }] = (await lab.state()).bots;
      return Math.hypot(x - goal.x, y - goal.y);
    };
    expect(await gapAt(ticks - 6)).toBeGreaterThan(5);
    expect(await gapAt(ticks)).toBeLessThan(2);
  });

  test('a wall hit is foretold during the drag, and named when it comes', async () => {
    await dragBy(button('Destination 1'), 0, -260, () => caption('Will hit the wall').waitFor());
    await lab.element.evaluate(async (element) => {
      while (element.summary.bots[0].wallHits === 0) await element.step();
    });
    await caption(/^Wall hit$/).waitFor();
  });

  test('Follow rides behind the bot, and F frames the arena again', async () => {
    await lab.load(findPreset('wall-smoothing').scene);
    const framed = await centreOf(button('Destination 1'));
    await button('Follow').click();
    await lab.seek(20);
    const ridden = await centreOf(button('Violet'));
    const ahead = await centreOf(button('Destination 1'));
    expect(ahead.y).toBeLessThan(ridden.y);
    await lab.seek(200);
    const later = await centreOf(button('Violet'));
    expect(Math.hypot(later.x - ridden.x, later.y - ridden.y)).toBeLessThan(1);
    await page.keyboard.press('f');
    expect(await centreOf(button('Destination 1'))).toEqual(framed);
  });

  test('the button frames a view that the reader has turned', async () => {
    const framed = await centreOf(button('Destination 1'));
    await expect.poll(() => button('Frame the arena').isDisabled()).toBe(true);
    await dragBy(page.locator('.picture'), 80, 0);
    expect(await centreOf(button('Destination 1'))).not.toEqual(framed);
    await button('Frame the arena').click();
    expect(await centreOf(button('Destination 1'))).toEqual(framed);
  });

  test('the wheel zooms, and a right drag carries the floor along', async () => {
    const corners = () => Promise.all([1, 3].map((it) => centreOf(button(`Destination ${it}`))));
    await page.keyboard.press('t');
    const [near, far] = await corners();
    const middle = await centreOf(page.locator('.picture'));
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(middle.x + 40, middle.y - 15);
    await page.mouse.up({ button: 'right' });
    const [slid] = await corners();
    expect([slid.x - near.x, slid.y - near.y].map(Math.round)).toEqual([40, -15]);
    await page.mouse.wheel(0, 300);
    const width = () => corners().then(([one, other]) => one.x - other.x);
    await expect.poll(width).toBeLessThan(0.8 * (near.x - far.x));
    await page.keyboard.press('t');
  });

  test.each([
    ['reduce', false],
    ['no-preference', true],
  ])('with the motion preference "%s", whether a view glides is %s', async (motion, glides) => {
    await page.emulateMedia({ reducedMotion: motion });
    // The page's clock is held, so that a slow frame cannot skip the glide.
    const [before, first, last] = await button('Destination 1').evaluate(async (handle) => {
      const places = [];
      const start = performance.now();
      for (const elapsed of [0, 200, 5000]) {
        performance.now = () => start + elapsed;
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        places.push(handle.getBoundingClientRect().x);
        if (elapsed > 0) continue;
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 't', bubbles: true }));
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      }
      delete performance.now;
      return places;
    });
    expect(last).not.toBe(before);
    expect((first - before) * (last - first) > 0).toBe(glides);
    await page.emulateMedia({ reducedMotion: 'reduce' });
  });

  test.each([
    [1280, 800],
    [1920, 1080],
  ])('in a window of %d × %d, the floor covers at least 45 in 100', async (width, height) => {
    await page.setViewportSize({ width, height });
    const corners = await floorCorners();
    const area = corners.reduce((sum, { x, y }, index) => {
      const next = corners[(index + 1) % 4];
      return sum + (next.x * y - x * next.y) / 2;
    }, 0);
    expect(area / (width * height)).toBeGreaterThanOrEqual(0.45);
  });

  test('a panel stays as it was left, and a link carries the view', async () => {
    await page.setViewportSize({ width: 1000, height: 620 });
    await button('Details').click();
    await button('Follow').click();
    await button('Share').click();
    const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await page.goto('about:blank');
    await page.goto(link);
    await labOn(page);
    await expect.poll(() => button('Follow').getAttribute('aria-pressed')).toBe('true');
    await expect.poll(() => button('Details').getAttribute('aria-expanded')).toBe('true');
    await expect.poll(() => button('Settings').getAttribute('aria-expanded')).toBe('false');
  });

  test('full screen is entered and left by its button', async () => {
    const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
    await button('Full screen').click();
    await expect.poll(isFull).toBe(true);
    await button('Leave full screen').click();
    await expect.poll(isFull).toBe(false);
  });
});

describe.each([390, 320])('on a phone %d pixels wide', (width) => {
  beforeAll(() => visit('', { viewport: { width, height: 700 }, hasTouch: true, isMobile: true }));

  test('no row overflows, and the wall hits are in view', async () => {
    const overflowing = await page
      .locator('html, .masthead, .arena-grid, .transport')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(overflowing).toBe(0);
    expect((await centreOf(page.locator('.gauges').getByText('Wall hits'))).y).toBeLessThan(700);
  });

  test('the header’s menu opens over the buttons that float on the arena', async () => {
    const menu = page.locator('#tools summary').last();
    await menu.click();
    const onTop = await button('My scenes').evaluate((item) => {
      const { x, y, width, height } = item.getBoundingClientRect();
      return item.contains(document.elementFromPoint(x + width / 4, y + height / 2));
    });
    await menu.click();
    expect(onTop).toBe(true);
  });

  test('the floor is as wide as the screen, and each corner’s destination and × are whole', async () => {
    const [left, right] = await floorCorners();
    // A destination moves in by its radius to stay whole.
    expect(right.x - left.x + 26).toBeGreaterThanOrEqual(width - 1);
    for (const number of [1, 2, 3, 4]) {
      await button(`Destination ${number}`).focus();
      expect(await clashes('.destination .disc, .remove:visible span')).toEqual([]);
    }
  });

  test('two fingers that spread zoom in, and add no destination', async () => {
    const input = await page.context().newCDPSession(page);
    const { x, y } = await centreOf(page.locator('.picture'));
    const touch = (type, gaps) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: gaps.map((gap, id) => ({ id, x: x + gap, y: y + 40 })),
      });
    const before = await centreOf(button('Destination 2'));
    await touch('touchStart', [-30, 30]);
    await touch('touchMove', [-30, 90]);
    await touch('touchEnd', []);
    expect((await centreOf(button('Destination 2'))).x).toBeGreaterThan(before.x + 100);
    expect((await lab.scene()).bots[0].movement.waypoints).toHaveLength(4);
  });

  test('in a melee, no label covers another or is cut off', async () => {
    await lab.load(findPreset('melee').scene);
    for (const tick of [0, 120, 240]) {
      await lab.seek(tick);
      await expect.poll(() => page.locator('.caption.name').count()).toBeGreaterThan(5);
      expect(await clashes('.caption')).toEqual([]);
    }
  });
});

test('a panel that is folded is freed', async () => {
  await visit('', { webGl: false });
  const { watch, copiesLeft } = await watchForLeaks(page);
  const radio = page.locator('.panel.left [type=radio]').first();
  for (let time = 0; time < 5; time++) {
    await button('Settings').click();
    await radio.waitFor({ state: 'attached' });
    await watch(page.locator('.panel.left'));
    await button('Settings').click();
    await radio.waitFor({ state: 'detached' });
  }
  await expect.poll(copiesLeft).toBeLessThanOrEqual(2);
});
