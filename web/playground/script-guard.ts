// While a script or a robot runs, the browser's storage holds a mark for it, which a timer soon takes away.
// A frozen page runs no timers, so the next visit finds the mark.
import { type FreezeGuard, guardPrograms } from '../engine/programs.ts';
import type { TextStore } from '../state/scene-library.ts';

/** In milliseconds. */
const markLasts = 500;
/** A mark that is younger may belong to another tab, which is working well. */
const frozenAfter = 2500;

function keyOf(source: string): string {
  let hash = 0;
  for (let at = 0; at < source.length; at++)
    hash = (Math.imul(hash, 31) + source.charCodeAt(at)) | 0;
  return `tanklab.running.${hash}`;
}

export class StoredScriptGuard implements FreezeGuard {
  readonly #store: TextStore;
  readonly #marked = new Set<string>();
  readonly #frozen = new Set<string>();

  constructor(store: TextStore) {
    this.#store = store;
  }

  running(source: string): void {
    if (this.#marked.has(source)) return;
    if (this.#marked.size === 0) setTimeout(() => this.removeMarks(), markLasts);
    this.#marked.add(source);
    this.#store.set(keyOf(source), String(Date.now()));
  }

  /** Also for when the page is hidden or closed, since its timers may then never run. */
  removeMarks(): void {
    for (const source of this.#marked) this.#store.remove(keyOf(source));
    this.#marked.clear();
  }

  /** It holds for this visit only, so that a reload tries the script again. */
  async neverReturned(source: string): Promise<boolean> {
    const key = keyOf(source);
    const mark = this.#marked.has(source) ? null : this.#store.get(key);
    if (mark !== null) {
      const wait = Math.min(Number(mark) + frozenAfter - Date.now(), frozenAfter);
      await new Promise((resume) => setTimeout(resume, wait));
      if (this.#store.get(key) === mark) {
        this.#frozen.add(source);
        this.#store.remove(key);
      }
    }
    return this.#frozen.has(source);
  }
}

export function guardAgainstFreezing(store: TextStore): void {
  const guard = new StoredScriptGuard(store);
  guardPrograms(guard);
  window.addEventListener('pagehide', () => guard.removeMarks());
  document.addEventListener('visibilitychange', () => guard.removeMarks());
}
