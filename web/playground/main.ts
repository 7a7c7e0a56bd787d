import '../element/index.ts';
import { internals } from '../element/internals.ts';
import { runShortcut } from '../element/shortcuts.ts';
import { pageScenes } from '../panels/bot-picker/page-scenes.ts';
import { pageWorkers } from '../panels/versions/page-workers.ts';
import { MyScenes } from '../state/my-scenes.ts';
import { SceneLibrary } from '../state/scene-library.ts';
import { home } from '../ui/home.ts';
import { restoreAppearance } from './appearance.ts';
import { followLinks } from './links.ts';
import { rememberPanels } from './panel-memory.ts';
import { reportSaving } from './saving-notes.ts';
import { guardAgainstFreezing } from './script-guard.ts';
import { browserStore, tabStore } from './storage.ts';
import { showTools } from './tools.ts';
import { followWriting } from './writing.ts';

home.playground = new URL('./', location.href).href;
const element = document.querySelector('tank-lab');
const inside = element && internals.get(element);
const tools = document.getElementById('tools');

if (element && inside && tools) {
  const { state, display } = inside;
  const scenes = new MyScenes(state, new SceneLibrary(browserStore), tabStore);
  pageScenes.library = scenes.library;
  pageWorkers.load = () => import('./experiments/workers.ts');
  guardAgainstFreezing(browserStore);
  restoreAppearance();
  display.theme.refresh();
  state.view.update({ embedded: false });
  reportSaving(state, scenes);
  scenes.resume();
  rememberPanels(state);
  followLinks(state, scenes, element);
  followWriting(state, scenes);
  showTools(tools, inside, scenes);
  // The whole page is the element's, so its keys work wherever the focus is.
  window.addEventListener('keydown', (event) => runShortcut(event, state, display.arena));
  void element.ready;
}
