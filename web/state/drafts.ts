import { valueAt } from '../scene/edit.ts';
import type { Path } from '../scene/parse.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';

/** Text that was typed for a setting, and that the scene has not taken yet. */
export interface Draft {
  /** One control may set the same thing on several bots. */
  paths: readonly Path[];
  text: string;
}

/** Its text is the whole robot as JSON, since typing in one file may rename it, or its main class. */
export const isRobot = ({ paths }: Pick<Draft, 'paths'>): boolean => paths[0]?.at(-1) === 'robot';

export const isCode = (draft: Pick<Draft, 'paths'>): boolean =>
  isRobot(draft) || draft.paths[0]?.at(-1) === 'source';

/** A setting's value, as it would be typed. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value);

export function withoutDraft(drafts: readonly Draft[], paths: readonly Path[]): readonly Draft[] {
  const others = drafts.filter((draft) => !isSame(draft.paths, paths));
  return others.length < drafts.length ? others : drafts;
}

/** What the text stands for. An empty box is no number, though `Number` would make it 0. */
export function typedValue(draft: Draft, scene: Scene): unknown {
  const { paths, text } = draft;
  if (isRobot(draft)) return JSON.parse(text);
  if (isCode(draft)) return text;
  if (typeof valueAt(scene, paths[0] ?? []) === 'string') return text.trim();
  return text.trim() === '' ? Number.NaN : Number(text);
}
