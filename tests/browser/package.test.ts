// The packed file, installed in an empty folder outside the checkout, as its users meet it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodeForRobots } from '../../web/build/install.mjs';
import { labOn, launchBrowser, patience } from './harness.ts';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'tanklab-user-'));
const installed = join(home, 'node_modules/tanklab');
const command = join(home, 'node_modules/.bin/tanklab');
const run = (program, ...args) => execFileSync(program, args, { cwd: home, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(home, name), text);

const scene = {
  version: 1,
  bots: [
    { movement: { type: 'orbit' }, gun: { type: 'clustering' } },
    { movement: { type: 'random' } },
  ],
};
const figure = '<tank-lab src="scene.json" style="width: 320px"></tank-lab>';
let hash: string;
let browser: Awaited<ReturnType<typeof launchBrowser>>;

beforeAll(async () => {
  write('package.json', '{ "type": "module" }');
  const packed = run('npm', 'pack', '--ignore-scripts', '--silent', checkout).trim();
  run('npm', 'install', '--offline', '--silent', `./${packed}`);
  mkdirSync(join(home, 'public'));
  write('public/scene.json', JSON.stringify(scene));
  write(
    'index.html',
    `<!doctype html>${figure}<script type="module">import 'tanklab/element';</script>`,
  );
  hash = JSON.parse(run(command, 'run', 'public/scene.json', '--ticks', '300')).hash;
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true, force: true });
});

const runner = {
  main: 'Runner',
  files: {
    'Runner.java':
      'public class Runner extends robocode.Robot { public void run() { ahead(99); } }',
  },
};

async function expectFigureToPlayAt(url, robot?) {
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } });
  page.setDefaultTimeout(patience);
  const failures = [];
  page.on('pageerror', (error) => failures.push(error.message));
  page.on(
    'response',
    (response) =>
      response.status() >= 400 && !/favicon/.test(response.url()) && failures.push(response.url()),
  );
  await page.goto(url);
  const lab = await labOn(page);
  await lab.step(300);
  expect((await lab.summary()).hash).toBe(hash);
  await expect.poll(() => lab.element.locator('canvas').count()).toBeGreaterThan(0);
  if (robot) {
    await lab.load({ version: 1, bots: [{ robot }, {}] });
    await lab.step(3);
    expect((await lab.state()).bots[0].speed).toBe(3);
  }
  expect(failures).toEqual([]);
  await page.close();
}

const viteOptions = { root: home, configFile: false as const, logLevel: 'silent' as const };
const local = { host: '127.0.0.1', port: 0 };

test('both imports work in Node, and give the command’s hash', () => {
  write(
    'use.js',
    `import 'tanklab/element';
    import * as tanklab from 'tanklab';
    const battle = await tanklab.createBattle(tanklab.parseScene(${JSON.stringify(scene)}));
    battle.step(300);
    console.log(Object.keys(tanklab).join(), battle.summary.hash);`,
  );
  expect(run(process.execPath, 'use.js').trim()).toBe(`createBattle,parseScene ${hash}`);
});

test('its types need nothing else installed, and catch a wrong setting', () => {
  write(
    'use.ts',
    `import 'tanklab/element';
    import { createBattle, parseScene } from 'tanklab';
    const margin: number = parseScene({}).bots[0].walls.margin;
    const lab = document.createElement('tank-lab');
    lab.scene = { version: 1, bots: [{ walls: { margin } }] };
    export const x: number = (await createBattle(lab.scene)).state.bots[0].x;
    // @ts-expect-error
    lab.scene = { version: 1, bots: [{ gun: { type: 'laser' } }] };`,
  );
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  expect(run(join(checkout, 'node_modules/.bin/tsc'), ...options, 'use.ts')).toBe('');
});

test('its JSON Schema takes short and saved scenes, and refuses a value out of range', () => {
  const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
  const accepts = new Ajv().compile(readJson(installed, 'dist/site/scene.schema.json'));
  expect(accepts(scene)).toBe(true);
  expect(accepts(readJson(checkout, 'tests/fixtures/v1/scene.json'))).toBe(true);
  expect(accepts({ version: 1, bots: [{ gun: { k: 1001 } }] })).toBe(false);
});

