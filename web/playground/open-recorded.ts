// Opens a battle record or a gun log. It is loaded when the first one is dropped.

import { html, nothing, render } from 'lit/html.js';
import styles from '../panels/recorded/panel.css?inline';
import type { RecordedBattle } from '../recorded/battle.ts';
import { readInWorker } from '../recorded/read-in-worker.ts';
import { RecordedView } from '../recorded/view.ts';
import { type Gun, presetGunSchema } from '../scene/gun.ts';
import type { ReaderState, Uses } from '../state/reader-state.ts';
import { RecordedViewer } from '../state/recorded-viewer.ts';
import { dialog } from '../ui/dialog.ts';
import './open-recorded.css';

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.querySelector('tank-lab')?.shadowRoot?.adoptedStyleSheets.push(sheet);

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
    // Closing it, rather than just removing it, gives the focus back.
    host.querySelector('dialog')?.close();
    render(nothing, host);
    host.remove();
  }
}

/** The gun that the reader was last looking at, if there was one. */
function gunToTry({ battle: { scene }, view: { selected } }: Uses<'battle' | 'view'>): Gun {
  const guns = [scene.bots[selected], ...scene.bots].map((bot) => bot?.gun);
  const tuned = presetGunSchema.parse({ type: 'clustering', preset: 'tuned' });
  return guns.find((gun) => gun && !['none', 'script'].includes(gun.type)) ?? tuned;
}

/**
 * Says whether it has dealt with the file, which it has not if that looks like a scene.
 * @throws an error for the user
 */
export async function openRecorded(state: ReaderState, file: File): Promise<boolean> {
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
  new RecordedViewer(state, await RecordedView.create(battle, gunToTry(state)), file.name);
  state.player.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return true;
}
