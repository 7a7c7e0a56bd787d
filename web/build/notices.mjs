// The notices of the third-party code that the site and the package ship, made from what was bundled.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { emscriptenEnvironment } from './install.mjs';
import { outputOf, root } from './shell.mjs';

/** Each bundle is made by a process of its own, so they leave their notices here, a file each. */
const gathered = join(root, 'build/notices');

/** What the Java compiler and its classes hold. Each file's first line is its title. */
const ofJava = join(root, 'web/java/licences');

/** What Emscripten links into the core, and where it keeps each licence. */
const linked = {
  Emscripten: 'LICENSE',
  'LLVM’s libc++, libc++abi and compiler-rt': 'system/lib/libcxx/LICENSE.TXT',
  musl: 'system/lib/libc/musl/COPYRIGHT',
};

/**
 * @param {string} title
 * @param {string} text
 */
const notice = (title, text) => `${'='.repeat(80)}\n${title}\n\n${text.trim()}\n`;

/** @param {import('rollup-plugin-license').Dependency} dependency */
function keepNotice({ name, version, license: terms, licenseText, noticeText, author }) {
  const text = [licenseText ?? `By ${author?.name ?? 'its authors'}.`, noticeText ?? ''];
  const title = `${name} ${version} (${terms})`;
  writeFileSync(join(gathered, encodeURIComponent(title)), notice(title, text.join('\n\n')));
}

/** A plugin for a bundle, which notes each package that has code in it. */
export function gatherNotices() {
  // Not at the top, since the tasks import this file before any package is installed.
  /** @type {typeof import('rollup-plugin-license').default} */
  const license = createRequire(import.meta.url)('rollup-plugin-license');
  /** @param {import('rollup-plugin-license').Dependency[]} dependencies */
  const output = (dependencies) => {
    mkdirSync(gathered, { recursive: true });
    for (const dependency of dependencies) keepNotice(dependency);
  };
  const thirdParty = { multipleVersions: true, output };
  // Its type is Rollup's, which Vite's bundler runs as it is.
  const plugin = license({ cwd: resolve(root), sourcemap: false, thirdParty });
  return /** @type {{ name: string }} */ (plugin);
}

export const forgetNotices = () => rmSync(gathered, { recursive: true, force: true });

/** The package holds the site, so one file there serves both. */
export function writeNotices() {
  const emscripten = outputOf('em-config', ['EMSCRIPTEN_ROOT'], emscriptenEnvironment()).trim();
  const notices = [
    'Tanklab’s site, package and command hold the following code by other people.\n',
    ...Object.entries(linked).map(([name, file]) =>
      notice(name, readFileSync(join(emscripten, file), 'utf8')),
    ),
    ...readdirSync(ofJava).map((file) => {
      const [title = '', ...text] = readFileSync(join(ofJava, file), 'utf8').split('\n');
      return notice(title, text.join('\n'));
    }),
    ...readdirSync(gathered)
      .sort()
      .map((file) => readFileSync(join(gathered, file), 'utf8')),
  ];
  writeFileSync(join(root, 'dist/site/third-party-notices.txt'), notices.join('\n'));
}
