import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, labOn, type Site, startFlatSite } from './harness.ts';

const calm = {
  reducedMotion: 'reduce',
  viewport: { width: 1100, height: 800 },
} as const;
let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterEach(() => expect(site.errors).toEqual([]));
afterAll(() => site?.close());

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const editorOf = (page: Page) => page.getByRole('textbox', { name: 'The robot’s Java' });
const expectCode = (page: Page, words: string) =>
  expect.poll(() => editorOf(page).innerText()).toContain(words);

async function fromMore(page: Page, name: string) {
  await page.locator('tank-lab summary[aria-label="More"]').click();
  await button(page, name).click();
}

async function typeCode(page: Page, code: string) {
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await expectCode(page, code);
}

test('a page’s figures play with no compiler, which comes with the first Check', async () => {
  const fetched: string[] = [];
  const tags = ['example-loop', 'drive-ahead'].map(
    (name) => `<tank-lab exercise="${name}"></tank-lab>`,
  );
  site.host(
    'own/chapter.html',
    `<script type="module" src="../element.js"></script>${tags.join('')}`,
  );
  const page = await site.open('own/chapter.html', {
    ...calm,
    prepare: (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  const example = await labOn(page, '[exercise="example-loop"]');
  const exercise = await labOn(page, '[exercise="drive-ahead"]');
  await example.step(20);
  expect((await example.state()).bots[0].speed).not.toBe(0);
  await exercise.element.getByText('Press Run to start your robot.').waitFor();
  await exercise.element.getByRole('button', { name: 'Hint 1 of' }).click();
  await expect.poll(() => exercise.element.getByRole('listitem').count()).toBe(1);

  await exercise.element.getByRole('textbox').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(
    'public class Far extends robocode.Robot { public void run() { ahead(150); } }',
  );
  await exercise.element.getByRole('button', { name: 'Far.java' }).waitFor();
  // The editor of Write a bot asks for the compiler half a second after it is drawn.
  await page.evaluate(() => new Promise((resume) => setTimeout(resume, 700)));
  const compilers = () => fetched.filter((url) => /(compiler|classes)\.bin/.test(url));
  expect(compilers()).toEqual([]);

  const check = exercise.element.getByRole('button', { name: 'Check' });
  await check.click();
  const moment = exercise.element.getByRole('button', { name: /^See it at tick/ });
  await moment.waitFor();
  expect(compilers()).toHaveLength(2);
  await expect
    .poll(() => exercise.element.locator('.verdict').innerText())
    .toMatch(/Not yet. Battle 1 of 3: It did not reach/);
  const tick = Number((await moment.innerText()).replace(/\D/g, ''));
  await expect.poll(() => exercise.element.evaluate((lab) => lab.state.tick)).toBe(tick);
  await exercise.element.getByText('Diagnosis', { exact: true }).waitFor();

  await exercise.element.getByRole('button', { name: 'Show the solution' }).click();
  await exercise.element.getByRole('button', { name: 'Put it in the editor' }).click();
  await exercise.element.getByText('Before your last change').waitFor();
  await check.click();
  await exercise.element.getByText('You passed.').waitFor();
  await page.reload();
  await (await labOn(page, '[exercise="drive-ahead"]')).element.getByText('Passed').waitFor();
});

test('code outlasts a reload, a second tab and Start again, and is carried on', async () => {
  const mine = 'public class Mine extends robocode.Robot { }';
  const page = await site.open('exercise/#first-shots', calm);
  await typeCode(page, mine);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectCode(other, mine);
  await typeCode(other, `${mine} // Elsewhere`);
  await expectCode(page, 'Elsewhere');
  await other.close();

  await fromMore(page, 'Start again');
  await expectCode(page, 'MyRobot');
  await page.reload();
  await expectCode(page, 'MyRobot');
  await fromMore(page, 'My other code');
  await button(page, /^Before starting again/).click();
  await expectCode(page, 'Elsewhere');

  await page.goto(new URL('#beat-sitting-duck', page.url()).href);
  await button(page, 'Use my code').click();
  await expectCode(page, 'Elsewhere');
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.evaluate(() => {
    window.open = (address) => Object.assign(window, { openedAt: String(address) });
  });
  await fromMore(page, 'Open in Write a bot');
  await page.route('**/java/**', (route) => route.abort());
  await page.goto(await (await page.waitForFunction(() => window.openedAt)).jsonValue());
  await expectCode(page, 'Elsewhere');
});

test('Play runs what was typed, and a pasted listing leaves the exercise in its place', async () => {
  const listing = 'function smoothHeading(desiredHeading, x, y, w, h, margin) { return 0; }';
  const page = await site.open('exercise/#drive-ahead', {
    ...calm,
    prepare: (page) => page.route('**/java/**', (route) => route.abort()),
  });
  await typeCode(page, listing);
  await button(page, 'Play').click();
  const lab = await labOn(page);
  const files = () =>
    lab.element.evaluate((it) => Object.values(it.scene.bots[0].robot?.files ?? {}));
  await expect.poll(files).toEqual([listing]);
  await button(page, 'Check').waitFor();
});

test('a teacher sets one on the page, and its link shows their text as text', async () => {
  const words = '<img src=x onerror="throw 1"> {{ 1 + 1 }}';
  const page = await site.open('exercise/', calm);
  await page.getByLabel('Title').fill(words);
  await button(page, 'Remove goal 1').click();
  await page.getByRole('status').getByText('Add a goal.').waitFor();
  await page.getByLabel('Add a goal').selectOption('Reach a place');
  await page.getByLabel('Point 1, x').fill('120');
  await page.getByLabel('Instructions').fill(words);
  await page
    .getByRole('textbox', { name: /^Solution/ })
    .fill('public class Secret extends robocode.Robot {}');
  await page.getByText('A tank that does nothing fails').waitFor();
  const preview = page.locator('tank-lab');
  await button(page, 'Share').click();
  await page.getByLabel('Include the solution').check();
  await page.keyboard.press('Escape');
  await page.locator('dialog[open]').waitFor({ state: 'detached' });
  await preview.getByRole('button', { name: 'Show the solution' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  // Pressed before the preview has followed the typing. With no compiler, it ends quickly.
  await page.route('**/compiler.bin*', (route) => route.abort());
  await page.getByLabel('Battles', { exact: true }).first().fill('1');
  await button(page, 'Test it').click();
  await page.getByText(/^The solution fails/).waitFor();

  await page.reload();
  await preview.getByRole('button', { name: 'Check', exact: true }).waitFor();
  await expect.poll(() => preview.getByText('Show the solution').count()).toBe(0);
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link').inputValue();
  const student = await site.open(link, { ...calm, viewport: { width: 360, height: 700 } });
  await student.getByText('Within 1,000 ticks, reach (120, 300).').waitFor();
  await expect.poll(() => student.getByText(words).count()).toBe(2);
  await expect.poll(() => student.getByText('Show the solution').count()).toBe(0);
  expect(await student.locator('main').evaluate((it) => it.scrollWidth)).toBe(360);
});
