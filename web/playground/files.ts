import { headBytes, kindOf } from '../files/kind.ts';
import { readSceneFile } from '../scene/file.ts';
import { recordingOf } from '../scene/recording.ts';
import type { Uses } from '../state/reader-state.ts';
import type { ViewerNeeds } from '../state/recorded-viewer.ts';

type FileState = Uses<'doc'> & ViewerNeeds;

/** A file that cannot be read leaves the present work as it is. */
async function openFile(state: FileState, file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    // A plain scene need not wait for the readers of battles to download.
    if (kindOf(await file.slice(0, headBytes).text()) !== 'scene') {
      const { openRecorded } = await import('./open-recorded.ts');
      if (await openRecorded(state, file)) return;
    }
    const warnings: string[] = [];
    const recording = recordingOf(await readSceneFile(file, (it) => warnings.push(it)));
    await state.doc.open({ recording, title: file.name.replace(/\.json$/i, '') });
    if (warnings.length > 0) state.notices.show(new Error(`${file.name}: ${warnings.join(' ')}`));
  } catch (error) {
    state.notices.refuse(`${file.name}: ${(error as Error).message}`);
  }
}

/** Opens files that are dropped on the page. What it returns asks the reader for one. */
export function acceptFiles(state: FileState): () => void {
  const { body } = document;
  const chooser = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  chooser.addEventListener('change', async () => {
    await openFile(state, chooser.files?.[0]);
    chooser.value = '';
  });
  body.append(chooser);

  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') void openFile(state, event.dataTransfer.files[0]);
    });
  }
  return () => chooser.click();
}
