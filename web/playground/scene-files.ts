import { writeSceneFile } from '../scene/file.ts';
import type { Scene } from '../scene/schema.ts';
import { type Draft, isCode, isRobot } from '../state/drafts.ts';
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
  for (const draft of drafts.filter(isCode)) {
    const [, bot, role] = draft.paths[0] ?? [];
    const files: Record<string, string> = isRobot(draft)
      ? JSON.parse(draft.text).files
      : { [`${title} bot ${Number(bot) + 1} ${role}.js`]: draft.text };
    for (const [path, text] of Object.entries(files)) {
      download(new Blob([text]), path.replace(/^.*\/(?=.*\.java$)/, ''));
    }
  }
}

/** With all that has been typed. */
export function downloadDocument(doc: SceneDocument): void {
  doc.applyDrafts();
  downloadWork({ title: doc.title, scene: doc.scene, drafts: doc.drafts });
}
