// Holds the order of the layers that docs/architecture.md describes.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

const cppLayers = [
  'tuning',
  'geometry',
  'neighbors',
  'physics',
  'waves',
  'radar',
  'movement',
  'targeting',
  'battle',
  'bindings',
];
const withoutDom = [
  'text',
  'files',
  'scene',
  'scripting',
  'robots',
  'engine',
  'diagnosis',
  'experiments',
  'tournaments',
  'recorded',
  'export',
  'exercises',
  'state',
];
const webLayers = [...withoutDom, 'ui', 'arena', 'panels', 'element', 'playground', 'cli'];

const folderOf = (path) => path.split('/')[0];

/** Every reference that a layer's files make, as { file, layer, target }. */
function references(top, layers, extension, pattern) {
  return readdirSync(join(root, top), { recursive: true })
    .filter((name) => extension.test(name) && layers.includes(folderOf(name)))
    .flatMap((name) => {
      const file = join(top, name);
      const found = readFileSync(join(root, file), 'utf8').matchAll(pattern);
      return [...found].map(([, target]) => ({ file, layer: folderOf(name), target }));
    });
}

const includes = references('cpp', cppLayers, /\.[ch]pp$/, /#include ["<](.+)[">]/g);
const imports = references(
  'web',
  webLayers,
  /\.ts$/,
  /(?:from |import ?\(?|new URL\()'([^']+)'/g,
).map((it) => ({
  ...it,
  target: it.target.startsWith('.')
    ? relative('web', join(dirname(it.file), it.target))
    : `npm/${it.target}`,
}));

const usesLater =
  (layers) =>
  ({ layer, target }) =>
    layers.indexOf(folderOf(target)) > layers.indexOf(layer);

test('a C++ layer includes only those before it', () => {
  expect(includes.length).toBeGreaterThan(100);
  expect(includes.filter(usesLater(cppLayers))).toEqual([]);
});

test('targeting does not use movement, and only the bindings know of Emscripten', () => {
  const crosses = ({ layer, target }) =>
    (layer === 'targeting' && folderOf(target) === 'movement') ||
    (layer !== 'bindings' && target.startsWith('emscripten'));
  expect(includes.filter(crosses)).toEqual([]);
});

test('movement and guns cannot see the world, only what a bot observes', () => {
  const observable = /^physics\/(observation|motion|rules)\.hpp$/;
  const peeks = ({ layer, target }) =>
    ['waves', 'movement', 'targeting'].includes(layer) &&
    folderOf(target) === 'physics' &&
    !observable.test(target);
  expect(includes.filter(peeks)).toEqual([]);
});

test('a TypeScript layer imports only those before it', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(usesLater(webLayers))).toEqual([]);
});

test('no file imports itself by way of others, even for a type', () => {
  const named = imports.map(({ file, target }) => [relative('web', file), target]);
  const cleared = new Set();
  function visit(file, trail) {
    expect(trail, `a circle through ${file}`).not.toContain(file);
    if (cleared.has(file)) return;
    for (const [from, to] of named) if (from === file) visit(to, [...trail, file]);
    cleared.add(file);
  }
  for (const [file] of named) visit(file, []);
  expect(cleared.size).toBeGreaterThan(200);
});

test('every folder of web/ has its place in the order', () => {
  const folders = readdirSync(join(root, 'web'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  // These hold the package's types, the build's scripts and Java, which the product never imports.
  expect(folders.sort()).toEqual([...webLayers, 'package', 'build', 'java'].sort());
});

test('every dependency is used', () => {
  const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const sources = ['web', 'tests', 'docs']
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((it) => join(top, it)))
    .filter((file) => /\.(ts|mjs)$/.test(file) && !/[/\\](dist|cache)[/\\]/.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n');
  const isUsed = (name) => new RegExp(`'${name.replace('@types/', '')}['/:]`).test(sources);
  expect(Object.keys(devDependencies).filter((name) => !isUsed(name))).toEqual([]);
});

test('only the engine imports the bindings, and only the arena Three.js', () => {
  const crosses = ({ layer, target }) =>
    (layer !== 'engine' && target.includes('build/wasm')) ||
    (layer !== 'arena' && /^npm\/three\b/.test(target));
  expect(imports.filter(crosses)).toEqual([]);
});

test('the layers beneath the page use nothing that needs one', () => {
  const needsPage = ({ layer, target }) =>
    withoutDom.includes(layer) && /^(ui|arena|panels|element|playground|npm\/lit)\b/.test(target);
  expect(imports.filter(needsPage)).toEqual([]);
});

test('the command draws the flat picture without reaching Lit, Three.js or a panel', () => {
  const reached = new Set(['cli/tanklab.ts']);
  for (const from of reached) {
    const path = join('web', from);
    for (const { file, target } of imports) if (file === path) reached.add(target);
  }
  expect(reached).toContain('arena/overlays/index.ts');
  const needsPage = /^(panels|playground|npm\/(@?lit|three))\b|^element\/.*\.ts$/;
  expect([...reached].filter((it) => needsPage.test(it))).toEqual([]);
});
