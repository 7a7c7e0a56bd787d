// A figure on an author's own page, which has another origin than Tanklab's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { attributeNames } from '../../web/element/attribute-names.ts';
import { encodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { playthroughOf } from '../../web/scene/playthrough.ts';
import { presets } from '../../web/scene/presets.ts';
import { commandPath } from '../web/command.ts';
import { labOn, type Site, startFlatSite } from './harness.ts';

const calm = { reducedMotion: 'reduce', viewport: { width: 600, height: 620 } } as const;
let site: Site;
beforeAll(async () => {
  site = await startFlatSite();
});
afterAll(() => site.close());

async function tagFrom(playground) {
  await playground.getByRole('button', { name: 'Share' }).click();
  await playground.getByRole('button', { name: 'Make a figure' }).click();
  return playground.getByRole('textbox', { name: 'Tag' }).inputValue();
}

test('the figure builder’s tag shows the figure from `tanklab serve`, and a sentence without it', async () => {
  const server = spawn(process.execPath, [commandPath, 'serve', '--port', '0']);
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);
    const playground = await site.open(url, calm);
    const scene = await (await labOn(playground)).scene();
    const tag = await tagFrom(playground);
    site.host('post.html', `<!doctype html>${tag}`);

    const post = await site.open('post.html', { ...calm, webGl: true });
    expect(new URL(post.url()).origin).not.toBe(new URL(url).origin);
    expect(await (await labOn(post)).scene()).toEqual(scene);
    await post.locator('canvas').waitFor();
    await expect.poll(() => post.getByText('could not be loaded').isVisible()).toBe(false);
  } finally {
    server.kill();
  }
  await once(server, 'exit');
  const alone = await site.open('post.html', calm);
  await expect
    .poll(() => alone.getByText('This Tanklab figure could not be loaded').isVisible())
    .toBe(true);
});

test('the iframe takes every attribute that the element has', async () => {
  const query = new URLSearchParams(attributeNames.map((name) => [name, '']));
  query.set('axes', 'distance guessFactor');
  const figure = (await site.open(`embed.html?${query}`, calm)).locator('tank-lab');
  const taken = await figure.evaluate((it) =>
    it.constructor.observedAttributes.map((name) => [name, it.getAttribute(name)]),
  );
  expect(Object.fromEntries(taken)).toEqual(Object.fromEntries(query));
});

test('what a link or an iframe’s address holds stays text', async () => {
  const outlook = { bot: 0, tab: '', overlays: ['trails', '"><b>bold</b>'] };
  const link = await encodeLink({
    ...playthroughOf(parseScene(presets[0].scene)),
    tick: 5,
    outlook,
  });
  const playground = await site.open(`#${link}`, calm);
  await expect.poll((await labOn(playground)).tick).toBe(5);
  const tag = await tagFrom(playground);
  expect(tag).toContain(' overlays="trails" ');

  const frame = await site.open('embed.html?playground=javascript:void(0)', calm);
  await frame.getByRole('button', { name: 'Open in playground' }).waitFor();
  await expect.poll(() => frame.getByRole('link').count()).toBe(0);
});

function withoutWebAssembly() {
  delete window.WebAssembly;
}

/** As in a browser that knows only the first version of WebAssembly. */
function withoutSimd() {
  WebAssembly.validate = (bytes) => bytes.byteLength <= 8;
  WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('invalid opcode'));
}

test.each([
  ['which this browser lacks or has switched off', withoutWebAssembly, {}],
  ['with SIMD', withoutSimd, {}],
  ['security policy forbids', () => {}, { 'content-security-policy': "script-src 'self'" }],
])(
  'a figure that cannot start gives the cause: WebAssembly “%s”',
  async (cause, script, headers) => {
    const body =
      '<!doctype html><script type="module" src="element.js"></script><tank-lab></tank-lab>';
    site.host('bare.html', body, headers);
    const page = await site.open('bare.html', {
      ...calm,
      prepare: (it) => it.addInitScript(script),
    });
    await expect.poll(() => page.getByRole('alert').textContent()).toContain(cause);
  },
);
