import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Lists the files of the site that `element.js` can come to load, for a figure's folder. It looks
 * for their names in the code, since the bundler's own graph leaves out what workers load.
 */
export const listElementFiles: Plugin = {
  name: 'list-element-files',
  async writeBundle({ dir = '' }, bundle) {
    const assets = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
    const reached = new Set(['element.js']);
    for (const file of reached) {
      const code = file.endsWith('.js') ? await readFile(join(dir, file), 'utf8') : '';
      for (const other of assets) if (code.includes(basename(other))) reached.add(other);
    }
    await writeFile(join(dir, 'element-files.json'), JSON.stringify([...reached]));
  },
};
