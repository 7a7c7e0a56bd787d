// A teacher's tournament, from the course site's zip to the winner.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchFile, tanklab } from '../web/command.ts';
import { accessibilityFaults, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const moving = (type) =>
  JSON.stringify({ name: 'Mine', movement: { type }, gun: { type: 'linear' } });
const handedIn = {
  Ada: ['bot.json', moving('random')],
  '=Bo <b>': ['bot.json', moving('still')],
  Cy: ['bot.json', moving('circle')],
};

function zipOf(pupils) {
  const files = Object.entries(pupils).map(([pupil, [name, text]], id) => [
    `${pupil}_${id}_assignsubmission_file_/${name}`,
    strToU8(text),
  ]);
  return {
    name: '9B.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(Object.fromEntries(files))),
  };
}

async function begin(pupils) {
  const page = await site.open('tournament/', { reducedMotion: 'reduce' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const give = (file) => page.locator('input[type=file]').first().setInputFiles(file);
  const table = () =>
    page.getByRole('table', { name: 'Table' }).locator('tbody tr').allInnerTexts();
  const over = async (entries) => {
    await page.getByText(`${entries} entries in`).waitFor();
    await button('Show the final').waitFor();
  };
  const downloaded = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await file.path(), 'utf8');
  };
  await give(zipOf(pupils));
  await button('Start').waitFor();
  await page.getByLabel('Rounds in a battle').fill('2');
  await button('Start').click();
  await over(Object.keys(pupils).length);
  return { page, button, give, table, over, downloaded };
}

test('a class is played, survives a reload, takes late entries, and is the command’s tournament', async () => {
  const { page, button, give, table, over, downloaded } = await begin(handedIn);
  const before = await table();
  expect(before.at(-1)).toContain('=Bo <b> (Mine)');
  await page.reload();
  await over(3);
  expect(await table()).toEqual(before);

  const typo = 'public class MyRobot extends robocode.Robot { int a }';
  await give(
    zipOf({ ...handedIn, Di: ['bot.json', moving('perimeter')], Ed: ['MyRobot.java', typo] }),
  );
  await page.getByText('3 entries were here already').waitFor();
  await over(4);
  expect((await table()).at(-1)).toMatch(/Ed \(MyRobot\) forfeits. It does not compile/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Remove Ed (MyRobot)').click();
  await page.getByText('is removed').waitFor();

  const [saved, csv] = [scratchFile('9B.json', await downloaded('Save')), scratchFile('9B.csv')];
  expect(tanklab('tournament', saved, '--csv', csv).stderr).not.toContain('warning');
  expect(await downloaded('CSV')).toBe(readFileSync(csv, 'utf8'));
  const shown = await table();
  await give(saved);
  await page.getByRole('heading', { name: '9B (2)' }).waitFor();
  await over(4);
  expect(await table()).toEqual(shown);
});

test('a cell opens that very battle, and the final ends with a winner', async () => {
  const { page, button } = await begin({
    ...handedIn,
    Di: ['bot.json', '{ "robot": { "main": "sample.Walls" } }'],
  });
  const hashes = () =>
    page.evaluate(async () => {
      const answer = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await answer(indexedDB.open('tanklab.tournament-results'));
      const rows = await answer(database.transaction('results').objectStore('results').getAll());
      return rows.map(({ result }) => result.hash);
    });
  await page.getByRole('button', { name: /Di \(Walls\) against Cy/ }).click();
  const lab = await labOn(page);
  await button('Diagnose').click();
  await expect.poll(() => lab.element.getAttribute('controls')).toContain('diagnosis');
  await expect.poll(lab.summary).toMatchObject({ rounds: 2 });
  await expect.poll(hashes).toContain((await lab.summary()).hash);
  await button('Close').click();

  await button('Show the final').click();
  await page.getByLabel('Who plays').selectOption('The best 3');
  await page.getByLabel('Rounds in a match').fill('1');
  await button('Begin in full screen').click();
  for (const match of ['Semi-final', 'Final']) {
    await button(`Start: ${match}`).click();
    await button('Skip to the result').click();
    await page.getByText('The match goes to').waitFor();
    // The rows slide to their places.
    const points = () =>
      page
        .locator('.score')
        .evaluateAll((rows) =>
          rows
            .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
            .map((row) => Number(row.querySelector('.points b').textContent)),
        );
    await expect.poll(() => points().then(([upper, lower]) => upper - lower)).toBeGreaterThan(0);
    await button('Next').click();
  }
  await page.getByText('The winner of 9B').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('with one entry left there is a table to keep, and no final', async () => {
  const source = 'function move() { oops(); }';
  const page = await site.open('tournament/');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const broken = ['bot.json', JSON.stringify({ movement: { type: 'script', source } })];
  const zip = zipOf({ Ada: handedIn.Ada, Bo: broken });
  await page.locator('input[type=file]').first().setInputFiles(zip);
  await button('CSV').waitFor();
  await expect.poll(() => button('Start').isDisabled()).toBe(true);
  await expect.poll(() => button('Show the final').count()).toBe(0);
});

test('a change is kept at once, however many results are waiting to be', async () => {
  const { page } = await begin(handedIn);
  await page.evaluate(async () => {
    const opening = indexedDB.open('tanklab.tournament-results');
    await new Promise((done) => opening.addEventListener('success', done));
    const results = opening.result.transaction('results', 'readwrite').objectStore('results');
    const stayBusy = () => results.count().addEventListener('success', stayBusy);
    stayBusy();
    new BroadcastChannel('tanklab.tournaments').onmessage = () =>
      Object.assign(window, { isKept: true });
  });
  await page.getByLabel('Title').fill('9C');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.isKept);
  await page.reload();
  await page.getByRole('heading', { name: '9C' }).waitFor();
});

test('a tab waits while another plays its tournament, and carries on when that one is closed', async () => {
  const { page, button, over } = await begin(handedIn);
  const other = await page.context().newPage();
  await other.goto(`${site.url}icon.svg`);
  await other.evaluate(
    (id) =>
      new Promise((held) =>
        navigator.locks.request(`tanklab.tournament.${id}`, () => new Promise(() => held())),
      ),
    new URL(page.url()).hash.slice(1),
  );
  await page.getByLabel('Rounds in a battle').fill('1');
  await page.keyboard.press('Tab');
  await button('Start').click();
  await page.getByText('Another tab is playing it').waitFor();
  await other.close();
  await over(3);
});
