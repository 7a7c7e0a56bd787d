import type { Desk } from './desk.ts';

/**
 * For code that the first screen can do without. The result gives the module once it has come,
 * and until then has the desk drawn again when it does.
 */
export function lazyModule<Module>(
  what: string,
  load: () => Promise<Module>,
): (desk: Desk) => Module | undefined {
  let module: Module | undefined;
  const waiting = new WeakSet<Desk>();
  return (desk) => {
    if (module || waiting.has(desk)) return module;
    waiting.add(desk);
    load().then(
      (loaded) => {
        module = loaded;
        desk.show();
      },
      () => desk.refuse(`${what} could not be downloaded. Check the connection, and reload.`),
    );
    return undefined;
  };
}
