// The exercise that a teacher is making. It is stored on every change.
import { batch, computed, signal } from '@preact/signals-core';
import { type Draft, draftOf, finished, newDraft, newId } from '../../exercises/draft.ts';
import type { Exercise } from '../../exercises/exercise.ts';
import { standardOf } from '../../state/exercise-work.ts';
import {
  myExercises,
  newDraftKey,
  type OpenDraft,
  type StoredDraft,
  saveDraft,
} from '../../state/my-exercises.ts';
import type { TextStore } from '../../state/scene-library.ts';

/** What a goal's sentence may speak of: the goals, the time and the opponents. */
const taskOf = (draft: Draft): string => standardOf({ ...draft, battles: [] });

/** A copy gives up its original's id and sentence when they stop being true of it. */
function edited({ draft: before, original }: OpenDraft, change: Partial<Draft>): Draft {
  const draft = { ...before, ...change };
  if (!original) return draft;
  // Otherwise a student's answer to the copy would replace their answer to the original.
  if (original.id && draft.title === original.title) draft.id = original.id;
  else if (draft.id === original.id) draft.id = newId();
  if (draft.goal === original.goal && taskOf(draft) !== taskOf(before)) draft.goal = undefined;
  return draft;
}

export class Maker {
  /** The exercise, or why the draft is not one yet. */
  readonly result = computed(() => finished(this.draft));
  readonly saved = signal<readonly StoredDraft[]>([]);
  readonly isUnsaved = signal(false);
  readonly #store: TextStore;
  readonly #open = signal<OpenDraft>({ key: newDraftKey(), draft: newDraft() });

  constructor(store: TextStore) {
    this.#store = store;
    this.saved.value = myExercises(store);
    const [latest] = this.saved.value;
    if (latest) this.open(latest);
  }

  get key(): string {
    return this.#open.value.key;
  }

  get draft(): Draft {
    return this.#open.value.draft;
  }

  open({ key, draft, original }: OpenDraft): void {
    this.#open.value = { key, draft, original };
  }

  /** The one that was open stays among the teacher's exercises. */
  begin(draft = newDraft(), original?: OpenDraft['original']): void {
    batch(() => {
      this.open({ key: newDraftKey(), draft, original });
      this.edit({});
    });
  }

  beginCopy(exercise: Exercise): void {
    const { id, title, goal } = exercise;
    const draft = draftOf(exercise);
    this.begin(draft, { id: id === draft.id ? id : undefined, title, goal });
  }

  edit(change: Partial<Draft>): void {
    const { key, original } = this.#open.value;
    const draft = edited(this.#open.value, change);
    batch(() => {
      this.open({ key, draft, original });
      this.isUnsaved.value = !saveDraft(this.#store, key, draft, original);
      const others = this.saved.value.filter((it) => it.key !== key);
      this.saved.value = [{ key, draft, original, changed: Date.now() }, ...others];
    });
  }

  remove(): void {
    this.#store.remove(this.key);
    batch(() => {
      this.saved.value = this.saved.value.filter(({ key }) => key !== this.key);
      this.open(this.saved.value[0] ?? { key: newDraftKey(), draft: newDraft() });
    });
  }

  /** Takes up what another tab has stored. */
  followStore(): void {
    if (this.isUnsaved.value) return;
    this.saved.value = myExercises(this.#store);
    const own = this.saved.value.find(({ key }) => key === this.key);
    if (own) this.open(own);
  }
}
