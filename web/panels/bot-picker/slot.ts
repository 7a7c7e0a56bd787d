// The way to the picker of bots, which loads when it is first used.
import { loadPart } from '../../files/own-parts.ts';
import type { SceneLibrary } from '../../state/scene-library.ts';

/** Only Tanklab's own pages have My scenes. A figure on another page has none. */
export const pageScenes: { library?: SceneLibrary } = {};

export const loadPicker = () => loadPart(import('./picker.ts'));
