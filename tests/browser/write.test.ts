// One visit to "Write a bot", in order: each link takes seconds, so there are few.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sceneWith, script } from '../web/scripting/battles.ts';
import {
  accessibilityFaults,
  fromMenu,
  type Lab,
  labOn,
  type Site,
  startFlatSite,
} from './harness.ts';

let site: Site;
let page: Awaited<ReturnType<Site['open']>>;
let lab: Lab;
const fetched = [];

beforeAll(async () => {
  site = await startFlatSite();
  page = await site.open('', {
    reducedMotion: 'reduce',
    firstVisit: true,
    prepare: (opening) => opening.on('request', (request) => fetched.push(request.url())),
  });
  lab = await labOn(page);
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const editor = () => page.getByRole('textbox', { name: 'The robot’s Java' });
const button = (name) => page.getByRole('button', { name, exact: true });
const link = (name) => page.locator('nav').getByRole('link', { name });
const names = async () => (await lab.scene()).bots.map(({ name }) => name);
const fromMore = async (name) => {
  await page.getByLabel('More', { exact: true }).click();
  await button(name).click();
};

async function write(code) {
  await editor().click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
}

const probe = (body) => `package my;
import robocode.*;
public class Probe extends AdvancedRobot {
  public void run() {
    out.println("<b>Hello</b>");
    ${body}
    while (true) {}
  }
}`;

test('one click opens a robot that moves and fires, and the playground’s scene is kept', async () => {
  await button('Tank Royale').click();
  expect(fetched.filter((url) => /\/java\/|write-bench/.test(url))).toEqual([]);
  await link('Write a bot').click();
  await editor().waitFor();
  await expect.poll(() => page.url()).toBe(`${site.url}?write`);
  await lab.seek(200);
  const [robot] = (await lab.summary()).bots;
  expect(robot.shots).toBeGreaterThan(0);
  expect(robot.meanSpeed).toBeGreaterThan(0.5);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('button', { name: 'Opponent: Crazy' }).click();
  await page.getByRole('button', { name: 'Walls', exact: true }).click();
  await expect.poll(names).toEqual(['MyRobot', 'Walls']);
  await lab.pause();
  await link('Playground').click();
  await expect
    .poll(async () => [page.url(), (await lab.scene()).rules])
    .toEqual([site.url, 'tank-royale']);
  await page.goBack();
  await expect.poll(names).toEqual(['MyRobot', 'Walls']);
});

test('an error shows at its line as it is typed, and the code survives a reload', async () => {
  await write(probe('ahed(100);'));
  await button('Probe.java, line 6').click();
  await expect.poll(() => page.locator('.cm-lintRange-error').allTextContents()).toEqual(['ahed']);
  await page.keyboard.type('setAh');
  await expect.poll(() => page.locator('.cm-completionInfo').textContent()).toMatch(/^Drives forw/);

  await page.reload();
  lab = await labOn(page);
  await expect.poll(() => editor().textContent()).toContain('setAhahed(100);');
  await button('Run').click();
  await expect.poll(() => page.getByRole('alert').textContent()).toMatch(/^Probe does not compile/);
});

test('the console shows output, an exception and an endless loop, each with its line', async () => {
  await button('Add a file').click();
  await page.getByLabel('Name of the class').fill('Aim');
  await page.keyboard.press('Enter');
  await write('package my;\npublic class Aim {\n  static int at(int n) { return 1 / n; }\n}');
  await button('Probe.java').click();
  const handler = 'public void onStatus(StatusEvent e) { if (getTime() == 2) Aim.at(0); }';
  await write(probe('for (int i = 0; i < 5; i++) execute();').replace(/}$/, `${handler} }`));
  await page.keyboard.press('Control+Enter');
  await lab.seek(100);
  const output = page.getByRole('group', { name: 'Console' });
  await expect
    .poll(() => output.textContent())
    .toMatch(/<b>Hello<\/b>.*Aim.java, line 3 .*Arithmetic.*Probe.java, line 7/s);
  await output.getByRole('button', { name: 'Aim.java, line 3' }).click();
  await expect.poll(() => page.locator('.cm-activeLine').textContent()).toContain('return 1 / n');

  await fromMore('Remove Aim');
  await button('Undo').click();
  await button('Aim.java').waitFor();
});

test('Java that is pasted on the playground, or opened there, joins the scene', async () => {
  const { main, files } = (await lab.scene()).bots[0].robot;
  await link('Playground').click();
  await expect.poll(() => page.url()).toBe(site.url);
  const chosen = Object.entries(files).map(([path, text]) => ({
    name: path.replace('my/', ''),
    mimeType: '',
    buffer: Buffer.from(text),
  }));
  await page.locator('input[type=file]').setInputFiles(chosen);
  await expect.poll(async () => (await lab.scene()).bots[2]?.robot).toEqual({ main, files });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, 'import robocode.*;\npublic class Pasted extends Robot { oops }');
  // Probe's endless loop has a notice too, with the same button.
  await page
    .getByText(/Pasted\.java, line 2/)
    .first()
    .waitFor();
  await button('Show the code').click();
  await button('Pasted.java, line 2').first().waitFor();
  expect(await names()).toEqual(['Violet', 'Teal', 'Probe', 'Pasted']);

  await fromMenu(page, 'My scenes');
  await expect.poll(() => page.locator('.scene-list li').count()).toBe(2);
});

test('an old browser is told so, and still opens a bot as Java, and Java typed as a script', async () => {
  page = await site.open('', {
    reducedMotion: 'reduce',
    prepare: (opening) => opening.addInitScript('WebAssembly.validate = () => false'),
  });
  lab = await labOn(page);
  await page.locator('summary', { hasText: 'Java robot' }).click();
  await button('Edit as Java').click();
  await expect
    .poll(() => editor().textContent())
    .toContain('class VioletBot extends AdvancedRobot');
  await expect.poll(() => page.getByRole('alert').textContent()).toMatch(/need a newer browser/);
  await button('Undo').click();
  await expect.poll(() => page.url()).toBe(site.url);

  await lab.load(sceneWith({ movement: script('function tick() {}') }));
  await page.locator('summary', { hasText: 'Movement' }).click();
  await button('Edit the code').click();
  await page.getByRole('textbox', { name: 'The movement script' }).fill(probe(''));
  await button('Run it as a robot').click();
  await button('Probe.java').waitFor();
  expect((await lab.scene()).bots[0].robot.main).toBe('my.Probe');
});
