import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packedRecord } from '../web/records.ts';
import { accessibilityFaults, labOn, type Site, startSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const fixture = (name) =>
  readFileSync(fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url)));

async function playground(options = {}) {
  const page = await site.open('', { reducedMotion: 'reduce', ...options });
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: '' });
  const textOf = (selector) => expect.poll(() => page.locator(selector).first().innerText());
  return { page, choose, textOf, lab: await labOn(page) };
}

test('a dropped record is studied, and closing it brings the reader’s battle back', async () => {
  const { page, lab, textOf } = await playground();
  await lab.seek(120);
  const before = { state: await lab.state(), scene: await lab.scene() };
  const requests = [];
  page.context().on('request', (request) => requests.push(request.method()));

  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], 'duel.xml.gz'),
    );
    return transfer;
  }, packedRecord('three-rounds').toString('base64'));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await textOf('.recorded-name').toBe('duel.xml.gz');
  await textOf('.studied').toContain('Battle record · 3 rounds');

  await page.getByRole('radio', { name: 'SpinBot' }).focus();
  await page.keyboard.press('ArrowRight');
  await textOf('.sentence').toMatch(/Tracker\s+It hit with 59\.1% of its 22 shots/);
  await textOf('.results').toMatch(/This gun\s+\d+ of 20[\s\S]*Recorded gun\s+12 of 20/);
  await textOf('.verdict').toContain('SpinBot was not dodging this gun');
  await page.getByRole('img', { name: /Waves by GuessFactor/ }).waitFor();
  await page.getByRole('button', { name: 'Next event' }).click();
  await expect.poll(lab.tick).toBeGreaterThan(0);
  await page.getByLabel('Gun', { exact: true }).selectOption('circular');
  await expect.poll(async () => (await lab.scene()).bots[1].gun.type).toBe('circular');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(new Set(requests)).toEqual(new Set(['GET']));

  await page.getByRole('button', { name: 'Close the file' }).click();
  expect({ state: await lab.state(), scene: await lab.scene() }).toEqual(before);
  expect(await page.evaluate(() => localStorage.getItem('tanklab.scene'))).toBeNull();
});

test('on a phone: cancelling, a wrong file, a truncated melee and a gun log', async () => {
  const viewport = { width: 360, height: 700 };
  const { page, lab, choose, textOf } = await playground({ viewport, colorScheme: 'dark' });
  const scene = await lab.scene();

  // The next reader's result is withheld, so that it is still at work however quick the machine.
  await page.evaluate(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(...given) {
        super(...given);
        window.Worker = Real;
        this.onmessage = (event) => event.data.battle && event.stopImmediatePropagation();
      }
    };
  });
  await choose('long.xml.gz', packedRecord('small-arena-console'));
  const progress = page.getByRole('progressbar', { name: 'Read so far' });
  await expect.poll(() => progress.getAttribute('value')).toBe('100');
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers()).toEqual([]);
  await choose('battle.br', fixture('records/binary.br'));
  await textOf('.notice').toMatch(/battle\.br: This is Robocode’s binary record/);
  expect(await lab.scene()).toEqual(scene);

  await choose('ten.xml.gz', packedRecord('ten-bots').subarray(0, 100_000));
  await textOf('.warning').toMatch(/cut short after turn 118 of round 1\./);
  await page.getByLabel('Against').selectOption('Crazy');
  await textOf('.profile').toContain('a wave from Crazy');
  expect(await accessibilityFaults(page)).toEqual([]);
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  expect(await page.locator('.panels').evaluate(overflows)).toBe(false);

  await choose('walls.csv.gz', fixture('gun-logs/walls-1.csv.gz'));
  await textOf('.results').toMatch(/Recorded gun\s+317 of 490/);
});
