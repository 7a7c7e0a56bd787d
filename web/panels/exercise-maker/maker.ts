// The exercise that a teacher is making. It is stored on every change.
import { batch, computed, signal } from '@preact/signals-core';
import { type Draft, finished, newDraft, newId } from '../../exercises/draft.ts';
import { myExercises, newDraftKey, type StoredDraft, saveDraft } from '../../state/my-exercises.ts';
import type { TextStore } from '../../state/scene-library.ts';

export class Maker {
  /** The exercise, or why the draft is not one yet. */
  readonly result = computed(() => finished(this.draft));
  readonly saved = signal<readonly StoredDraft[]>([]);
  readonly isUnsaved = signal(false);
  readonly #store: TextStore;
  readonly #open = signal({ key: newDraftKey(), draft: newDraft() });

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

  open({ key, draft }: Pick<StoredDraft, 'key' | 'draft'>): void {
    this.#open.value = { key, draft };
  }

  /** The one that was open stays among the teacher's exercises. */
  begin(draft = newDraft()): void {
    batch(() => {
      this.open({ key: newDraftKey(), draft });
      this.edit({});
    });
  }

  edit(change: Partial<Draft>): void {
    const { key } = this;
    const draft = { ...this.draft, ...change };
    // Otherwise a student's answer to the copy would replace their answer to the original.
    if (draft.title !== this.draft.title && this.#isCopy) draft.id = newId();
    batch(() => {
      this.open({ key, draft });
      this.isUnsaved.value = !saveDraft(this.#store, key, draft);
      const others = this.saved.value.filter((it) => it.key !== key);
      this.saved.value = [{ key, draft, changed: Date.now() }, ...others];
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

  /** Keys sort by when they were made. */
  get #isCopy(): boolean {
    return this.saved.value.some(({ key, draft }) => draft.id === this.draft.id && key < this.key);
  }
}
