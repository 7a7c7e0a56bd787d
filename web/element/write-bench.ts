// "Write a bot": the code on one side, and the arena on the other.
import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { X } from 'lucide';
import { botDot } from '../panels/bot-dot.ts';
import { showWallHitNear } from '../panels/debugger/jumps.ts';
import { stats } from '../panels/stats/table.ts';
import { rewindNote } from '../panels/timeline/rewind-note.ts';
import { timeline } from '../panels/timeline/timeline.ts';
import { playAction, resetAction, speedPicker, stepAction } from '../panels/timeline/transport.ts';
import { opponentPicker } from '../panels/write/opponent-picker.ts';
import { editorFor, robotPane } from '../panels/write/pane.ts';
import { buildingNote } from '../panels/write/slot.ts';
import type { ReaderState } from '../state/reader-state.ts';
import { lazyStyles } from '../ui/lazy-styles.ts';
import { iconButton } from '../ui/widgets.ts';
import { arenaArea, type Showing } from './arena-area.ts';
import { viewPicker } from './view-tools.ts';
import css from './write-bench.css?inline';

const styles = lazyStyles(css);

export function writeBench(showing: Showing<ReaderState>, bot: number): TemplateResult {
  const { state } = showing;
  const { doc, view, player, notices } = state;
  const editor = editorFor(state, bot);
  const actions = [
    resetAction(state),
    stepAction(state, -1),
    playAction(state),
    stepAction(state, 1),
  ];
  const close = {
    label: 'Close the editor',
    icon: X,
    run: () => view.update({ writing: undefined }),
  };
  const runOnKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented)
      return;
    event.preventDefault();
    editor.run();
  };
  const pickWallHit = (reach: number): void => showWallHitNear(state, editor, reach);
  const progress = editor.checker.progress.value;
  const told = player.session?.building ?? player.session?.fault ?? notices.current;
  return html`<div class="write-bench" ${styles} @keydown=${runOnKey}>
    ${robotPane(state, editor)}
    <section class="match" aria-label="Battle">
      <div class="bar versus">
        <span class="who">${botDot(bot)}<span>${doc.scene.bots[bot]?.name}</span></span>
        <span class="against">against</span>${guard([editor, doc.scene, notices.current], () => opponentPicker(state, editor))}
        ${viewPicker(showing)}${view.embedded ? iconButton(close) : nothing}
      </div>
      <div class="arena-pane"><div class="arena-area">
        ${arenaArea(showing)}${progress?.stage === 'downloading' && !told ? buildingNote(progress) : nothing}
      </div>${rewindNote(state)}</div>
      <div class="transport" role="group" aria-label="Time">
        <div class="buttons">${actions.map(iconButton)}</div>${speedPicker(state)}${timeline(state, pickWallHit)}
      </div>
      <div class="totals" role="group" aria-label="Totals" tabindex="0">${stats(state)}</div>
    </section>
  </div>`;
}
