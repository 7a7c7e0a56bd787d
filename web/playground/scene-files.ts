import { withValue } from '../scene/edit.ts';
import { writeSceneFile } from '../scene/file.ts';
import type { Scene } from '../scene/schema.ts';
import { isCode } from '../state/drafts.ts';
import type { SceneDocument } from '../state/scene-document.ts';
import type { Entry } from '../state/scene-library.ts';
import { download } from '../ui/download.ts';

function downloadScene(scene: unknown, name: string): void {
  download(
    new Blob([writeSceneFile(scene as Scene)], { type: 'application/json' }),
    `${name}.json`,
  );
}

/** With all that has been typed. */
export function downloadDocument(doc: SceneDocument): void {
  doc.applyDrafts();
  downloadScene(doc.scene, 'scene');
}

/** With any code that was typed and not yet run. */
export function downloadEntry({ scene, drafts, title }: Entry): void {
  const typed = drafts
    .filter(isCode)
    .reduce((sofar, { paths, text }) => withValue(sofar, paths[0] ?? [], text), scene);
  downloadScene(typed, title);
}
