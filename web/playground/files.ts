// Files that the reader drops on the page, or chooses.
import { textBoxes } from '../element/focus.ts';
import { loadPart } from '../files/own-parts.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import { fileOrFolder } from '../ui/dropped-files.ts';
import type { FileState } from './open-files.ts';

/**
 * Opens files that are dropped on the page, and Java or a bot's link that is pasted on it. What it returns asks
 * the reader for some files, or for a folder.
 */
export function acceptFiles(state: FileState, scenes: MyScenes): (folder: boolean) => void {
  const opener = () => loadPart(import('./open-files.ts'));
  const open = (items: (File | FileSystemEntry)[]): void => {
    opener()
      .then(({ openItems }) => openItems(state, scenes, items))
      .catch(state.notices.refuse);
  };
  const { body } = document;
  const chooser = document.createElement('input');
  Object.assign(chooser, { type: 'file', multiple: true, hidden: true });
  chooser.addEventListener('change', () => {
    open([...(chooser.files ?? [])]);
    chooser.value = '';
  });
  body.append(chooser);

  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // An open dialog may be asking for them.
      if (event.composedPath().some((it) => 'takesFiles' in Object((it as HTMLElement).dataset)))
        return;
      event.preventDefault();
      body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') open([...event.dataTransfer.items].flatMap(fileOrFolder));
    };
    // Before the editor, which would put a dropped file's text at the pointer.
    window.addEventListener(type, listener, { capture: true });
  }
  window.addEventListener('paste', (event) => {
    const [target] = event.composedPath();
    const inBox = target instanceof Element && target.closest(`input, ${textBoxes}`);
    const text = event.clipboardData?.getData('text/plain');
    if (!text || inBox || event.defaultPrevented) return;
    opener()
      .then(({ openPasted }) => openPasted(state, text))
      .catch(state.notices.refuse);
  });
  return (folder) => {
    chooser.webkitdirectory = folder;
    chooser.click();
  };
}
