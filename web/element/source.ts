// The scenes that the `preset`, `src` and `link` attributes name.
import { loadPart } from '../files/own-parts.ts';
import { readSceneFile } from '../scene/file.ts';
import type { Linked } from '../scene/link.ts';
import { playthroughOf } from '../scene/playthrough.ts';
import { findPreset, presets } from '../scene/presets.ts';
import { type Origin, presetOrigin } from '../state/origin.ts';

/** @throws if there is none of that name */
export function presetSource(name: string | null): Origin {
  return presetOrigin(name ? findPreset(name) : presets[0]);
}

/** @param what the file holds, such as "scene" */
export async function downloaded(what: string, url: string): Promise<Blob> {
  const failure = (why: string, cause?: unknown): Error =>
    new Error(`The ${what} ${url} could not be downloaded: ${why}.`, { cause });
  const response = await fetch(url).catch((cause: unknown) => {
    throw failure('there was no answer', cause);
  });
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  return response.blob();
}

export async function fileSource(url: string): Promise<Origin> {
  // For the page's author: its readers can do nothing about the file.
  const warn = (warning: string): void => console.warn(`${url}: ${warning}`);
  const playthrough = playthroughOf(await readSceneFile(await downloaded('scene', url), warn));
  return { playthrough, title: 'From a file' };
}

/** Takes a whole shared link, or just what follows its #. */
export async function linkSource(link: string): Promise<Origin & { playthrough: Linked }> {
  const { decodeLink } = await loadPart(import('../scene/link.ts'));
  const playthrough = await decodeLink(link.slice(link.indexOf('#') + 1));
  const { title = 'From a link', end, camera } = playthrough.outlook ?? {};
  return { playthrough, title, end, camera };
}
