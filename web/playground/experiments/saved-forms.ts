// Each place in the browser's history holds its own form, so a reload or Back finds it with no
// storage at all. The address shares it, and the database has it for a later visit.

import { parseExperiment } from '../../experiments/experiment.ts';
import {
  encodeForm,
  experimentOf,
  type Form,
  parseForm,
  storedForm,
} from '../../experiments/form.ts';
import { boxesAreValid } from '../../experiments/number-fields.ts';
import { readyOf } from '../../experiments/ready.ts';
import { TooLargeError } from '../../files/errors.ts';
import type { PageState } from '../../panels/experiments/experiment-page.ts';
import { isSame } from '../../scene/playthrough.ts';
import { deleteState, readStates, type StoredState, writeState } from './database.ts';

export type SavedState = PageState & { id: string; time: number };

function parseState({ id, time, form, ran }: StoredState): SavedState {
  return { id, time, form: parseForm(form), ran: ran ? parseExperiment(ran) : undefined };
}

export const isOwn = (form: Form): boolean => !readyOf(experimentOf(form));

function readable(stored: StoredState): SavedState | undefined {
  try {
    return parseState(stored);
  } catch {
    return undefined;
  }
}

/**
 * The latest first. Every visit stores a state, so those that hold no work of their own are deleted:
 * repeats, and ready experiments. One that this release cannot read is left where it is.
 */
export async function readSavedStates(): Promise<SavedState[]> {
  const states: SavedState[] = [];
  const seen = new Set<string>();
  for (const stored of await readStates()) {
    const state = readable(stored);
    if (!state) continue;
    const contents = JSON.stringify([stored.form, stored.ran]);
    const holdsWork = isOwn(state.form) || (state.ran && !readyOf(state.ran));
    if (states.length === 0 || (holdsWork && !seen.has(contents))) states.push(state);
    else await deleteState(stored);
    seen.add(contents);
  }
  return states;
}

/** A link to a form that was run runs at once. Any other opens as a draft. */
export async function linkTo({ form, ran }: PageState): Promise<string> {
  const runs = boxesAreValid(form) && isSame(experimentOf(form), ran);
  return new URL(`./${runs ? '' : '?draft'}#${await encodeForm(form)}`, location.href).href;
}

export class SavedForms {
  /** Begins every id that this page makes. It writes under no other. */
  readonly #idPrefix = `${crypto.getRandomValues(new Uint32Array(2)).join('-')}-`;
  readonly #failed: () => void;
  #made = 0;
  #states: SavedState[] = [];
  /** The reader's own, the latest first, but for the one on show. */
  recent: SavedState[] = [];

  constructor(failed: () => void) {
    this.#failed = failed;
  }

  /** What this place in the history held when it was left. */
  get here(): PageState | undefined {
    const { id, time, form } = history.state ?? {};
    // Browsers ignore changes to the history that come too fast, as from a key that is held down.
    const later = this.#states.find((state) => state.id === id && state.time > time);
    return form && (later ?? parseState(history.state));
  }

  get latest(): PageState | undefined {
    return this.#states[0];
  }

  async load(): Promise<void> {
    this.#states = (await readSavedStates().catch(this.#failed)) ?? [];
    const { id, time, form } = history.state ?? {};
    const isStored = this.#states.some((state) => state.id === id && state.time >= time);
    // A reload may have cut the last write short.
    if (form && !isStored) await writeState(history.state).catch(this.#failed);
    this.relist();
  }

  keep({ form, ran }: PageState, how: 'push' | 'replace'): Promise<void> {
    const old: string | undefined = how === 'replace' ? history.state?.id : undefined;
    const id = old?.startsWith(this.#idPrefix) ? old : `${this.#idPrefix}${this.#made++}`;
    const time = Date.now();
    const stored = { id, time, form: storedForm(form), ran };
    writeState(stored).catch(this.#failed);
    history[`${how}State`](stored, '');
    this.#states = [{ id, time, form, ran }, ...this.#states.filter((it) => it.id !== id)];
    if (id !== old) this.relist();
    return this.showAddress({ form, ran });
  }

  async showAddress(state: PageState): Promise<void> {
    const { id, time } = history.state ?? {};
    const link = await linkTo(state).catch((error: unknown) => {
      if (error instanceof TooLargeError) return './';
      throw error;
    });
    // Packing takes a moment, in which the reader may have gone on.
    if (history.state?.id === id && history.state?.time === time) {
      history.replaceState(history.state, '', link);
    }
  }

  relist(): void {
    const seen = new Set([JSON.stringify(history.state?.form)]);
    this.recent = this.#states.filter(({ form }) => {
      const text = JSON.stringify(storedForm(form));
      return !seen.has(text) && seen.add(text) && isOwn(form);
    });
  }
}
