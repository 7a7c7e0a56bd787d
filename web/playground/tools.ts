// The right-hand side of the page's header.

import { effect, signal } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import {
  Code,
  Download,
  Ellipsis,
  FolderOpen,
  Image,
  Library,
  RadioTower,
  Redo2,
  Share2,
  SunMoon,
  Undo2,
} from 'lucide';
import type { Internals } from '../element/internals.ts';
import { sceneSettings } from '../panels/settings/field.ts';
import { takeHome } from '../panels/take-home/slot.ts';
import type { ChoiceSetting } from '../scene/setting.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Direction } from '../state/undo-history.ts';
import { dialog } from '../ui/dialog.ts';
import { download } from '../ui/download.ts';
import { type Action, icon, iconButton, menu, segmented } from '../ui/widgets.ts';
import { switchAppearance } from './appearance.ts';
import { experimentActions, experimentMenu } from './experiment-menu.ts';
import { acceptFiles } from './files.ts';
import { downloadDocument } from './scene-files.ts';
import type { SceneList } from './scene-list.ts';

function menuItem({ label, icon: shape, run }: Action): TemplateResult {
  return html`<button @click=${run}>${icon(shape)}<span>${label}</span></button>`;
}

export function showTools(
  host: HTMLElement,
  { state, display }: Internals,
  scenes: MyScenes,
): void {
  const { doc, player, battle, notices } = state;
  const rules = sceneSettings.get('rules') as ChoiceSetting;
  const savePicture = (): void => {
    display.arena
      .snapshot(display.theme.palette)
      .then((picture) => download(picture, 'tanklab.png'), notices.refuse);
  };
  const codeOpen = signal(false);
  const openCode = (open: boolean): void => {
    if (open) doc.applyDrafts();
    codeOpen.value = open;
  };
  const code = { label: 'Take code home', icon: Code, run: () => openCode(true) };
  let sceneList: SceneList | undefined;
  const showScenes = async (): Promise<void> => {
    const { SceneList } = await import('./scene-list.ts');
    sceneList ??= new SceneList(scenes);
    sceneList.show();
  };
  const myScenes = {
    label: 'My scenes',
    icon: Library,
    run: () => showScenes().catch(notices.refuse),
  };
  const saveScene = {
    label: 'Save the scene',
    icon: Download,
    run: () => downloadDocument(doc),
  };
  const watch = (): void => {
    import('./watch-game.ts').then(({ watchGame }) => watchGame(state)).catch(notices.refuse);
  };
  const files: Action[] = [
    { label: 'Open a file', icon: FolderOpen, run: acceptFiles(state) },
    { label: 'Watch a game', icon: RadioTower, run: watch },
    saveScene,
    { label: 'Save the view as a PNG', icon: Image, run: savePicture },
    { label: 'Switch theme', icon: SunMoon, run: switchAppearance },
  ];
  // A narrow screen has the site's links in the menu.
  const links = [...document.querySelectorAll('nav a:not([aria-current])')].map((link) =>
    link.cloneNode(true),
  );
  const offers = signal<TemplateResult>();
  const offer = (next?: TemplateResult): void => {
    offers.value = next;
  };
  const share = (): void => {
    player.playing = false;
    doc.applyDrafts();
    import('./share.ts')
      .then(async ({ offersFor, shareSheet }) => shareSheet(await offersFor(state)))
      .then(offer, notices.refuse);
  };
  const travel = (direction: Direction): Pick<Action, 'run' | 'disabled'> => ({
    run: () => void doc.go(direction),
    disabled: !doc.canGo(direction),
  });

  function draw(): void {
    const choose = (value: string): void => doc.set([['rules']], value);
    const redo = { label: 'Redo', icon: Redo2, key: 'Ctrl+Shift+Z', ...travel('redo') };
    const experiments = experimentActions(state).map(menuItem);
    const more = html`${icon(Ellipsis)}`;
    if (!battle.can.edit) {
      // A recorded battle is no scene, so there is nothing to edit, save or share.
      const tools = files.filter((tool) => tool !== saveScene);
      render(
        html`<span class="wide-only">${tools.map(iconButton)}</span>
          <span class="narrow-only">${menu('More', more, [tools.map(menuItem), links])}</span>`,
        host,
      );
      return;
    }
    render(
      html`<span class="wide-only"><button class="quiet" title=${myScenes.label} @click=${myScenes.run}>${icon(Library)}<span>My scenes</span></button></span>
        <span class="wide-only experiment">${experimentMenu(state, experiments)}</span>
        ${segmented(rules.label, rules.options, doc.scene.rules, choose)}
        ${iconButton({ label: 'Undo', icon: Undo2, key: 'Ctrl+Z', ...travel('undo') })}
        <span class="wide-only">${[redo, ...files].map(iconButton)}
          <button class="quiet" title="Code" @click=${code.run}>${icon(Code)}<span>Code</span></button></span>
        <button class="solid" @click=${share}>${icon(Share2)}<span>Share</span></button>
        <span class="narrow-only">${menu('More', more, [[myScenes, redo, code, ...files].map(menuItem), experiments, links])}</span>
        ${offers.value ? dialog('Share', offers.value, () => offer()) : nothing}
        ${codeOpen.value ? dialog(code.label, takeHome(state, 'both'), () => openCode(false)) : nothing}`,
      host,
    );
  }
  effect(draw);
}
