// One visit to the debugger, in order: each Run links the robot twice.
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  accessibilityFaults,
  centreOf,
  type Lab,
  labOn,
  type Site,
  startFlatSite,
} from './harness.ts';

let site: Site;
let page: Awaited<ReturnType<Site['open']>>;
let lab: Lab;

const files = {
  'my/Bumper.java': `package my;
public class Bumper extends robocode.AdvancedRobot {
  int[] counts = new int[2];
  public void run() {
    Legs.go(this);
    while (true) {
      if (getTime() % 30 == 29)
        counts[1]++;
      execute();
    }
  }
  public void onPaint(java.awt.Graphics2D g) {
    g.drawString("painted on " + getTime(), 100, 100);
  }
}`,
  'my/Legs.java': `package my;
class Legs {
  static void go(Bumper robot) {
    robot.setAhead(1000);
  }
}`,
};

// It faces north, 282 from the wall. It is at full speed after 8 ticks and 36 units, so it hits on tick 39.
const bots = [
  { robot: { main: 'my.Bumper', files }, start: { x: 400, y: 300, heading: 0 } },
  { robot: { main: 'sample.SittingDuck' }, start: { x: 700, y: 100, heading: 0 } },
];

beforeAll(async () => {
  site = await startFlatSite();
  page = await site.open('?write', { viewport: { width: 1200, height: 800 } });
  lab = await labOn(page);
  await lab.load({ version: 1, mode: 'battle', bots });
  await lab.seek(100);
});

afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const button = (name) => page.getByRole('button', { name, exact: true });
const note = (text) => page.locator(`.cm-line[data-note*="${text}"]`);

test('a click on a wall hit’s mark goes to the line that ordered it, in another file', async () => {
  await page.locator('.caption', { hasText: 'painted on 100' }).waitFor();
  const { x, y } = await centreOf(page.locator('.marks .wall'));
  await page.mouse.click(x, y);
  await page.locator('.cm-activeLine', { hasText: 'robot.setAhead(1000)' }).waitFor();
  await note('drove into the wall').waitFor();
  await page.getByText('HitWallEvent · ordered by line 4').waitFor();
  await page.locator('.caption', { hasText: 'painted on 39' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('from a line, the arrows go to the ticks on which it ran, and the fields follow', async () => {
  await button('Bumper.java, line 9').click();
  await note('waits here').waitFor();
  await page.keyboard.press('ArrowUp');
  await button('Next tick on which line 8 ran').click();
  await page.getByRole('button', { name: /^counts changed.*0, 2$/ }).waitFor();
  await expect.poll(lab.tick).toBe(59);
  await button('Previous tick on which line 8 ran').click();
  await page.getByRole('button', { name: /^counts changed.*0, 1$/ }).waitFor();
  await button('Previous tick on which line 8 ran').click();
  await page.getByText('Line 8 did not run before this tick.').waitFor();
  await expect.poll(lab.tick).toBe(29);
});

test('edited code runs to the same tick, even after a mistake, and the old path stays', async () => {
  await button('Next wall hit').click();
  await page.locator('.cm-focused .cm-activeLine', { hasText: 'robot.setAhead(1000)' }).waitFor();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' robot.setTurnRight(90)');
  await button('Run to tick 39').click();
  await page.getByText('The debugger waits until the battle can go on.').waitFor();
  await page.locator('.cm-line', { hasText: 'setTurnRight' }).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(';');
  await button('Run to tick 39').click();
  await page.getByText('The dashed line is the path before your change.').waitFor();
  await expect.poll(async () => [await lab.tick(), await lab.playing()]).toEqual([39, false]);
  expect((await lab.state()).bots[0].x).toBeGreaterThan(500);
  await page.locator('.picture [stroke-dasharray]').first().waitFor({ state: 'attached' });

  await page.getByRole('tab', { name: 'Console' }).click();
  await page.locator('.cm-line[data-note]').waitFor({ state: 'detached' });
});

test('a finding’s tick leads to the line that gave the order', async () => {
  await page.locator('.cm-line', { hasText: 'package my' }).click();
  await page.locator('.cm-activeLine', { hasText: 'package my' }).waitFor();
  await lab.seek(600);
  await page.getByRole('tab', { name: 'Diagnosis' }).click();
  await page.getByText('from 600 ticks').waitFor();
  const first = page.locator('.diagnosis [data-kind="movement"]').getByRole('button').first();
  const tick = Number(await first.innerText());
  await first.click();
  await page.locator('.cm-activeLine', { hasText: 'robot.setAhead(1000)' }).waitFor();
  await page.getByText('Standing still').waitFor();
  await expect.poll(lab.tick).toBe(tick);
});
