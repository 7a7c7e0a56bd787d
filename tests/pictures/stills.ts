import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { frames, labOn, type Site, type Visit } from '../browser/harness.ts';
import { recordUrl } from '../web/records.ts';

async function open(site: Site, visit: Visit = {}) {
  const screen = { viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.25 };
  const page = await site.open('', { ...screen, reducedMotion: 'reduce', ...visit });
  return { page, lab: await labOn(page) };
}

async function photograph(page: Page) {
  await frames(page);
  return sharp(await page.screenshot())
    .webp({ quality: 88, smartSubsample: true })
    .toBuffer();
}

/** Stops at the sharpest bend that smoothing makes, while the gun has a wave in the air. */
async function seekSharpestBend(page: Page, lab) {
  await lab.seek(500);
  const tick = await lab.element.evaluate(async (element) => {
    let best = { tick: 0, bend: 0 };
    while (element.state.tick < 880) {
      await element.step();
      const { tick, bots, bullets } = element.state;
      const [{ y, steering }] = bots;
      const bend = Math.abs(steering.adjusted - steering.desired);
      if (y < 100 && bullets.length > 0 && bend < 90 && bend > best.bend) best = { tick, bend };
    }
    return best.tick;
  });
  await page.keyboard.press('r');
  await lab.seek(tick);
}

export async function playground(site: Site) {
  const { page, lab } = await open(site);
  await seekSharpestBend(page, lab);
  return photograph(page);
}

export async function follow(site: Site) {
  const viewport = { width: 1200, height: 680 };
  const { page, lab } = await open(site, { viewport, firstVisit: true, colorScheme: 'dark' });
  await seekSharpestBend(page, lab);
  await page.keyboard.press('c');
  return photograph(page);
}

export async function whyThisShot(site: Site) {
  const { page, lab } = await open(site, { firstVisit: true, colorScheme: 'dark' });
  await page.getByLabel('Preset').first().selectOption('inside-the-gun');
  await lab.seek(6000);
  // A shot on which the neighbours disagree, against an enemy on the near side.
  for (let found = false; !found; ) {
    await page.getByRole('button', { name: 'Earlier shot' }).click();
    const [, enemy] = (await lab.state()).bots;
    const sentence = await page.locator('.sentence').innerText();
    found = /put [45]\d%/.test(sentence) && enemy.y < 200;
  }
  await lab.step(12);
  await page.locator('.neighbours circle').last().hover({ force: true });
  return photograph(page);
}

export async function study(site: Site) {
  const { page, lab } = await open(site);
  await page
    .locator('input[type=file]')
    .setInputFiles(fileURLToPath(recordUrl('spinbot-vs-walls')));
  await page.getByRole('radio', { name: 'SpinBot' }).focus();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'What would another gun' }).click();
  await page.getByLabel('Preset', { exact: true }).selectOption('tuned');
  await page.locator('.results [aria-busy=false]').waitFor();
  await page.getByRole('radio', { name: 'Walls' }).blur();
  await lab.seek(450);
  return photograph(page);
}

/** A robot whose safe rectangle is too large, just as it hits a wall. */
export async function wallHit(site: Site) {
  const { page, lab } = await open(site);
  await page.locator('nav').getByRole('link', { name: 'Write a bot' }).click();
  const code = readFileSync(
    new URL('../fixtures/robots/planted/Hobby.java', import.meta.url),
    'utf8',
  );
  const robots = [
    { main: 'hob.Hobby', files: { 'hob/Hobby.java': code } },
    { main: 'sample.Crazy' },
  ];
  await lab.load({ version: 1, mode: 'battle', bots: robots.map((robot) => ({ robot })) });
  await lab.seek(3000);
  await page.getByRole('tab', { name: 'Debugger' }).click();
  await page.getByRole('button', { name: 'Previous wall hit' }).click();
  await page.locator('.cm-line[data-note*="drove into the wall"]').waitFor();
  return photograph(page);
}
