// Two common uses of the signals library.
import { computed, signal } from '@preact/signals-core';

/** Backs those fields of an object with signals. With no names, it takes every public field. */
export function useSignalsFor<Owner extends object>(owner: Owner, ...names: (keyof Owner)[]): void {
  for (const name of names.length > 0 ? names : (Object.keys(owner) as (keyof Owner)[])) {
    const field = signal(owner[name]);
    Object.defineProperty(owner, name, {
      enumerable: true,
      get: () => field.value,
      set: (value) => {
        field.value = value;
      },
    });
  }
}

/**
 * Calls `react` each time that `read` gives something new, but not at the start.
 * @returns the way to stop it
 */
export function onChange<Value>(read: () => Value, react: (value: Value) => void): () => void {
  let started = false;
  const stop = computed(read).subscribe((value) => {
    if (started) react(value);
  });
  started = true;
  return stop;
}
