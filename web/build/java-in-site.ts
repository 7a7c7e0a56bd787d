import { posix } from 'node:path';
import type { Plugin } from 'vite';
import { copyJavaToSite } from './java.mjs';

/**
 * Points a bundle at the site's copy of the Java compiler, so that the package holds only that one.
 * @param mode `lib` and `cli` name their folders in dist/, and any other is the site
 */
export const javaInSite = (mode: string): Plugin => ({
  name: 'java-in-site',
  apply: 'build',
  renderChunk(code, { fileName }) {
    const folder = posix.join(['lib', 'cli'].includes(mode) ? mode : 'site', fileName, '..');
    const place = /(?:\/\* @vite-ignore \*\/\s*)?(["'`])\.\.\/\.\.\/build\/java\//g;
    return code.replace(place, `$1${posix.relative(folder, 'site/java')}/`);
  },
  closeBundle: copyJavaToSite,
});
