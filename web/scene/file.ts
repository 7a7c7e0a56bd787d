import type { FileSource } from '../files/open.ts';
import { typeWarnings } from './implied-type.ts';
import { readJsonFile } from './json-file.ts';
import { limits } from './limits.ts';
import { parseScene } from './parse.ts';
import type { Scene } from './schema.ts';

/**
 * @param warn told of settings that have no effect, since a type was left out
 * @throws an error for the user, which says whether the file is damaged, newer or wrong
 */
export function readSceneFile(file: FileSource, warn?: (warning: string) => void): Promise<Scene> {
  const wanted = { name: 'a scene', kinds: ['scene'], mostBytes: limits.sceneBytes } as const;
  return readJsonFile(file, wanted, (written) => {
    const scene = parseScene(written);
    for (const warning of typeWarnings(written)) warn?.(warning);
    return scene;
  });
}

/** With every setting resolved, so that a later release's defaults cannot change it. */
export function writeSceneFile(scene: Scene): string {
  return `${JSON.stringify(scene, null, 2)}\n`;
}
