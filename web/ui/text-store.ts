import type { TextStore } from '../state/scene-library.ts';

/** A browser may forbid storage, or have no room. The page works on without it. */
export function textStore(storage: () => Storage): TextStore {
  function attempt<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
    try {
      return use(storage());
    } catch {
      return otherwise;
    }
  }
  return {
    keys: () => attempt(Object.keys, []),
    get: (key) => attempt((it) => it.getItem(key), null),
    set: (key, text) => attempt((it) => it.setItem(key, text) === undefined, false),
    remove: (key) => attempt((it) => it.removeItem(key), undefined),
  };
}
