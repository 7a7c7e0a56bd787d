import { render } from 'lit/html.js';
import { loadPart } from '../../files/own-parts.ts';
import { pageScenes } from '../../panels/bot-picker/page-scenes.ts';
import { battleDialog } from '../../panels/tournament/battle-dialog.ts';
import { entriesView } from '../../panels/tournament/entries-view.ts';
import { finalDialog } from '../../panels/tournament/final-dialog.ts';
import { resultsView } from '../../panels/tournament/results-view.ts';
import { TournamentPage } from '../../panels/tournament/tournament-page.ts';
import { SceneLibrary } from '../../state/scene-library.ts';
import { fileOrFolder } from '../../ui/dropped-files.ts';
import { pool } from '../experiments/workers.ts';
import { showPageTools } from '../page-tools.ts';
import { browserStore } from '../storage.ts';
import { changes, lock, store } from './database.ts';

const main = document.querySelector('main') as HTMLElement;

let drawTimer: ReturnType<typeof setTimeout> | undefined;
/** In milliseconds. It grows with the grid, so that drawing takes a small part of the time. */
let drawInterval = 0;

function draw(): void {
  const started = performance.now();
  clearTimeout(drawTimer);
  drawTimer = undefined;
  render([entriesView(page), resultsView(page), battleDialog(page), finalDialog(page)], main);
  const isEmpty = page.tournament.entries.length === 0;
  const address = isEmpty ? location.pathname : `${location.pathname}#${page.id}`;
  if (address !== location.pathname + location.hash) history.replaceState(null, '', address);
  drawInterval = Math.max(250, 20 * (performance.now() - started));
}

const page: TournamentPage = new TournamentPage({
  pool,
  store,
  lock,
  draw,
  drawSoon() {
    drawTimer ??= setTimeout(draw, drawInterval);
  },
  loadArena: () => loadPart(import('./arena.ts')),
});

for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files') || event.defaultPrevented) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') void page.takeFiles([...event.dataTransfer.items].flatMap(fileOrFolder));
  });
}

showPageTools();
pageScenes.library = new SceneLibrary(browserStore);
changes.onmessage = ({ data }) => void page.changedElsewhere(data);
addEventListener('hashchange', () => void page.open(location.hash.slice(1)));
void page.open(location.hash.slice(1));
