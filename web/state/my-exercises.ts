// A teacher's exercises in the browser. Each has a key of its own, so no tab writes over another's.
import * as z from 'zod/mini';
import type { Draft } from '../exercises/draft.ts';
import { parseScene } from '../scene/parse.ts';
import type { TextStore } from './scene-library.ts';

const version = 1;
const prefix = 'tanklab.exercise-draft.';

/** What a copy took over from the exercise that it was made from. */
const original = z.object({
  id: z.optional(z.string()),
  title: z.string(),
  goal: z.optional(z.string()),
});

const stored = z.object({
  version: z.literal(version),
  changed: z.number(),
  original: z.optional(original),
  draft: z.looseObject({
    title: z.string(),
    scene: z.looseObject({}),
    goals: z.array(z.looseObject({})),
    hints: z.array(z.string()),
    battles: z.array(z.looseObject({})),
  }),
});

export interface OpenDraft {
  key: string;
  draft: Draft;
  original?: z.output<typeof original> | undefined;
}

export interface StoredDraft extends OpenDraft {
  changed: number;
}

export const newDraftKey = (): string =>
  `${prefix}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

function draftAt(store: TextStore, key: string): StoredDraft[] {
  try {
    const { changed, original, draft } = stored.parse(JSON.parse(store.get(key) ?? ''));
    // It takes the settings that are newer than it. Its mode may not fit it yet.
    const scene = { ...parseScene({ ...draft.scene, mode: 'practice' }), mode: draft.scene.mode };
    return [{ key, changed, original, draft: { ...draft, scene } as unknown as Draft }];
  } catch {
    return [];
  }
}

/** The latest first. One that cannot be read is left as it is. */
export const myExercises = (store: TextStore): StoredDraft[] =>
  store
    .keys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => draftAt(store, key))
    .sort((a, b) => b.changed - a.changed);

/** Says whether it was kept. */
export const saveDraft = (
  store: TextStore,
  key: string,
  draft: Draft,
  original?: OpenDraft['original'],
): boolean => store.set(key, JSON.stringify({ version, changed: Date.now(), original, draft }));
