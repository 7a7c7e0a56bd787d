// Opens the link in the address, and keeps it there only while it says what is on show.
import { linkSource } from '../element/source.ts';
import { onChange } from '../engine/signals.ts';
import { loadPart } from '../files/own-parts.ts';
import type { TankLab } from '../package/element.js';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Origin } from '../state/origin.ts';
import type { FileState } from './open-files.ts';

export function followLinks(state: FileState, scenes: MyScenes, element: TankLab): void {
  const { doc, view, notices } = state;
  let linked: { origin: Origin; hash: string; saved: boolean } | undefined;
  const showAddress = (): void => {
    if (!linked) return;
    const hash = doc.origin === linked.origin && !linked.saved ? linked.hash : '';
    if (hash !== location.hash)
      history.replaceState(null, '', location.pathname + location.search + hash);
  };
  const markSaved = (saved: boolean): void => {
    if (doc.origin === linked?.origin) linked.saved = saved;
    showAddress();
  };
  const open = async (): Promise<void> => {
    const { hash } = location;
    if (hash.length <= 1) return;
    if (hash.startsWith('#bot=')) {
      const { openBotLink } = await loadPart(import('./open-files.ts'));
      await openBotLink(state, hash);
      // The scene holds it from here on, and a reload must not add it again.
      return history.replaceState(null, '', location.pathname + location.search);
    }
    const origin = await linkSource(hash);
    const { tick, outlook } = origin.playthrough;
    if (outlook?.paused ?? tick > 0) element.pause();
    linked = { origin, hash, saved: false };
    void doc.open(origin);
    if (!outlook) return;
    view.applyLink(outlook);
    if (outlook.title) scenes.save();
  };
  const tryToOpen = (): Promise<void> => open().catch(notices.refuse);
  void tryToOpen();
  window.addEventListener('hashchange', tryToOpen);
  onChange(
    () => scenes.saves.value,
    () => markSaved(true),
  );
  onChange(
    () => scenes.discards.value,
    () => markSaved(false),
  );
  onChange(() => doc.origin, showAddress);
}
