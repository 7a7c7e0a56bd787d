// "Write a bot" is this same page, at the address `?write`.
import { batch } from '@preact/signals-core';
import { onChange } from '../engine/signals.ts';
import { findPreset, presets } from '../scene/presets.ts';
import type { Scene } from '../scene/schema.ts';
import { isRobot } from '../state/drafts.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import { presetOrigin } from '../state/origin.ts';
import type { Uses } from '../state/reader-state.ts';
import { writeAnew, writtenBot } from '../state/written-robot.ts';
import { tabStore } from './storage.ts';

type State = Uses<'doc' | 'battle' | 'view' | 'player'>;

const search = '?write';
/** What the playground had open before: the id of an entry of My scenes, or a preset's name. */
const returnKey = 'tanklab.open.playground';

/** The first bot with Java of the reader's own, or -1. A stored scene may be anything. */
function ownRobotIn({ scene, drafts }: Pick<State['doc'], 'drafts'> & { scene: unknown }): number {
  const bots = (scene as Partial<Scene> | null)?.bots;
  const typed = drafts.find(isRobot)?.paths[0]?.[1];
  return Number(typed ?? (Array.isArray(bots) ? bots.findIndex((bot) => bot?.robot?.files) : -1));
}

/** Shows the robot of this scene, or else the reader's latest, or else a new one. */
function enter(state: State, scenes: MyScenes): void {
  const { doc, battle, view, player } = state;
  battle.open.close?.();
  if (ownRobotIn(doc) < 0) {
    const { preset } = doc.origin;
    // A scene from a link is nowhere else.
    if (!scenes.current && !preset) scenes.save();
    tabStore.set(returnKey, scenes.current?.id ?? preset?.name ?? '');
    const latest = scenes.library.entries.find((entry) => ownRobotIn(entry) >= 0);
    if (latest) scenes.open(latest.id);
    if (ownRobotIn(doc) < 0) writeAnew(state);
    if (player.session) player.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }
  view.openRobot(doc.scene.bots[view.selected]?.robot?.files ? view.selected : ownRobotIn(doc));
}

/** Goes back to the scene that was open before, if it was another. */
function leave({ doc, view }: State, scenes: MyScenes): void {
  const before = tabStore.get(returnKey) ?? '';
  view.update({ writing: undefined });
  if (presets.some(({ name }) => name === before)) void doc.open(presetOrigin(findPreset(before)));
  else scenes.open(before);
}

/** Keeps the address, the header's links and what is on show in step. */
export function followWriting(state: State, scenes: MyScenes): void {
  const isWriting = (): boolean => writtenBot(state) !== undefined;
  const links = (): NodeListOf<HTMLElement> => document.querySelectorAll('a[data-page]');
  const { title } = document;
  const show = (): void => {
    const writing = isWriting();
    for (const link of links()) {
      link.ariaCurrent = (link.dataset.page === 'write') === writing ? 'page' : null;
    }
    document.title = writing ? 'Tanklab: write a Robocode robot' : title;
    if (!writing) {
      state.view.update({ writing: undefined });
      tabStore.remove(returnKey);
    }
    if (writing === (location.search === search)) return;
    history.replaceState(null, '', location.pathname + (writing ? search : '') + location.hash);
  };
  const go = (writing: boolean): void => {
    if (writing !== isWriting()) batch(() => (writing ? enter : leave)(state, scenes));
  };
  document.addEventListener('click', (event) => {
    const link = [...links()].find((it) => event.composedPath().includes(it));
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.closest('details')?.removeAttribute('open');
    const writing = link.dataset.page === 'write';
    if (writing !== isWriting()) history.pushState(null, '', writing ? search : location.pathname);
    go(writing);
  });
  const followAddress = (): void => go(location.search === search);
  window.addEventListener('popstate', followAddress);
  // With a link in the address, its scene is the one to show.
  if (location.search === search && /^#(?!bot=)/.test(location.hash))
    state.view.update({ writing: 0 });
  else followAddress();
  onChange(isWriting, show);
  if (isWriting()) show();
}
