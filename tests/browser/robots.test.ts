// Robots in the playground, in figures and in experiments. These are samples, which need no linking.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { playthroughOf } from '../../web/scene/playthrough.ts';
import { csvFrom, finished, linkTo } from './experiments.ts';
import { dragBy, fromMenu, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;

beforeAll(async () => {
  site = await startFlatSite();
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const hunter = { name: 'Hunter', movement: { type: 'orbit' }, gun: { type: 'circular' } };
const duel = (main) =>
  parseScene({ version: 1, mode: 'battle', bots: [{ robot: { main } }, hunter] });

test('a link opens a robot, which the page describes truly, drags, and keeps', async () => {
  const link = encodeLink(playthroughOf(duel('sample.Crazy'), 100));
  const page = await site.open(`#${link}`, { reducedMotion: 'reduce' });
  const lab = await labOn(page);
  await expect.poll(lab.tick).toBe(100);
  await expect.poll(() => page.locator('.sentence').innerText()).toContain('Java code drives it');
  const sections = await page.locator('details.section > summary').allInnerTexts();
  expect(sections.join()).not.toMatch(/Movement|Walls|Gun|Radar/);
  await expect.poll(() => page.locator('.legend').innerText()).not.toContain('Safe rectangle');

  await page.getByRole('button', { name: 'Tank Royale', exact: true }).click();
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('Classic rules only');
  expect((await lab.scene()).rules).toBe('classic');

  await lab.seek(50);
  await dragBy(page.locator('.handle.tank').first(), 40, 0);
  await lab.seek(80);
  const { bots } = await lab.scene();
  expect(bots[0].start).toBeDefined();
  await page.reload();
  expect((await (await labOn(page)).scene()).bots).toEqual(bots);
});

test('a figure plays a robot, and an experiment’s workers measure two', async () => {
  const link = encodeLink(playthroughOf(duel('sample.Walls')));
  site.host(
    'figure.html',
    `<script type="module" src="element.js"></script>
    <tank-lab link="${link}" controls="play stats.hit-rate" style="display:block;height:300px"></tank-lab>`,
  );
  const lab = await labOn(await site.open('figure.html'));
  await lab.seek(300);
  expect((await lab.summary()).bots[0].shots).toBeGreaterThan(0);

  const [a, b] = ['sample.SittingDuck', 'sample.Walls'].map(duel);
  const design = { kind: 'compare', a, b, seeds: 2, rounds: 1, metric: 'mean-speed' };
  const page = await site.open(await linkTo({ ...design, opponents: ['scene'] }));
  await finished(page);
  const [, ...rows] = (await csvFrom(page)).trim().split('\n');
  const speeds = rows.map((row) => row.split(',').slice(1, 3).map(Number));
  expect(speeds.map(([duck, walls]) => [duck, walls > 1])).toEqual(Array(2).fill([0, true]));
});

test('a jar that is too large for a link is kept, and still reaches the experiments', async () => {
  const jar = Buffer.from('PK\x03\x04'.padEnd(900_000)).toString('base64');
  const scene = { version: 1, bots: [{ robot: { main: 'my.Large', jar } }, hunter] };
  const page = await site.open('', { reducedMotion: 'reduce' });
  await (await labOn(page)).element.evaluate((lab, it) => lab.restart(it), scene);
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByText(/too much code for a link.*Save the scene/).waitFor();
  await page.reload();
  expect((await (await labOn(page)).scene()).bots[0].robot.jar === jar).toBe(true);

  await fromMenu(page, 'Keep this bot as A');
  await fromMenu(page, 'Compare with A (Large)');
  await page.getByText('Java robot · my.Large').first().waitFor();
  await expect.poll(() => page.getByRole('alert').allInnerTexts()).toEqual([]);
});
