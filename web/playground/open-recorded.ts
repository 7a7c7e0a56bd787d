// Opens a battle record, a replay or a gun log. It is loaded when the first one is dropped.
import { html, render } from 'lit/html.js';
import type { RecordedBattle } from '../recorded/battle.ts';
import { readInWorker } from '../recorded/read-in-worker.ts';
import { RecordedView } from '../recorded/view.ts';
import type { Uses } from '../state/reader-state.ts';
import { RecordedViewer, type ViewerNeeds } from '../state/recorded-viewer.ts';
import { dialog } from '../ui/dialog.ts';
import { gunToTry, ownNames, removeDialog } from './recorded-page.ts';

/** A file that is read sooner than this needs no dialog. In milliseconds. */
const patience = 250;

let reading: AbortController | undefined;

async function readWithProgress(
  file: File,
  control: AbortController,
): Promise<RecordedBattle | undefined> {
  const host = document.body.appendChild(document.createElement('div'));
  let percent = 0;
  let shown = false;
  const cancel = (): void => control.abort();
  const show = (): void => {
    shown = true;
    const body = html`<div class="reading">
      <p><b>${file.name}</b> stays on this machine.</p>
      <progress aria-label="Read so far" max="100" value=${percent}></progress>
      <button class="solid" @click=${cancel}>Cancel</button>
    </div>`;
    render(dialog('Reading the battle', body, cancel), host);
  };
  const timer = setTimeout(show, patience);
  const progress = (now: number): void => {
    percent = now;
    if (shown) show();
  };
  try {
    return await readInWorker(file, progress, control.signal);
  } finally {
    clearTimeout(timer);
    removeDialog(host);
  }
}

/**
 * Says whether it has dealt with the file, which it has not if that looks like a scene.
 * @throws an error for the user
 */
export async function openRecorded(state: ViewerNeeds & Uses<'doc'>, file: File): Promise<boolean> {
  reading?.abort();
  const control = new AbortController();
  reading = control;
  const { playing } = state.player;
  // Drawing would take the processor from the reader.
  state.player.playing = false;
  let battle: RecordedBattle | undefined;
  try {
    battle = await readWithProgress(file, control);
  } catch (error) {
    if (error === control.signal.reason) return true;
    throw error;
  } finally {
    state.player.playing ||= playing;
  }
  if (!battle) return false;
  await state.player.start();
  const view = await RecordedView.create(battle, gunToTry(state));
  new RecordedViewer(state, view, file.name, { ownNames: ownNames(state) });
  state.player.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return true;
}
