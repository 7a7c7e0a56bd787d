import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mockServer } from '../web/recorded/mock-server.ts';
import { packedRecord } from '../web/records.ts';
import { packedReplay, replayLines } from '../web/replays.ts';
import { accessibilityFaults, fromMenu, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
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
  const tryGun = () => page.getByRole('button', { name: 'What would another gun' }).click();
  return { page, choose, textOf, tryGun, lab: await labOn(page) };
}

test('a dropped record is studied, and closing it brings the reader’s battle back', async () => {
  const { page, lab, textOf, tryGun } = await playground();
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
  await textOf('.recorded-facts').toContain('Battle record · 3 rounds');

  await page.getByRole('radio', { name: 'SpinBot' }).focus();
  await page.keyboard.press('ArrowRight');
  await textOf('.sentence').toMatch(/Tracker\s+It hit with 59\.1% of its 22 shots/);
  await expect.poll(() => page.locator('.results').count()).toBe(0);
  await tryGun();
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
  await expect
    .poll(async () => ({ state: await lab.state(), scene: await lab.scene() }))
    .toEqual(before);
  expect(await page.evaluate(() => localStorage.getItem('tanklab.scene'))).toBeNull();
});

test('the reader’s own bot has its diagnosis, and its console and properties at the tick on show', async () => {
  const { page, lab, choose, textOf } = await playground();
  await choose('chat.br', fixture('records/both/chatter.br'));
  await textOf('.sentence').toContain('Chatter*');
  await textOf('.bot-output').toContain('It first prints on tick 1.');
  await lab.seek(100);
  await textOf('.bot-output').toContain('Café & crème <brûlée>');
  await textOf('.bot-output dl').toMatch(/môde\s+a & b <c>/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await choose('hobby.xml.gz', packedRecord('hobby-vs-crazy'));
  await page.locator('.diagnosis [data-kind="walls"]').waitFor();
});

test('on a phone: cancelling, a wrong file, a truncated melee, source code and a gun log', async () => {
  const viewport = { width: 360, height: 700 };
  const { page, lab, choose, textOf, tryGun } = await playground({ viewport, colorScheme: 'dark' });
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
  await choose('pebble.py', Buffer.from('import math\n\ndef run(self):\n    self.forward(100)\n'));
  await textOf('.notice').toMatch(/pebble\.py: This is Python source code/);
  expect(await lab.scene()).toEqual(scene);

  await choose('ten.xml.gz', packedRecord('ten-bots').subarray(0, 100_000));
  await textOf('.warning').toMatch(/cut short after turn 118 of round 1\./);
  await page.getByLabel('Against').selectOption('Crazy');
  await textOf('.profile').toContain('a wave from Crazy');
  expect(await accessibilityFaults(page)).toEqual([]);
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  expect(await page.locator('.panels').evaluate(overflows)).toBe(false);

  await choose('auto.zip.br', fixture('records/auto-recorded.zip.br'));
  await textOf('.recorded-facts').toContain('Battle record · 1 round · 800 × 600');

  await textOf('.bot-output').toContain('This record holds no console');

  await choose('walls.csv.gz', fixture('gun-logs/walls-1.csv.gz'));
  await textOf('.recorded-facts').toContain('Gun log');
  await tryGun();
  await textOf('.results').toMatch(/Recorded gun\s+317 of 490/);
});

test('a replay opens with its name in view, and the result stays in view while the gun is tuned', async () => {
  const { page, choose, textOf, tryGun } = await playground();
  const toEnd = (element) => element.scrollTo(0, 1e4);
  const isInView = (selector) =>
    page.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(
        element.getRootNode().elementFromPoint(x + width / 2, y + height / 2),
      );
    });
  await page.locator('.scroll').first().evaluate(toEnd);
  await choose('renamed.json', gunzipSync(packedReplay('duel')));
  await textOf('.recorded-facts').toContain('Tank Royale replay · 10 rounds · 400 × 400');
  await expect.poll(() => isInView('.recorded-facts')).toBe(true);
  await tryGun();
  await page.locator('.results [aria-busy=false]').waitFor();
  await page.locator('.scroll').first().evaluate(toEnd);
  expect(await isInView('.recorded-facts')).toBe(false);
  expect([await isInView('.recorded-name'), await isInView('.results')]).toEqual([true, true]);
});

test('a watched game grows, outlives its connection, and is saved, but its secret is not', async () => {
  const server = await mockServer({ secret: 'hush' });
  const game = replayLines('aborted');
  const { page, lab, choose, textOf } = await playground();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await fromMenu(page, 'Watch a game');
  await page.getByLabel('Server', { exact: true }).fill(server.url);
  expect(server.handshakes).toEqual([]);
  await button('Connect').click();
  await textOf('.failure').toContain('needs a secret');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Controller secret').fill('hush');
  await button('Connect').click();

  const { send, drop } = await server.client();
  send(...game.slice(0, 50));
  await textOf('.connection').toBe('Live');
  send(...game.slice(50, 150));
  await expect.poll(lab.tick).toBeGreaterThan(140);
  await lab.seek(30);
  await button('Go live').waitFor();
  drop();
  await textOf('.warning').toMatch(/was lost.*What was seen so far is kept/);
  expect(await lab.tick()).toBe(30);
  expect(await accessibilityFaults(page)).toEqual([]);

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button('Save the replay').click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^game-[\d-]+\.battle\.gz$/);
  const saved = gunzipSync(readFileSync(await file.path())).toString();
  expect(saved).toBe(`${game.slice(0, 150).join('\n')}\n`);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location]));
  expect(kept).not.toContain('hush');

  // A second game is still unsaved when a file takes its place.
  await button('Connect again').click();
  (await server.client()).send(...game.slice(0, 20));
  await page.getByLabel('Game', { exact: true }).waitFor();
  await choose('scene.json', Buffer.from('{"version":1,"bots":[{}]}'));
  await textOf('.saving-note').toMatch(/has not been saved\.\s+Save game 2$/);
  const warnsOfLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await warnsOfLeaving()).toBe(true);
  await Promise.all([page.waitForEvent('download'), button('Save game 2').click()]);
  expect(await warnsOfLeaving()).toBe(false);
});
