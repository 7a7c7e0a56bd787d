import { writeSceneFile } from '../scene/file.ts';
import type { Scene } from '../scene/schema.ts';
import { type Draft, isCode } from '../state/drafts.ts';
import type { SceneDocument } from '../state/scene-document.ts';
import { download } from '../ui/download.ts';

interface Work {
  title: string;
  scene: unknown;
  drafts: readonly Draft[];
}

/** Code that the scene has not taken comes in a file of its own. */
export function downloadWork({ title, scene, drafts }: Work): void {
  const json = writeSceneFile(scene as Scene);
  download(new Blob([json], { type: 'application/json' }), `${title}.json`);
  for (const { paths, text } of drafts.filter(isCode)) {
    const [, bot, role] = paths[0] ?? [];
    download(new Blob([text]), `${title} bot ${Number(bot) + 1} ${role}.js`);
  }
}

/** With all that has been typed. */
export function downloadDocument(doc: SceneDocument): void {
  doc.applyDrafts();
  downloadWork({ title: doc.title, scene: doc.scene, drafts: doc.drafts });
}
