import { valueAt } from '../scene/edit.ts';
import type { Path } from '../scene/parse.ts';
import { isSame } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';

/** Text that was typed for a setting, and that the scene has not taken yet. */
export interface Draft {
  /** One control may set the same thing on several bots. */
  paths: readonly Path[];
  text: string;
}

export const isCode = ({ paths }: Pick<Draft, 'paths'>): boolean => paths[0]?.at(-1) === 'source';

export function withoutDraft(drafts: readonly Draft[], paths: readonly Path[]): readonly Draft[] {
  const others = drafts.filter((draft) => !isSame(draft.paths, paths));
  return others.length < drafts.length ? others : drafts;
}

/** What the text stands for. An empty box is no number, though `Number` would make it 0. */
export function typedValue(draft: Draft, scene: Scene): string | number {
  const { paths, text } = draft;
  if (isCode(draft)) return text;
  if (typeof valueAt(scene, paths[0] ?? []) === 'string') return text.trim();
  return text.trim() === '' ? Number.NaN : Number(text);
}
