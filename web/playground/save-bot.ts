// "Save a bot": one bot of the scene, as a file or a link to hand over.
import { html, nothing } from 'lit/html.js';
import { Download } from 'lucide';
import { botFileName, encodeBotLink, writeBotFile } from '../scene/bot-file.ts';
import { lengthWarning } from '../scene/fragment.ts';
import type { Bot } from '../scene/schema.ts';
import type { Uses } from '../state/reader-state.ts';
import { writtenBot } from '../state/written-robot.ts';
import { download } from '../ui/download.ts';
import { showDialog } from '../ui/own-dialog.ts';
import { icon, inputOf } from '../ui/widgets.ts';
import { section } from './share.ts';

function linkSection(bot: Bot): unknown {
  try {
    const text = new URL(`./#${encodeBotLink(bot)}`, location.href).href;
    const warning = lengthWarning(text);
    const extras = warning
      ? html`<p class="warning">${warning} To be safe, send the file.</p>`
      : nothing;
    const note = 'Whoever opens it gets this bot in their own scene.';
    return section({ label: 'Link', note, text, extras }, 0);
  } catch (error) {
    return html`<p class="warning">${(error as Error).message}</p>`;
  }
}

export function showSaveBot(state: Uses<'doc' | 'battle' | 'view'>): void {
  const { doc, view } = state;
  doc.applyDrafts();
  const { bots } = doc.scene;
  let index = writtenBot(state) ?? view.selected;
  const choose = (event: Event): void => {
    index = Number(inputOf(event).value);
    shown.draw();
  };
  const body = (): unknown => {
    const bot = bots[index] as Bot;
    const save = (): void =>
      download(new Blob([writeBotFile(bot)], { type: 'application/json' }), botFileName(bot));
    const hasDraft = doc.drafts.some(({ paths }) => paths[0]?.[1] === index);
    return html`<div class="share">
      <section>
        <label for="saved-bot">Bot</label>
        <p>It is saved with its settings and its code. Drop the file on Tanklab, or give it to a command.</p>
        <select id="saved-bot" @change=${choose}>
          ${bots.map(({ name }, at) => html`<option value=${at} ?selected=${at === index}>${name}</option>`)}
        </select>
        <button class="solid" @click=${save}>${icon(Download)}Download</button>
        ${hasDraft ? html`<p class="warning">What you typed last was refused, so this is the bot as it was before.</p>` : nothing}
      </section>
      ${linkSection(bot)}
    </div>`;
  };
  const shown = showDialog('Save a bot', body);
}
