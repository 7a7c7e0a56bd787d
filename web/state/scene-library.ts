// The reader's scenes in the browser. Each has a key of its own, so no tab writes over another's.
import { signal } from '@preact/signals-core';
import * as z from 'zod/mini';
import { limits } from '../scene/limits.ts';

/** The browser's storage, which may be full or forbidden. */
export interface TextStore {
  keys(): string[];
  get(key: string): string | null;
  /** Says whether it was kept. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
}

const prefix = 'tanklab.scenes.';
/** The first release's single slot: a scene file's text, and the preset that it began as. */
const oldKeys = { scene: 'tanklab.scene', preset: 'tanklab.preset' };

const path = z.array(z.union([z.string(), z.number()]));
const storedEntry = z.object({
  title: z.catch(z.string(), 'Damaged scene'),
  /** When it was last changed, in milliseconds since 1970. */
  changed: z.catch(z.number(), 0),
  preset: z.catch(z.optional(z.string()), undefined),
  /** The bot that was chosen. */
  bot: z.catch(z.int().check(z.gte(0)), 0),
  /** As in a scene file. It is checked only when opened, so that a newer one is still listed. */
  scene: z.unknown(),
  drafts: z.catch(z.array(z.object({ paths: z.array(path), text: z.string() })), []),
});

export type Entry = z.infer<typeof storedEntry> & { id: string };
export type NewEntry = Omit<Entry, 'id' | 'changed'>;

/** Text that is not JSON is kept as it is, so that it can still be downloaded. */
function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export class SceneLibrary {
  /** How often something could not be stored, and will last only as long as the page. */
  readonly failures = signal(0);
  readonly #store: TextStore;
  readonly #unstored = new Map<string, Entry>();
  #lastTime = 0;

  constructor(store: TextStore) {
    this.#store = store;
  }

  /** The most recently changed comes first. */
  get entries(): Entry[] {
    const stored = this.#store.keys().filter((key) => key.startsWith(prefix));
    const ids = new Set([
      ...stored.map((key) => key.slice(prefix.length)),
      ...this.#unstored.keys(),
    ]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.changed - a.changed);
  }

  /** Whether leaving the page would lose something. */
  get holdsUnstored(): boolean {
    return this.#unstored.size > 0;
  }

  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  get(id: string): Entry | undefined {
    const text = this.#store.get(prefix + id);
    if (this.#unstored.has(id) || text === null) return this.#unstored.get(id);
    const value = jsonOrText(text);
    const entry = storedEntry.safeParse(value).data ?? storedEntry.parse({ scene: value });
    return { ...entry, id };
  }

  /** Under a title that no other has. */
  add(entry: NewEntry): Entry {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    return this.save({ ...entry, id, title: this.#freeTitle(entry.title) });
  }

  /** Stores it as changed just now. */
  save(entry: Omit<Entry, 'changed'>): Entry {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.put({ ...entry, changed: this.#lastTime });
  }

  put(entry: Entry): Entry {
    const { id, ...stored } = entry;
    if (this.#store.set(prefix + id, JSON.stringify(stored))) {
      this.#unstored.delete(id);
    } else {
      this.#unstored.set(id, entry);
      this.failures.value++;
    }
    return entry;
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    this.#store.remove(prefix + id);
  }

  /** Makes an entry of what the first release stored. The old copy goes once the new one is safe. */
  migrate(): void {
    const text = this.#store.get(oldKeys.scene);
    if (text === null) return;
    const preset = this.#store.get(oldKeys.preset) || undefined;
    const { id } = this.add({
      title: 'My scene',
      preset,
      bot: 0,
      scene: jsonOrText(text),
      drafts: [],
    });
    if (this.isStored(id)) for (const key of Object.values(oldKeys)) this.#store.remove(key);
  }

  #freeTitle(wanted: string): string {
    const taken = new Set(this.entries.map(({ title }) => title));
    const stem = wanted.replace(/ \(\d+\)$/, '').slice(0, limits.titleLength - 8);
    let title = wanted.slice(0, limits.titleLength);
    for (let copy = 2; taken.has(title); copy++) title = `${stem} (${copy})`;
    return title;
  }
}
