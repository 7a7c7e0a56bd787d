// A figure with all that it needs, for any static host.
import { strToU8, type Zippable, zipSync } from 'fflate/browser';
import { hasRobots } from '../../engine/robots.ts';
import { readPart } from '../../files/own-parts.ts';
import { listFiles } from '../../robots/downloads.ts';
import { pageCode, sceneFileOf, stemOf } from './code.ts';
import type { Figure } from './figure.ts';

async function javaFiles(): Promise<string[]> {
  const names = Object.keys(await listFiles(() => undefined));
  return ['java/contents.json', ...names.map((name) => `java/${name}.bin`)];
}

/** @throws an error for the user, if a part of the site cannot be downloaded */
export async function folderZip(figure: Figure, site: string): Promise<Blob> {
  if (import.meta.env.DEV) {
    throw new Error('A folder is made of the built site. Use npm start in place of npm run dev.');
  }
  const read = async (path: string): Promise<Uint8Array> =>
    new Uint8Array(await readPart(new URL(path, site)));
  // See web/build/element-files.ts.
  const own: string[] = JSON.parse(new TextDecoder().decode(await read('element-files.json')));
  const java = hasRobots(figure.scene) ? await javaFiles() : [];
  const parts = await Promise.all(
    [...own, ...java, 'third-party-notices.txt'].map(async (path) => {
      // Java's files are gzipped already.
      const options = { level: path.endsWith('.bin') ? 0 : 3 };
      return [`tanklab/${path}`, [await read(path), options]];
    }),
  );
  const scene = sceneFileOf(figure);
  const files: Zippable = {
    'index.html': strToU8(pageCode(figure)),
    [scene.name]: strToU8(scene.text),
    ...Object.fromEntries(parts),
  };
  return new Blob([zipSync({ [stemOf(figure)]: files })], { type: 'application/zip' });
}
