import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runBattle } from '../../web/engine/battle.ts';
import { encodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { playthroughOf } from '../../web/scene/playthrough.ts';
import { examples } from '../../web/scripting/examples.ts';
import { sceneWith, script } from '../web/scripting/battles.ts';
import { accessibilityFaults, type Lab, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
let page: Awaited<ReturnType<Site['open']>>;
let lab: Lab;
const fetched = [];
const refusals = [];

beforeAll(async () => {
  site = await startFlatSite();
  const playground = readFileSync(new URL('../../dist/site/index.html', import.meta.url), 'utf8');
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  site.host('strict.html', playground, { 'content-security-policy': policy });
  page = await site.open('strict.html', {
    reducedMotion: 'reduce',
    prepare(opening) {
      opening.on('request', (request) => fetched.push(request.url()));
      opening.on(
        'console',
        (message) => /Security Policy/.test(message.text()) && refusals.push(message.text()),
      );
    },
  });
  lab = await labOn(page);
});

afterAll(async () => {
  await site.close();
  expect([...site.errors, ...refusals]).toEqual([]);
});

const hasFetched = (pattern) => fetched.some((url) => pattern.test(url));
const editor = () => page.getByRole('textbox', { name: 'The movement script' });

async function run(code) {
  // Typed over coloured text, Chromium itself tries an inline style, which the policy would report.
  await editor().fill('');
  await editor().fill(code);
  await page.keyboard.press('Control+Enter');
}

test('under a strict policy, the sandbox and the editor each load only when used', async () => {
  expect(hasFetched(/sandbox|emscripten|pane-/)).toBe(false);
  const scene = sceneWith({
    movement: script(examples.orbit.source),
    gun: script(examples.clustering.source),
  });
  await lab.load(scene);
  await lab.step(200);
  expect(await lab.summary()).toEqual(await runBattle(scene, { ticks: 200 }));
  expect([hasFetched(/sandbox/), hasFetched(/pane-/)]).toEqual([true, false]);

  await page.locator('summary', { hasText: 'Movement' }).click();
  await page.getByRole('button', { name: 'Edit the code' }).first().click();
  await expect.poll(() => editor().innerText()).toContain('Circles the enemy');
});

test('the editor completes this role’s part of the API', async () => {
  await editor().fill('');
  await page.keyboard.type('bot.');
  await page.getByRole('option', { name: /^goTo/ }).waitFor();
  await expect.poll(() => page.getByRole('option', { name: /^aim/ }).count()).toBe(0);
  await page.keyboard.press('Escape');
});

test('an endless loop pauses the battle on its line, and mended code goes on from there', async () => {
  const endless =
    'function tick(bot) {\n  while (bot.tick === 203) {}\n  console.log("at", bot.tick);\n}';
  await run(endless);
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toMatch(/line 2, on tick 203: .*endless loop/);
  await expect.poll(lab.playing).toBe(false);
  await expect
    .poll(() => page.locator('.cm-lintRange-error').first().innerText())
    .toContain('while');
  expect((await lab.scene()).bots[0].movement.source).toBe(endless);

  await run(endless.replace('while', 'if'));
  await expect.poll(lab.tick).toBeGreaterThan(205);
  await lab.seek(201);
  await expect.poll(() => page.locator('samp').innerText()).toBe('at 201');
});

test('a script survives a reload, and its editor passes axe-core', async () => {
  await page.getByLabel('Examples').selectOption({ label: examples.smoothing.title });
  await page.goto(site.url);
  lab = await labOn(page);
  const [{ movement, walls }] = (await lab.scene()).bots;
  expect([movement.source, walls.guard]).toEqual([examples.smoothing.source, false]);
  await page.locator('summary', { hasText: 'Movement' }).click();
  await page.getByRole('button', { name: 'Edit the code' }).first().click();
  await editor().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a slider that the code declares rewrites the code, and Undo takes that back', async () => {
  const slider = page.getByRole('slider', { name: 'Lookahead' }).first();
  await slider.fill('30');
  await expect.poll(() => editor().innerText()).toContain('let lookahead = slider(30,');
  await slider.press('Control+z');
  await expect.poll(() => slider.inputValue()).toBe('150');
  expect((await lab.scene()).bots[0].movement.source).toBe(examples.smoothing.source);
});

test('a scene with a script is announced before the figure is ready', async () => {
  const events = await lab.element.evaluate(
    async (it, scene) => {
      const heard = [];
      for (const type of ['scenechange', 'ready'])
        it.addEventListener(type, () => heard.push(type));
      it.scene = scene;
      await it.ready;
      return [...heard];
    },
    { version: 1, bots: [{ movement: script('function tick(bot) { bot.drive(1); }') }] },
  );
  expect(events).toEqual(['scenechange', 'ready']);
});

test('code that stalls locks nobody out: pasted, after a reload, or in a link', async () => {
  const stall = JSON.parse(readFileSync(new URL('../fixtures/stalls/stall.json', import.meta.url)));
  const { source } = stall.bots[0].movement;
  const stopped = async () => {
    await page
      .getByRole('alert')
      .getByText(/line 6, .*endless loop/)
      .waitFor();
    expect((await (await labOn(page)).scene()).bots[0].movement.source).toBe(source);
  };
  await run(source);
  await stopped();
  await page.reload();
  await stopped();
  page = await site.open(`#${encodeLink(playthroughOf(parseScene(stall)))}`);
  await stopped();
});

test('a script that froze the page is kept, and is not started on the next visit', async () => {
  const code = 'function tick(bot) { bot.drive(1); }';
  page = await site.open('', { reducedMotion: 'reduce' });
  await (await labOn(page)).load(sceneWith({ movement: script('function tick() {}') }));
  await page.locator('summary', { hasText: 'Movement' }).click();
  await page.getByRole('button', { name: 'Edit the code' }).first().click();
  await run(code);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('bot.drive(1)'));
  const frozen = page.waitForEvent('console', (it) => it.text() === 'frozen');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (!key.includes('running')) return;
      console.log('frozen');
      for (;;);
    };
  });
  await frozen;
  await page.close();

  page = await page.context().newPage();
  await page.goto(site.url);
  lab = await labOn(page);
  await page.getByRole('alert').getByText('it was not started').waitFor();
  expect([await lab.tick(), (await lab.scene()).bots[0].movement.source]).toEqual([0, code]);
  await page.reload();
  lab = await labOn(page);
  await lab.step(5);
  expect(await lab.tick()).toBeGreaterThanOrEqual(5);
});
