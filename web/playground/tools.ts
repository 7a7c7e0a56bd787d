// The right-hand side of the page's header.

import { effect, signal } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import {
  Bot,
  ChevronDown,
  Download,
  FileOutput,
  FileUp,
  Film,
  FolderOpen,
  GraduationCap,
  Image,
  Library,
  Menu,
  RadioTower,
  Redo2,
  Shapes,
  Share2,
  SunMoon,
  Undo2,
} from 'lucide';
import type { Internals } from '../element/internals.ts';
import { loadPart } from '../files/own-parts.ts';
import { sceneSettings } from '../panels/settings/field.ts';
import { takeHome } from '../panels/take-home/slot.ts';
import type { ChoiceSetting } from '../scene/setting.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Direction } from '../state/undo-history.ts';
import { writtenBot } from '../state/written-robot.ts';
import { dialog } from '../ui/dialog.ts';
import { type Action, icon, iconButton, menu, menuItem, segmented } from '../ui/widgets.ts';
import { switchAppearance } from './appearance.ts';
import { experimentActions, experimentMenu, pageLinks } from './experiment-menu.ts';
import { acceptFiles } from './files.ts';
import { downloadDocument } from './scene-files.ts';
import type { SceneList } from './scene-list.ts';

type FileAction = Action & { needsScene?: boolean };

function fileActions(inside: Internals, scenes: MyScenes): FileAction[] {
  const { state } = inside;
  const { doc, notices } = state;
  const reporting = (run: () => Promise<void>) => (): void => void run().catch(notices.refuse);
  const chooseFiles = acceptFiles(state, scenes);
  let sceneList: SceneList | undefined;
  const showScenes = reporting(async () => {
    const { SceneList } = await loadPart(import('./scene-list.ts'));
    sceneList ??= new SceneList(scenes);
    sceneList.show();
  });
  const watch = reporting(async () => {
    const { watchGame } = await loadPart(import('./watch-game.ts'));
    await watchGame(state);
  });
  const saveBot = reporting(async () =>
    (await loadPart(import('./save-bot.ts'))).showSaveBot(state),
  );
  const save = (kind: 'savePng' | 'saveSvg'): (() => void) =>
    reporting(async () => (await loadPart(import('../element/save-picture.ts')))[kind](inside));
  const saveLoop = reporting(async () =>
    (await loadPart(import('../element/save-loop.ts'))).showSaveLoop(inside),
  );
  return [
    { label: 'My scenes', icon: Library, run: showScenes },
    { label: 'Open a file', icon: FileUp, run: () => chooseFiles(false) },
    { label: 'Open a robot’s folder', icon: FolderOpen, run: () => chooseFiles(true) },
    { label: 'Watch a game', icon: RadioTower, run: watch },
    { label: 'Set an exercise', icon: GraduationCap, run: () => location.assign('exercise/') },
    { label: 'Save the scene', icon: Download, run: () => downloadDocument(doc), needsScene: true },
    { label: 'Save a bot', icon: Bot, run: saveBot, needsScene: true },
    { label: 'Save the view as a PNG', icon: Image, run: save('savePng') },
    { label: 'Save as SVG', icon: Shapes, run: save('saveSvg') },
    { label: 'Save a loop as a GIF', icon: Film, run: saveLoop, needsScene: true },
  ];
}

export function showTools(host: HTMLElement, inside: Internals, scenes: MyScenes): void {
  const { state, display } = inside;
  const { doc, player, battle, notices } = state;
  const rules = sceneSettings.get('rules') as ChoiceSetting;
  const files = fileActions(inside, scenes);
  const theme = { label: 'Switch theme', icon: SunMoon, run: switchAppearance };
  const exporting = signal(false);
  const showExport = (shown: boolean): void => {
    if (shown) doc.applyDrafts();
    exporting.value = shown;
  };
  const code = { label: 'Export code', icon: FileOutput, run: () => showExport(true) };
  // A narrow screen has the site's links in the menu.
  const links = [...document.querySelectorAll('nav a')].map((link) => link.cloneNode(true));
  const share = (): void => {
    player.playing = false;
    doc.applyDrafts();
    loadPart(import('./share.ts'))
      .then(({ showShare }) => showShare(state, display.arena.viewpoint?.move))
      .catch(notices.refuse);
  };
  const travel = (direction: Direction): Pick<Action, 'run' | 'disabled'> => ({
    run: () => void doc.go(direction),
    disabled: !doc.canGo(direction),
  });
  const fileMenu = (actions: Action[]): TemplateResult =>
    menu('File', html`<span>File</span>${icon(ChevronDown)}`, actions.map(menuItem));
  const narrowMenu = (...groups: Action[][]): TemplateResult => {
    const items = groups.map((actions) => html`${actions.map(menuItem)}<hr />`);
    return html`<span class="narrow-only">${menu('Menu', icon(Menu), [items, pageLinks(), links])}</span>`;
  };

  function sceneTools(): TemplateResult {
    const choose = (value: string): void => doc.set([['rules']], value);
    const redo = { label: 'Redo', icon: Redo2, key: 'Ctrl+Shift+Z', ...travel('redo') };
    const writing = writtenBot(state) !== undefined;
    const experiments = experimentActions(state);
    return html`<span class="wide-only">
        ${experimentMenu(state, experiments)}${fileMenu(files)}
        <button class="quiet" @click=${code.run}>${code.label}</button>
      </span>
      ${writing ? nothing : segmented(rules.label, rules.options, doc.scene.rules, choose)}
      ${iconButton({ label: 'Undo', icon: Undo2, key: 'Ctrl+Z', ...travel('undo') })}
      <span class="wide-only">${[redo, theme].map(iconButton)}</span>
      <button class="solid" @click=${share}>${icon(Share2)}<span>Share</span></button>
      ${narrowMenu([...files, code], experiments, [redo, theme])}
      ${exporting.value ? dialog(code.label, takeHome(state, 'both'), () => showExport(false)) : nothing}`;
  }

  /** A recorded battle is no scene, so there is nothing to edit, save or share. */
  function viewingTools(): TemplateResult {
    const actions = files.filter(({ needsScene }) => !needsScene);
    return html`<span class="wide-only">${experimentMenu(state, [])}${fileMenu(actions)}${iconButton(theme)}</span>
      ${narrowMenu(actions, [theme])}`;
  }

  effect(() => void render(battle.can.edit ? sceneTools() : viewingTools(), host));
}
