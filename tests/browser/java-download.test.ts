// What Java costs a page: when its files are fetched, and under which policy they run.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { labOn, type Site, startFlatSite } from './harness.ts';

let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(() => site.close());

const figure = (script) =>
  `<!doctype html><script type="module" src="${script}"></script><tank-lab></tank-lab>`;
const viewport = { width: 400, height: 400 };
const runner = (distance) => ({
  main: 'Runner',
  files: {
    'Runner.java': `public class Runner extends robocode.Robot { public void run() { ahead(${distance}); } }`,
  },
});

async function speedAfterThreeTicks(page, robot) {
  const lab = await labOn(page);
  await lab.load({ version: 1, bots: [{ robot }, {}] });
  await lab.step(3);
  return (await lab.state()).bots[0].speed;
}

test('under a strict policy, each file of Java is fetched when it is first needed, and once', async () => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  site.host('strict.html', figure('element.js'), { 'content-security-policy': policy });
  const fetched = [];
  const page = await site.open('strict.html', {
    viewport,
    prepare: (it) =>
      it.on('request', (request) =>
        fetched.push(...(/(?<=\/java\/)\w+/.exec(request.url()) ?? [])),
      ),
  });
  await (await labOn(page)).step(3);
  expect(fetched).toEqual([]);

  expect(await speedAfterThreeTicks(page, { main: 'sample.MyFirstRobot' })).toBe(3);
  expect(fetched.splice(0)).toEqual(['contents', 'samples']);

  expect(await speedAfterThreeTicks(page, runner(99))).toBe(3);
  expect(fetched.splice(0).sort()).toEqual(['classes', 'compiler']);
  expect(page.workers()).toHaveLength(1);

  await page.reload();
  expect(await speedAfterThreeTicks(page, runner(99))).toBe(3);
  expect(page.workers(), 'the linked robot was kept').toEqual([]);
  expect(await speedAfterThreeTicks(page, runner(-99))).toBe(-3);
  expect(fetched).toEqual(['contents']);
  expect(site.errors).toEqual([]);
});

test('a page says that Java is being built, and plays once it is ready', async () => {
  site.host('figure.html', figure('element.js'));
  const page = await site.open('figure.html', { viewport });
  await page.route('**/contents.json', (route) => route.fulfill({ json: { state: 'building' } }));
  const speed = speedAfterThreeTicks(page, { main: 'sample.MyFirstRobot' });
  await page.getByText('Java is being built').waitFor();
  await page.unroute('**/contents.json');
  expect(await speed).toBe(3);
});