test('its command compiles a Java robot, and plays it', () => {
  write('robot.json', JSON.stringify({ version: 1, bots: [{ robot: runner }] }));
  const { bots } = JSON.parse(run(nodeForRobots(), command, 'run', 'robot.json', '--ticks', '10'));
  expect(bots[0].meanSpeed).toBeGreaterThan(1);
});

test('it serves the playground', async () => {
  const server = spawn(command, ['serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);
  expect(await (await fetch(url)).text()).toContain('<tank-lab');
});

test.each(['dist/site/element.js', 'dist/lib/element.js'])(
  '%s works on a plain page under a sub-path',
  async (script) => {
    write('scene.json', JSON.stringify(scene));
    write(
      'plain.html',
      `<!doctype html><script type="module" src="node_modules/tanklab/${script}"></script>${figure}`,
    );
    const server = await preview({
      ...viteOptions,
      base: '/a/b/',
      build: { outDir: '.' },
      preview: local,
    });
    onTestFinished(() => server.close());
    await expectFigureToPlayAt(`${server.resolvedUrls.local[0]}plain.html`);
  },
);

test('it works in a Vite app’s dev server, with no configuration', async () => {
  const server = await (await createServer({ ...viteOptions, server: local })).listen();
  onTestFinished(() => server.close());
  await expectFigureToPlayAt(server.resolvedUrls.local[0]);
});

test('it works in a Vite app built for a sub-path', async () => {
  await build({ ...viteOptions, base: '/a/b/' });
  const server = await preview({ ...viteOptions, base: '/a/b/', preview: local });
  onTestFinished(() => server.close());
  await expectFigureToPlayAt(server.resolvedUrls.local[0], runner);
});

test('it holds the Java compiler ready built, and only once', () => {
  const files = readdirSync(installed, { recursive: true }).map(String);
  expect(files.filter((file) => /compiler.*\.bin$/.test(file))).toEqual([
    join('dist/site/java/compiler.bin'),
  ]);
});

test('the manual’s VitePress recipe works in an empty site, served and built', async () => {
  const manual = readFileSync(join(checkout, 'docs/embedding.md'), 'utf8');
  const recipe = manual.slice(manual.indexOf('## In VitePress'), manual.indexOf('## Attributes'));
  mkdirSync(join(home, 'site/.vitepress/theme'), { recursive: true });
  for (const [, path, code] of recipe.matchAll(/```js\n\/\/ (.+)\n([^`]+)```/g)) {
    write(`site/${path}`, code);
  }
  write('site/index.md', /```md\n([^`]+)```/.exec(recipe)[1]);
  for (const name of ['vitepress', 'vue']) {
    symlinkSync(join(checkout, 'node_modules', name), join(home, 'node_modules', name), 'junction');
  }
  const vitepress = join(home, 'node_modules/vitepress/bin/vitepress.js');
  const options = { cwd: home, env: { ...process.env, NODE_ENV: undefined, NO_COLOR: '1' } };
  execFileSync(process.execPath, [vitepress, 'build', 'site', '--base', '/book/'], options);
  const built = await preview({
    ...viteOptions,
    base: '/book/',
    build: { outDir: 'site/.vitepress/dist' },
    preview: local,
  });
  onTestFinished(() => built.close());
  const dev = spawn(process.execPath, [vitepress, 'dev', 'site', '--host', local.host], options);
  onTestFinished(() => void dev.kill());
  let said = '';
  dev.stdout.on('data', (text) => {
    said += text;
  });
  await expect.poll(() => said).toMatch(/http\S+\//);

  for (const url of [built.resolvedUrls.local[0], /http\S+\//.exec(said)[0]]) {
    const page = await browser.newPage({ viewport: { width: 400, height: 500 } });
    page.setDefaultTimeout(patience);
    await page.goto(url);
    const lab = await labOn(page);
    await lab.element.getByRole('slider', { name: 'Lookahead' }).fill('60');
    await lab.step(50);
    expect([(await lab.scene()).bots[0].walls.lookahead, await lab.tick()], url).toEqual([60, 50]);
    await expect.poll(() => lab.element.locator('canvas').count()).toBeGreaterThan(0);
    await page.close();
  }
});
