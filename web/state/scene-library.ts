// The reader's scenes in the browser. Each has a key of its own, so no tab writes over another's.

import { signal } from '@preact/signals-core';
import * as z from 'zod/mini';
import { limits } from '../scene/limits.ts';
import { stemOf } from './origin.ts';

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
const keptVersion = z.object({
  number: z.int(),
  /** When it was kept, in milliseconds since 1970. */
  time: z.number(),
  source: z.object({ main: z.string(), files: z.record(z.string(), z.string()) }),
});
export type KeptVersion = z.infer<typeof keptVersion>;

export const storedEntry = z.object({
  title: z.catch(z.string(), 'Damaged scene'),
  /** When it was last changed, in milliseconds since 1970. */
  changed: z.catch(z.number(), 0),
  preset: z.catch(z.optional(z.string()), undefined),
  /** The bot that was chosen. */
  bot: z.catch(z.int().check(z.gte(0)), 0),
  /** As in a scene file. It is checked only when opened, so that a newer one is still listed. */
  scene: z.unknown(),
  drafts: z.catch(z.array(z.object({ paths: z.array(path), text: z.string() })), []),
  /** Of its robots' code. */
  versions: z.catch(z.optional(z.array(keptVersion)), undefined),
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

interface Work {
  scene: unknown;
  drafts: readonly unknown[];
  versions?: readonly KeptVersion[] | undefined;
}

/** All that the reader made of it, as text that can be compared. */
export const workIn = ({ scene, drafts, versions = [] }: Work): string =>
  JSON.stringify([scene, drafts, versions]);

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function freeTitle(wanted: string, taken: ReadonlySet<string>): string {
  let title = wanted.slice(0, limits.titleLength);
  for (let copy = 2; taken.has(title); copy++) title = `${stemOf(wanted)} (${copy})`;
  return title;
}

export class SceneLibrary {
  /** How often something could not be stored, and will last only as long as the page. */
  readonly failures = signal(0);
  /** Whether anything has been stored since the page was opened. */
  readonly hasStored = signal(false);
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
    return this.save({ ...entry, id: newId(), title: freeTitle(entry.title, this.#titles) });
  }

  /** Adds it, unless the same work is here under the same title. */
  keep(entry: NewEntry): Entry {
    const [stem, work] = [stemOf(entry.title), workIn(entry)];
    const same = this.entries.find((it) => stemOf(it.title) === stem && workIn(it) === work);
    return same ? this.save(same) : this.add(entry);
  }

  /**
   * Adds those that are not here, and replaces none: a scene that has changed since comes back as a
   * copy beside it.
   * @returns the entries that were added
   */
  restore(entries: readonly Entry[]): Entry[] {
    const unmatched = new Set(this.entries);
    // Each entry here stands for just one of them, so that the reader's own duplicates come back.
    const missingBy = (wanted: readonly Entry[], name: (entry: Entry) => string): Entry[] => {
      const keyOf = (entry: Entry): string => name(entry) + workIn(entry);
      const here = new Map<string, Entry[]>();
      for (const it of unmatched) here.set(keyOf(it), [...(here.get(keyOf(it)) ?? []), it]);
      return wanted.filter((entry) => {
        const match = here.get(keyOf(entry))?.pop();
        return !(match && unmatched.delete(match));
      });
    };
    const titles = this.#titles;
    const missing = missingBy(
      missingBy(entries, ({ id }) => id),
      ({ title }) => stemOf(title),
    );
    return missing.map((entry) => {
      const title = freeTitle(entry.title, titles);
      titles.add(title);
      return this.put({ ...entry, title, id: this.get(entry.id) ? newId() : entry.id });
    });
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
      this.hasStored.value = true;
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

  get #titles(): Set<string> {
    return new Set(this.entries.map(({ title }) => title));
  }
}
