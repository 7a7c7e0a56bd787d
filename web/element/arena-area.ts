// What the figure and the workbench both show.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TriangleAlert, X } from 'lucide';
import type { Arena } from '../arena/arena.ts';
import { showFault } from '../panels/editor/slot.ts';
import { buildingNote } from '../panels/write/slot.ts';
import type { Uses } from '../state/reader-state.ts';
import { RobotNotice } from '../state/robot-notices.ts';
import { dialog } from '../ui/dialog.ts';
import { reloadOffer } from '../ui/reload.ts';
import { icon, iconButton } from '../ui/widgets.ts';
import { shortcutList } from './shortcuts.ts';

export interface Showing<State> {
  state: State;
  arena: Arena;
  /** Why there is no picture. */
  failure: Error | undefined;
}

/** The arena, with any message over it, or the author's fallback in its place. */
export function arenaArea({
  state,
  arena,
  failure,
}: Showing<Uses<'notices' | 'player' | 'view'>>): TemplateResult {
  if (failure) {
    return html`<div class="failure" tabindex="0">
      <p role="alert">${icon(TriangleAlert)}${failure.message}</p>${reloadOffer(failure.message)}<slot></slot>
    </div>`;
  }
  const { notices, player, view } = state;
  const dismiss = { label: 'Dismiss', icon: X, run: () => notices.dismiss() };
  const lost = 'The graphics context was lost. Restoring it…';
  const fault = player.session?.fault;
  const text = (notices.current ?? fault)?.message ?? (arena.contextLost && lost);
  const culprit =
    notices.current instanceof RobotNotice ? notices.current : !notices.current && fault;
  const notice = html`<div class="notice">
    ${icon(TriangleAlert)}<p role="alert">${text}</p>${text && reloadOffer(text)}${culprit ? showFault(state, culprit) : nothing}${notices.current ? iconButton(dismiss) : nothing}
  </div>`;
  const building = player.session?.building;
  const closed = (): void => view.update({ shortcuts: false });
  return html`${arena.element}${text ? notice : building ? buildingNote(building.progress, player.session?.scene.bots[building.bot]?.name) : nothing}
    ${view.shortcuts ? dialog('Keyboard shortcuts', shortcutList(arena.flat), closed) : nothing}`;
}
