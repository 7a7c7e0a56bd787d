import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandFor, findOnPath, outputOf, packaged, root } from '../../web/build/shell.mjs';
import { scratchFile } from './command.ts';

const tools = scratchFile('Program Files');
mkdirSync(join(tools, 'ninja'), { recursive: true });
for (const name of ['cmake.exe', 'npm', 'npm.cmd', 'emcc.bat'])
  writeFileSync(join(tools, name), '');
const windows = { PATH: ['', `"${tools}"`].join(delimiter), PATHEXT: '.COM;.EXE;.BAT;.CMD' };

test('with Windows’ names, a program is found by its extension, and never as a shell script', () => {
  expect(findOnPath('cmake', windows)).toBe(join(tools, 'cmake.exe'));
  expect(findOnPath('npm', windows)).toBe(join(tools, 'npm.cmd'));
  expect(findOnPath('conda', windows)).toBeUndefined();
});

test('elsewhere it is found by its bare name, and a folder is no program', () => {
  expect(findOnPath('npm', { PATH: tools })).toBe(join(tools, 'npm'));
  expect(findOnPath('ninja', { PATH: tools })).toBeUndefined();
});

test('only a batch file is given to a shell, with each word in quotes', () => {
  expect(commandFor('emcc', ['-o', 'my file'], windows)).toEqual({
    file: `"${join(tools, 'emcc.bat')}" "-o" "my file"`,
    args: [],
    shell: true,
  });
  expect(commandFor('cmake', ['my file'], windows)).toEqual({
    file: join(tools, 'cmake.exe'),
    args: ['my file'],
    shell: false,
  });
});

test.each([['vite'], ['typescript', 'tsc'], ['@biomejs/biome', 'biome']])(
  'Node itself runs the command of %s',
  (...names) => {
    expect(outputOf(process.execPath, [packaged(...names), '--version'])).toMatch(/\d+\.\d+/);
  },
);

const textOf = (...path) => readFileSync(join(root, ...path), 'utf8');

test('no npm script asks for root', () => {
  for (const name of readdirSync(join(root, 'web/build'))) {
    expect(textOf('web/build', name), name).not.toMatch(/\bsudo\b|apt-get/);
  }
});

test('the Pages workflow deploys only after the tests have passed', () => {
  const workflow = textOf('.github/workflows/pages.yml');
  expect(workflow).toMatch(/run: npm test\n.*deploy-pages/s);
  expect(workflow).not.toMatch(/continue-on-error|always\(\)/);
});

test('the notices hold the licences of the page, its workers, the command, the manual and the core', () => {
  const notices = textOf('dist/site/third-party-notices.txt');
  for (const name of ['three', 'saxen', 'commander', 'vitepress']) {
    expect(notices).toContain(textOf('node_modules', name, 'LICENSE').trim());
  }
  expect(notices).toContain('Fabrice Bellard');
  expect(notices).toContain('Emscripten authors');
  for (const name of ['ECJ', 'ASM', 'TeaVM', 'Robocode', 'OpenJDK']) {
    expect(notices).toMatch(new RegExp(`^=+\n${name}\\b`, 'm'));
  }
  expect(notices).not.toMatch(/^(vitest|typescript|playwright-core) \d/m);
});
