// Opens the link in the address, and takes it out once it no longer says what is on show.

import { linkSource } from '../element/source.ts';
import { onChange } from '../engine/signals.ts';
import type { TankLab } from '../package/element.js';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Origin } from '../state/origin.ts';
import type { Uses } from '../state/reader-state.ts';

export function followLinks(
  { doc, view, notices }: Uses<'doc' | 'view' | 'notices'>,
  scenes: MyScenes,
  element: TankLab,
): void {
  let linked: Origin | undefined;
  const dropLink = (): void => {
    if (linked) history.replaceState(null, '', location.pathname + location.search);
    linked = undefined;
  };
  const open = async (): Promise<void> => {
    if (location.hash.length <= 1) return;
    const origin = await linkSource(location.hash);
    const { tick, outlook } = origin.recording;
    if (outlook?.paused ?? tick > 0) element.pause();
    linked = origin;
    void doc.open(origin);
    if (!outlook) return;
    view.applyLink(outlook);
    if (outlook.title) scenes.save();
  };
  const tryToOpen = (): Promise<void> => open().catch(notices.refuse);
  void tryToOpen();
  window.addEventListener('hashchange', tryToOpen);
  onChange(() => scenes.saves.value, dropLink);
  onChange(
    () => doc.origin,
    (origin) => origin === linked || dropLink(),
  );
}
