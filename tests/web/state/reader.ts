import { onTestFinished } from 'vitest';
import { parseScene } from '../../../web/scene/parse.ts';
import { playthroughOf } from '../../../web/scene/playthrough.ts';
import { MyScenes } from '../../../web/state/my-scenes.ts';
import { createReaderState } from '../../../web/state/reader-state.ts';
import { SceneLibrary } from '../../../web/state/scene-library.ts';

export const originOf = (scene, title = 'A file') => ({
  playthrough: playthroughOf(parseScene(scene)),
  title,
});

/** A reader whose core has loaded, on that scene or else the first preset. */
export async function reader(scene = undefined) {
  const state = createReaderState();
  onTestFinished(() => state.player.stop());
  if (scene) await state.doc.load(originOf(scene));
  await state.player.start();
  return state;
}

/** Storage, with room for so many characters in each text. */
export function memoryStore(texts = {}, room = Infinity) {
  const map = new Map(Object.entries(texts));
  return {
    keys: () => [...map.keys()],
    get: (key) => map.get(key) ?? null,
    set: (key, text) => text.length <= room && Boolean(map.set(key, text)),
    remove: (key) => void map.delete(key),
  };
}

/** The playground in one tab. Given the same two stores again, it is a reload. */
export async function visit(store, tab = memoryStore()) {
  const state = createReaderState();
  onTestFinished(() => state.player.stop());
  const scenes = new MyScenes(state, new SceneLibrary(store), tab);
  scenes.resume();
  await state.player.start();
  return { ...state, scenes };
}
