// One visit to the Compare tab, in order: each new version of the robot is a link.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, type Lab, labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
let page: Awaited<ReturnType<Site['open']>>;
let lab: Lab;

const robot = (onScan) => `package my;
public class Turret extends robocode.Robot {
  public void run() { while (true) turnGunRight(20); }
  public void onScannedRobot(robocode.ScannedRobotEvent e) {
    ${onScan}
  }
}`;
const [idle, armed] = [robot('fire(1 / (int) getGunHeat() * 0);'), robot('fire(3);')];

const button = (name) => page.getByRole('button', { name, exact: true });
const shows = (text) => page.locator('.versions').getByText(text).first().waitFor();
const codeInScene = async () => (await lab.scene()).bots[0].robot.files['my/Turret.java'];

async function write(text) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

beforeAll(async () => {
  site = await startFlatSite();
  page = await site.open('?write', {
    viewport: { width: 1200, height: 800 },
    reducedMotion: 'reduce',
    prepare: (it) =>
      it.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })),
  });
  lab = await labOn(page);
  const own = { robot: { main: 'my.Turret', files: { 'my/Turret.java': idle } } };
  // Small, so that its rounds are short.
  const arena = { width: 400, height: 400 };
  await lab.load({
    version: 1,
    mode: 'battle',
    arena,
    bots: [own, { robot: { main: 'sample.TrackFire' } }],
  });
  await page.getByRole('tab', { name: 'Compare' }).click();
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

test('with nothing kept, an edit is compared with the code that runs, and its errors are told', async () => {
  await shows('Did your fix help?');
  await write(robot('fire(3)'));
  await button('Compare').click();
  await shows(/The new code does not compile\. my\/Turret\.java, line 5/);
  await expect
    .poll(() => page.getByLabel('Compare with').innerText())
    .toContain('before your edits');
});

test('a kept version is identical until the code is edited, and then a fix is found to help', async () => {
  await write(idle);
  await button('Keep a version').click();
  await shows('The two are identical');
  await write(armed);
  await page.locator('.versions ins', { hasText: 'fire(3);' }).waitFor();
  await button('Compare').click();
  await shows('The new code is better');
  await shows(/Score share went from .* with a 95% interval of \+/);
  await shows(/The old code had an error in .*Turret\.java, line 5/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await write(robot('fire(2);'));
  await shows('Out of date');
  await write(armed);
  await page.getByText('Out of date').waitFor({ state: 'detached' });
});

test('it outlasts a reload, and going back to it is one step of Undo', async () => {
  await page.reload();
  lab = await labOn(page);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await button('Go back to this code').click();
  await shows('The code that you had is kept as version 2.');
  await expect.poll(codeInScene).toBe(idle);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(codeInScene).toBe(armed);
});
