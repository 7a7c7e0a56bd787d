// Nothing on the experiments page is lost to a reload, to Back, or to another tab.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseExperiment } from '../../web/experiments/experiment.ts';
import { decodeForm } from '../../web/experiments/form.ts';
import { addOpponent, button, csvFrom, finished, linkTo, small } from './experiments.ts';
import { labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const seeds = (page) => page.getByLabel('Seeds', { exact: true });
const rounds = (page) => page.getByLabel('Rounds a battle');
const battlesDone = async (page) =>
  Number(await page.getByRole('progressbar').getAttribute('value'));
/** The page shows a battle's result without waiting for it to be stored. */
const battlesStored = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await settled(indexedDB.open('tanklab.experiments'));
    const rows = await settled(database.transaction('battles').objectStore('battles').getAll());
    return new Set(rows.flatMap(({ results }) => [...results.keys()])).size;
  });
const oldLink = readFileSync(new URL('../fixtures/v1/experiment.txt', import.meta.url), 'utf8');

async function anotherTab(page, path = 'experiments/') {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, site.url).href);
  return tab;
}

test('the form is kept and shared as it stands, with text that cannot be used', async () => {
  const page = await site.open('experiments/', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await addOpponent(page, 'Surfer');
  await rounds(page).fill('7');
  await seeds(page).fill('1');
  // Chromium drops a place's state if a reload crosses a change of address, within milliseconds.
  const typedInAddress = async () => (await decodeForm(new URL(page.url()).hash)).typed;
  await expect.poll(typedInAddress).toEqual({ rounds: '7', seeds: '1' });
  const expectKept = async (tab) => {
    expect([await seeds(tab).inputValue(), await rounds(tab).inputValue()]).toEqual(['1', '7']);
    await expect.poll(() => tab.getByRole('checkbox', { name: 'Surfer' }).isChecked()).toBe(true);
    await expect.poll(() => tab.getByRole('progressbar').count()).toBe(0);
  };
  await page.reload();
  await expectKept(page);
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expectKept(await anotherTab(page));
  await expectKept(await site.open(link));
});

test('finished battles survive a reload, running or cancelled, and it offers to carry on', async () => {
  const page = await site.open(await linkTo({ ...small, seeds: 5000 }));
  await button(page, /^Seed 1:/).waitFor();
  await expect.poll(() => battlesStored(page)).toBeGreaterThanOrEqual(2);
  await page.reload();
  await button(page, 'Carry on').waitFor();
  const atReload = await battlesDone(page);
  expect(atReload).toBeGreaterThanOrEqual(2);

  await button(page, 'Carry on').click();
  await expect.poll(() => battlesDone(page)).toBeGreaterThan(atReload);
  await button(page, 'Cancel').click();
  await button(page, 'Carry on').waitFor();
  await expect.poll(async () => (await battlesStored(page)) - (await battlesDone(page))).toBe(0);
  const table = await csvFrom(page);
  await page.reload();
  await button(page, 'Carry on').waitFor();
  expect(await csvFrom(page)).toBe(table);
});

test('Back returns to a sweep and its results, even after a reload', async () => {
  const axes = [{ setting: 'gun.firePower', from: 0.1, to: 3, steps: 2 }];
  const page = await site.open(await linkTo({ ...small, kind: 'sweep', axes }));
  await finished(page);
  const table = await csvFrom(page);
  await button(page, 'Compare on new seeds').click();
  const verdict = page.getByRole('heading', { name: /^B is|^Cannot tell/ });
  await verdict.waitFor();
  await page.reload();
  await verdict.waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Best: Fire power 0.1' }).waitFor();
  expect(await csvFrom(page)).toBe(table);
  await page.goForward();
  await verdict.waitFor();
});

test('two tabs keep a form each, and a third finds both', async () => {
  const first = await site.open('experiments/');
  await seeds(first).fill('11');
  const second = await anotherTab(first);
  await seeds(second).fill('22');
  await first.reload();
  await expect.poll(() => seeds(first).inputValue()).toBe('11');

  const third = await anotherTab(first);
  await expect.poll(() => seeds(third).inputValue()).toBe('22');
  const earlier = await third.locator('optgroup option').last().getAttribute('value');
  await third.getByLabel('Ready experiment').selectOption(earlier);
  await expect.poll(() => seeds(third).inputValue()).toBe('11');
});

test('no number of idle visits pushes out the reader’s own experiment', async () => {
  const page = await site.open('experiments/');
  const rows = (copies = 0) =>
    page.evaluate(async (count) => {
      const settled = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await settled(indexedDB.open('tanklab.experiments'));
      const store = database.transaction('states', 'readwrite').objectStore('states');
      for (let at = 0; at < count; at++) store.put({ ...history.state, id: `visit ${at}` });
      if (count > 0) store.put({ id: 'from a later release', time: 0, form: { kind: 'new' } });
      return settled(store.getAllKeys());
    }, copies);
  await seeds(page).fill('11');
  await page.getByLabel('Ready experiment').selectOption('gain');
  await rows(60);
  const later = await anotherTab(page);
  await later.locator('optgroup option').waitFor({ state: 'attached' });
  await later.getByLabel('Ready experiment').selectOption('0');
  await expect.poll(() => seeds(later).inputValue()).toBe('11');
  const left = await rows();
  expect([left.length < 10, left.includes('from a later release')]).toEqual([true, true]);
});

test.each([
  ['blocked', 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }'],
  [
    'full',
    'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }',
  ],
])(
  '%s storage is said once, the work can be downloaded, and Back still has the results',
  async (_, script) => {
    const page = await site.open(await linkTo(small), {
      prepare: (it) => it.addInitScript(script),
    });
    await finished(page);
    await expect.poll(() => page.getByRole('alert').innerText()).toContain('full or blocked');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the experiment').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(page.url());
    await button(page, 'Dismiss').click();

    await seeds(page).fill('2');
    await button(page, 'Run').click();
    await page.getByText(/^4 battles in/).waitFor();
    await page.goBack();
    await page.getByText(/^8 battles in/).waitFor();
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  },
);

test('a version 1 link runs, and its tuning says that it has stopped when it is cancelled', async () => {
  const slowly = (opening) => opening.context().route(/tanklab-.*\.wasm/, () => {});
  const page = await site.open(`experiments/#${oldLink.trim()}`, { prepare: slowly });
  await page.getByText('Searching: generation 1 of 1').waitFor();
  await button(page, 'Cancel').click();
  await page.getByText('The search stopped in generation 1 of 1').waitFor();
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await button(page, 'Carry on').click();
  await page.getByText(/^54 battles in/).waitFor();
});

test('an experiment in a version 1 database opens, and its older results are not used', async () => {
  const page = await site.open('experiments/?draft#luck');
  const ran = parseExperiment(small);
  await seeds(page).waitFor();
  await page.evaluate(async (experiment) => {
    const settled = (target, event) => new Promise((done) => target.addEventListener(event, done));
    const opening = indexedDB.open('tanklab.experiments', 1);
    await settled(opening, 'success');
    const writing = opening.result.transaction(['states', 'runs', 'battles'], 'readwrite');
    const form = { ...experiment, typed: { seeds: '4' }, pinned: [] };
    writing.objectStore('states').put({ id: 'old', time: Date.now() + 1e6, form, ran: experiment });
    const name = `worker-released.js ${JSON.stringify(experiment)}`;
    writing.objectStore('runs').put({ name, time: 0 }, 1);
    const results = new Map([['0 scene 1', { value: 0.5, ticks: 100 }]]);
    writing.objectStore('battles').add({ run: 1, results, milliseconds: 1 });
    await settled(writing, 'complete');
  }, ran);
  const later = await anotherTab(page);
  await later.getByText('Stopped after 0 of 8 battles').waitFor();
  await button(later, 'Carry on').click();
  await later.getByRole('heading', { name: 'B is better' }).waitFor();
});

test('a bot kept by the last release is named, compared in its own place, and the form is remembered', async () => {
  const kept = readFileSync(new URL('../fixtures/v1/kept-bot.txt', import.meta.url), 'utf8');
  const prepare = (opening) =>
    opening.addInitScript((bot) => localStorage.setItem('tanklab.kept', bot), kept);
  const page = await site.open('', {
    prepare,
    reducedMotion: 'reduce',
    viewport: { width: 1300, height: 620 },
  });
  await button(page, 'Compare with A (Teal)').click();
  await addOpponent(page, 'Roamer');
  await seeds(page).fill('6');
  await rounds(page).fill('3');
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await button(page, 'Compare with A (Teal)').click();

  expect([await seeds(page).inputValue(), await rounds(page).inputValue()]).toEqual(['6', '3']);
  await expect
    .poll(() => page.getByRole('checkbox', { name: 'Roamer', exact: true }).isChecked())
    .toBe(true);
  await expect.poll(() => page.locator('.bot-card .who').allInnerTexts()).toEqual(['Teal', 'Teal']);
  await expect
    .poll(() => page.getByRole('row', { name: /^Neighbours/ }).innerText())
    .toContain('7');
});

test('a tuned bot opens in the playground as changed, and is there on the next visit', async () => {
  const a = { ...small.b, bots: small.b.bots.toReversed() };
  const design = { kind: 'tune', a, bot: 1, generations: 1, searchSeeds: 1, seeds: 2, rounds: 1 };
  const page = await site.open(await linkTo(design), { reducedMotion: 'reduce' });
  const opening = page.context().waitForEvent('page');
  await button(page, 'Open the tuned bot in the playground').click();
  const playground = await opening;
  const { gun } = (await (await labOn(playground)).scene()).bots[1];
  expect(gun.features.distance).not.toBe(1);
  await playground
    .locator('option:checked', { hasText: 'Textbook (changed)' })
    .waitFor({ state: 'attached' });
  await playground.close();
  expect((await (await labOn(await anotherTab(page, ''))).scene()).bots[1].gun).toEqual(gun);
});
