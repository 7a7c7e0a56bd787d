import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { draftOf } from '../../web/experiments/draft.ts';
import { encodeForm } from '../../web/experiments/form.ts';
import { readyExperiments } from '../../web/experiments/ready.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { presets } from '../../web/scene/presets.ts';
import { jsonFrom, scratchFile } from '../web/command.ts';
import { duel } from '../web/experiments/workers.ts';
import { button, csvFrom, finished, linkTo, small } from './experiments.ts';
import { accessibilityFaults, labOn, startFlatSite } from './harness.ts';

let site: Awaited<ReturnType<typeof startFlatSite>>;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const still = { reducedMotion: 'reduce' } as const;

test('a bot kept as A in the playground is compared with its changed self', async () => {
  const page = await site.open('', { ...still, viewport: { width: 1280, height: 620 } });
  await (await labOn(page)).load(small.a);
  await page.getByLabel('Experiments & tournaments', { exact: true }).click();
  await button(page, 'Keep this bot as A').click();
  await page.locator('summary', { hasText: 'Gun' }).click();
  await page.getByLabel('Gun', { exact: true }).selectOption('clustering');
  // The narrowest header that has this button.
  await page.setViewportSize({ width: 940, height: 620 });
  expect((await page.locator('#tools').boundingBox()).height).toBeLessThan(40);
  await button(page, 'Compare with A (Bot 1)').click();

  await expect.poll(() => page.getByRole('row', { name: /^Gun/ }).innerText()).toContain('Head-on');
  await page.getByLabel('Seeds', { exact: true }).fill('4');
  await page.getByLabel('Rounds a battle').fill('2');
  await button(page, 'Run').click();
  await page.getByRole('heading', { name: 'B is better' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  // The address now repeats it, and the command agrees to the last digit.
  await page.reload();
  await finished(page);
  const csv = scratchFile('seeds.csv');
  const scenes = [scratchFile('a.json', small.a), scratchFile('b.json', small.b)];
  jsonFrom('compare', ...scenes, '--seeds', '4', '--rounds', '2', '--csv', csv);
  expect(await csvFrom(page)).toBe(readFileSync(csv, 'utf8'));
});

test('a changed power meets an enemy that fires, what is chosen stays, and a seed shows its own figure', async () => {
  const { scene } = presets[0];
  const [violet, teal] = parseScene(scene).bots;
  const changed = { ...teal, gun: { ...teal.gun, type: 'linear', firePower: 1 } };
  const request = { kind: 'compare', bot: 1, kept: teal };
  const form = draftOf({ ...request, scene: parseScene({ ...scene, bots: [violet, changed] }) });
  const page = await site.open(`experiments/?draft#${await encodeForm(form)}`, still);
  const measure = page.getByLabel('Measure', { exact: true });
  await page.getByText('It meets the Orbiter, because').waitFor();
  await expect.poll(() => measure.inputValue()).toBe('score-share');

  await measure.selectOption('hit-rate');
  await page.getByLabel('Fire power in B').fill('');
  await page.getByLabel('Fire power in B').pressSequentially('2.5');
  await button(page, 'Try score share').waitFor();
  await expect.poll(() => measure.inputValue()).toBe('hit-rate');

  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Take B from a scene file').click();
  const lone = { version: 1, bots: [{ name: 'Mine', gun: { type: 'circular' } }] };
  await (await choosing).setFiles(scratchFile('lone.json', lone));
  await expect.poll(() => page.locator('.bot-card .who').allInnerTexts()).toEqual(['Teal', 'Mine']);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel('Seeds', { exact: true }).fill('2');
  await page.getByLabel('Rounds a battle').fill('1');
  await button(page, 'Run').click();
  await finished(page);
  await button(page, /^Seed 1:/).click();
  const lab = await labOn(page);
  await lab.element.evaluate((figure) => figure.setAttribute('speed', 'max'));
  await lab.play();
  await expect.poll(lab.tick).toBe(1000);
  const above = await page.locator('.watch .choices b').innerText();
  await expect.poll(() => page.getByRole('row', { name: /^Mine/ }).innerText()).toContain(above);
});

test('a heat map fits a phone, and its keyboard-chosen cell plays that very battle, to its end', async () => {
  const design = { ...readyExperiments.walls.experiment, seeds: 2, rounds: 1 };
  const viewport = { width: 360, height: 640 };
  const page = await site.open(await linkTo(design), { ...still, viewport, colorScheme: 'dark' });
  await finished(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.locator('main').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(360);
  const hits = /^40,20,scene,1,(\d+)$/m.exec(await csvFrom(page))[1];

  await button(page, /^Lookahead 20, Margin 30/).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  const lab = await labOn(page);
  await lab.element.evaluate((figure) => figure.setAttribute('speed', 'max'));
  await lab.play();
  await expect.poll(lab.playing).toBe(false);
  expect(await lab.tick()).toBe(1000);
  expect((await lab.scene()).bots[0].walls).toMatchObject({ lookahead: 40, margin: 20 });
  expect((await lab.summary()).bots[0].wallHits).toBe(Number(hits));
});

test('a sweep’s best value is compared with the present one, on new seeds', async () => {
  const axes = [{ setting: 'gun.firePower', from: 0.1, to: 3, steps: 2 }];
  const page = await site.open(await linkTo({ ...small, kind: 'sweep', axes }));
  await page.getByRole('heading', { name: 'Best: Fire power 0.1' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Compare on new seeds').click();
  await page.getByRole('heading', { name: /^B is|^Cannot tell/ }).waitFor();
  await expect.poll(() => page.getByLabel('Fire power in B').inputValue()).toBe('0.1');
  expect(await csvFrom(page)).toMatch(/^seed,a,b\n5,/);
});

test('cancelling keeps the finished seeds and shows no verdict', async () => {
  const page = await site.open(await linkTo({ ...small, seeds: 5000 }));
  await button(page, /^Seed 1:/).waitFor();
  const busy = page.workers();
  await button(page, 'Cancel').click();
  await button(page, 'Carry on').waitFor();
  expect(await csvFrom(page)).toMatch(/^seed,a,b\n1,/);
  await expect.poll(() => page.getByRole('heading', { level: 3 }).count()).toBe(0);
  // Those that were playing end, and as many new ones warm up for the next run.
  const areOld = () => page.workers().map((worker) => busy.includes(worker));
  await expect.poll(areOld).toEqual(busy.map(() => false));
});

test('workers that cannot load are reported, and the experiment can carry on', async () => {
  const worker = /worker-.*\.js/;
  const prepare = (opening) => opening.context().route(worker, (route) => route.abort());
  const page = await site.open(await linkTo(small), { prepare });
  await page.getByText('Every worker failed').waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(1);
  await page.context().unroute(worker);
  await button(page, 'Carry on').click();
  await page.getByRole('heading', { name: 'B is better' }).waitFor();
});

test('a script runs in the workers, and its fault names the seed and the line', async () => {
  const source = 'function tick(bot) {\n  if (bot.round === 1) bot.aim(NaN, 1);\n}';
  const page = await site.open(
    await linkTo({ ...small, b: duel({ gun: { type: 'script', source } }) }),
  );
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toMatch(/^Seed 1: .* line 2, .* not NaN/);
});

test('a link that was cut off says so', async () => {
  const page = await site.open((await linkTo(small)).slice(0, -20));
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('cut off');
});

test('a box that cannot be used stops both Run buttons, and says why beside it', async () => {
  const page = await site.open('experiments/');
  const seeds = page.getByLabel('Seeds', { exact: true });
  await seeds.fill('1');
  for (const name of ['Run', 'Run this experiment']) {
    await button(page, name).click();
    expect(await seeds.evaluate((box) => box === document.activeElement)).toBe(true);
  }
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toMatch(/^Seeds must be a whole number from 2/);
  await expect.poll(() => page.getByRole('progressbar').count()).toBe(0);
  await seeds.fill('2');
  await page.getByRole('checkbox', { name: 'As in the scene' }).uncheck();
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toBe('Choose at least one opponent.');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('two scripts show the lines in which they differ', async () => {
  const firing = (power) =>
    duel({ gun: { type: 'script', source: `function tick(bot) {\n  bot.aim(0, ${power});\n}` } });
  const page = await site.open(await linkTo({ ...small, a: firing(1), b: firing(3) }));
  await expect.poll(() => page.locator('del').innerText()).toContain('bot.aim(0, 1);');
  await expect.poll(() => page.locator('ins').innerText()).toContain('bot.aim(0, 3);');
});
