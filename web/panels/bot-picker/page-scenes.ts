import type { SceneLibrary } from '../../state/scene-library.ts';

/** Only Tanklab's own pages have My scenes. A figure on another page has none. */
export const pageScenes: { library?: SceneLibrary } = {};
