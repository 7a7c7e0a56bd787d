// The code side of "Write a bot".
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download, Ellipsis, LayoutPanelLeft, Play, Plus, Sparkles } from 'lucide';
import { botColour } from '../../arena/palette.ts';
import { javaListingIn } from '../../robots/java-listing.ts';
import { runsListing } from '../../scene/listing.ts';
import { isScriptListing } from '../../state/open-listing.ts';
import type { Origin } from '../../state/origin.ts';
import type { ReaderState } from '../../state/reader-state.ts';
import { withText } from '../../state/robot-source.ts';
import { writeAnew } from '../../state/written-robot.ts';
import { count } from '../../text/numbers.ts';
import { dialog } from '../../ui/dialog.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon, iconButton, menu, menuItem } from '../../ui/widgets.ts';
import { followDebugger } from '../debugger/debug-view.ts';
import { listingBar, listingOffer } from '../editor/listing-bar.ts';
import editorCss from '../editor/pane.css?inline';
import { takeHome } from '../take-home/slot.ts';
import { fileActions, fileTabs, namingDialog } from './file-bar.ts';
import css from './pane.css?inline';
import { RobotEditor, type WritingState } from './robot-editor.ts';
import viewsCss from './views.css?inline';
import { viewsUnderCode } from './views.ts';

export const editorStyles = lazyStyles(editorCss, css, viewsCss);

/** By document, so that Ctrl+Z never brings back another robot's code. */
const editors = new WeakMap<Origin, RobotEditor[]>();

export function editorFor(state: WritingState, bot: number): RobotEditor {
  const known = editors.get(state.doc.origin) ?? [];
  editors.set(state.doc.origin, known);
  known[bot] ??= new RobotEditor(state, bot);
  return known[bot];
}

function toolbar(state: WritingState, editor: RobotEditor): TemplateResult {
  const { view, player } = state;
  const { source, runsTo } = editor;
  const begin = (): void => {
    writeAnew(state);
    player.playing = true;
  };
  const showAll = (): void => {
    editor.apply();
    view.update({ writing: undefined });
  };
  const download = (): void => {
    editor.apply();
    view.select(editor.bot);
    editor.asking.value = 'download';
  };
  const [add, ...others] = source ? fileActions(editor, source) : [];
  const actions = [
    ...others,
    { label: 'Start a new robot', icon: Sparkles, run: begin },
    { label: 'Show in the playground', icon: LayoutPanelLeft, run: showAll },
  ];
  return html`<div class="toolbar">
    ${source ? fileTabs(editor, source) : nothing}
    ${add ? iconButton({ ...add, icon: Plus }) : nothing}
    <span class="gap"></span>
    ${menu('More', icon(Ellipsis), actions.map(menuItem))}
    <button class="quiet download" title="Take it to Robocode, as source or as a jar" @click=${download}
      >${icon(Download)}<span>Download</span></button>
    <button class="solid run" title="Ctrl+Enter" @click=${() => editor.run()}>${icon(Play)}Run${
      runsTo === undefined ? nothing : ` to tick ${count(runsTo)}`
    }</button>
  </div>`;
}

export function question(state: WritingState, editor: RobotEditor): unknown {
  const { asking, source } = editor;
  const closed = (): void => {
    asking.value = undefined;
  };
  if (asking.value === 'download') {
    return dialog('Take it to Robocode', takeHome(state, 'robot'), closed);
  }
  return asking.value && source ? namingDialog(editor, source, closed) : nothing;
}

function listingTools(state: WritingState, editor: RobotEditor): unknown {
  const { source, path, bot } = editor;
  const text = source?.files[path];
  if (!source || !text) return nothing;
  const isJava = javaListingIn(source.files)?.path === path;
  if (isJava && runsListing(state.doc.scene.bots[bot])) {
    return listingBar(state, bot, text, (changed) => {
      editor.change(withText(source, path, changed));
      editor.run();
    });
  }
  if (!isJava && !isScriptListing(text)) return nothing;
  return listingOffer;
}

export function robotPane(state: ReaderState, editor: RobotEditor): TemplateResult {
  editor.follow();
  followDebugger(state, editor);
  const text = editor.source
    ? keyed(
        editor,
        html`<div class="text" .style="--robot:${botColour(editor.bot)}" ${ref(editor.code.mount)}></div>`,
      )
    : html`<p class="text no-source">${
        editor.lacksSource ? 'This jar holds no source code. Its robot still runs.' : nothing
      }</p>`;
  return html`<section class="code java" aria-label="Code" ${editorStyles}>
    ${toolbar(state, editor)}${text}${listingTools(state, editor)}${viewsUnderCode(state, editor)}${question(state, editor)}
  </section>`;
}
