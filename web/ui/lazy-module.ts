import { signal } from '@preact/signals-core';
import { loadPart } from '../files/own-parts.ts';
import type { Uses } from '../state/reader-state.ts';

const underWay = new Set<Promise<void>>();

/** Waits for the modules that have been asked for. It says whether any were still to come. */
export async function modulesArrived(): Promise<boolean> {
  return (await Promise.all(underWay)).length > 0;
}

/**
 * For code that the first screen can do without. The result gives the module once it has come,
 * and until then has the page drawn again when it does.
 */
export function lazyModule<Module>(
  load: () => Promise<Module>,
): (state: Uses<'notices'>) => Module | undefined {
  const module = signal<Module>();
  const waiting = new WeakSet<object>();
  return ({ notices }) => {
    // Once it has come, nothing depends on it, so it keeps no removed figure alive.
    if (module.peek()) return module.peek();
    if (waiting.has(notices)) return module.value;
    waiting.add(notices);
    const loading = loadPart(load())
      .then((loaded) => {
        module.value = loaded;
      }, notices.refuse)
      .finally(() => underWay.delete(loading));
    underWay.add(loading);
    return module.value;
  };
}
