// A watched game exists only in this page, so it is never dropped without a word.

import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { Download, TriangleAlert, X } from 'lucide';
import { onChange } from '../engine/signals.ts';
import type { WatchedGame } from '../recorded/tank-royale/watch.ts';
import type { LiveViewer } from '../state/live-viewer.ts';
import { download } from '../ui/download.ts';
import { icon, iconButton } from '../ui/widgets.ts';

const host = document.body.appendChild(document.createElement('aside'));
host.setAttribute('aria-label', 'Unsaved games');
const open = new Set<LiveViewer>();
/** From the viewers that have been closed. */
let left: WatchedGame[] = [];

const isUnsaved = ({ saved }: WatchedGame): boolean => !saved;

function saveButton(game: WatchedGame): TemplateResult {
  const save = async (): Promise<void> => {
    download(await game.replay(), game.fileName);
    offer(left);
  };
  return html`<button class="solid" @click=${save}>${icon(Download)}Save game ${game.number}</button>`;
}

function offer(games: WatchedGame[]): void {
  left = games.filter(isUnsaved);
  const note = html`<div class="saving-note">
    ${icon(TriangleAlert)}<p role="alert">What you watched has not been saved.</p>
    ${left.map(saveButton)}${iconButton({ label: 'Discard', icon: X, run: () => offer([]) })}
  </div>`;
  render(left.length > 0 ? note : nothing, host);
}

/** Offers its games for saving once it closes, for whatever reason. */
export function keepGamesOf(live: LiveViewer): void {
  open.add(live);
  onChange(
    () => live.closed.value,
    () => {
      if (open.delete(live)) offer([...left, ...live.watch.games]);
    },
  );
}

addEventListener('beforeunload', (event) => {
  const games = [...left, ...[...open].flatMap(({ watch }) => watch.games)];
  if (games.some(isUnsaved)) event.preventDefault();
});
