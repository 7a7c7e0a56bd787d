import { loadPart } from '../files/own-parts.ts';
import type { Uses } from '../state/reader-state.ts';
import type { Signal } from '../state/signal.ts';

/**
 * For code that the first screen can do without. The result gives the module once it has come,
 * and until then has the page drawn again when it does.
 */
export function lazyModule<Module>(
  load: () => Promise<Module>,
): (state: Uses<'changes' | 'notices'>) => Module | undefined {
  let module: Module | undefined;
  const waiting = new WeakSet<Signal>();
  return ({ changes, notices }) => {
    if (module || waiting.has(changes)) return module;
    waiting.add(changes);
    loadPart(load()).then((loaded) => {
      module = loaded;
      changes.send();
    }, notices.refuse);
    return undefined;
  };
}
