// Files that the reader drops on the page, or chooses.
import { loadPart } from '../files/own-parts.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { FileState } from './open-files.ts';

/** Opens files that are dropped on the page. What it returns asks the reader for some. */
export function acceptFiles(state: FileState, scenes: MyScenes): () => void {
  const open = (list: FileList | null): void => {
    const files = [...(list ?? [])];
    loadPart(import('./open-files.ts'))
      .then(({ openFiles }) => openFiles(state, scenes, files))
      .catch(state.notices.refuse);
  };
  const { body } = document;
  const chooser = document.createElement('input');
  Object.assign(chooser, { type: 'file', multiple: true, hidden: true });
  chooser.addEventListener('change', () => {
    open(chooser.files);
    chooser.value = '';
  });
  body.append(chooser);

  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') open(event.dataTransfer.files);
    });
  }
  return () => chooser.click();
}
