// "My scenes": open, rename, duplicate, download, and delete with undo.

import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { Copy, Download, Pencil, Trash2, Undo2, Upload } from 'lucide';
import { limits } from '../scene/limits.ts';
import type { Scene } from '../scene/schema.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import { writeBackup } from '../state/scene-backup.ts';
import type { Entry } from '../state/scene-library.ts';
import { dialog } from '../ui/dialog.ts';
import { download } from '../ui/download.ts';
import { reloadOffer } from '../ui/reload.ts';
import { icon, iconButton, inputOf } from '../ui/widgets.ts';
import { restoreScenes } from './restore-scenes.ts';
import { downloadWork } from './scene-files.ts';
import './scene-list.css';

const times = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** An entry is not checked until it is opened, so it may hold anything. */
function namesIn({ scene }: Entry): string {
  const { bots } = Object(scene) as Partial<Scene>;
  return Array.isArray(bots) ? bots.map((bot) => bot?.name).join(', ') : 'Unreadable';
}

export class SceneList {
  readonly #scenes: MyScenes;
  readonly #host = document.body.appendChild(document.createElement('div'));
  /** They stay in the list, to be brought back, for as long as the page is open. */
  readonly #deleted = new Map<string, Entry>();
  #shown = false;
  /** What came of the last file that was restored. */
  #report = '';

  constructor(scenes: MyScenes) {
    this.#scenes = scenes;
    window.addEventListener('storage', () => this.#draw());
  }

  show(shown = true): void {
    this.#shown = shown;
    this.#report = '';
    this.#draw();
  }

  #draw(): void {
    const closed = (): void => this.show(false);
    render(this.#shown ? dialog('My scenes', this.#list(), closed) : nothing, this.#host);
  }

  /** Makes a change to the library, and shows the result. */
  #doing(change: () => unknown): () => void {
    return () => {
      change();
      this.#draw();
    };
  }

  #list(): TemplateResult {
    const entries = [...this.#scenes.library.entries, ...this.#deleted.values()];
    const row = (entry: Entry): TemplateResult =>
      this.#deleted.has(entry.id) ? this.#deletedRow(entry) : this.#row(entry);
    entries.sort((a, b) => b.changed - a.changed);
    return html`<p class="about">${
      entries.length > 0
        ? 'Saved in this browser as you work. A browser may clear what it has saved, so download what you want to keep.'
        : 'Nothing yet. Change anything, and the scene is saved here, in this browser.'
    }</p>
      ${this.#backupTools()}
      <ul class="scene-list">${repeat(entries, ({ id }) => id, row)}</ul>`;
  }

  #backupTools(): TemplateResult {
    const { library } = this.#scenes;
    const downloadAll = (): void => {
      const file = new Blob([writeBackup(library.entries)], { type: 'application/json' });
      download(file, 'My Tanklab scenes.json');
    };
    const choose = (): void => this.#host.querySelector<HTMLElement>('[type=file]')?.click();
    const restore = async (event: Event): Promise<void> => {
      const [file] = inputOf(event).files ?? [];
      inputOf(event).value = '';
      if (!file) return;
      const refused = ({ message }: Error): string => `${file.name}: ${message}`;
      this.#report = await restoreScenes(library, file).catch(refused);
      for (const id of this.#deleted.keys()) if (library.get(id)) this.#deleted.delete(id);
      this.#draw();
    };
    return html`<div class="backup">
      <button class="quiet" ?disabled=${library.entries.length === 0} @click=${downloadAll}>${icon(Download)}Download all</button>
      <button class="quiet" @click=${choose}>${icon(Upload)}Restore from a file</button>
      <input type="file" hidden @change=${restore} />
      <p role="status">${this.#report}${reloadOffer(this.#report)}</p>
    </div>`;
  }

  #row(entry: Entry): TemplateResult {
    const { library, current } = this.#scenes;
    const { id, title, changed } = entry;
    // Another tab may have saved it since the list was drawn.
    const latest = (): Entry => library.get(id) ?? entry;
    const rename = (event: Event): void => {
      const typed = inputOf(event).value.trim();
      if (typed) this.#scenes.rename(latest(), typed);
    };
    const open = (event: Event): void => {
      (event.currentTarget as Element).closest('dialog')?.close();
      this.#scenes.open(id);
    };
    const remove = (): void => {
      this.#deleted.set(id, latest());
      library.remove(id);
      queueMicrotask(() => this.#focus(id));
    };
    const when = library.isStored(id) ? times.format(changed) : 'Not saved: download it';
    return html`<li data-id=${id} aria-current=${id === current?.id}>
      <input type="text" aria-label="Title" maxlength=${limits.titleLength}
        .value=${live(title)} @input=${rename} @change=${() => this.#draw()} />
      <p>${id === current?.id ? html`<b>Open now</b> · ` : nothing}${when} · ${namesIn(entry)}</p>
      <div class="actions">
        ${[
          {
            label: 'Rename',
            icon: Pencil,
            run: () => this.#rowOf(id)?.querySelector('input')?.select(),
          },
          { label: 'Duplicate', icon: Copy, run: this.#doing(() => library.add(latest())) },
          { label: 'Download', icon: Download, run: () => downloadWork(latest()) },
          { label: 'Delete', icon: Trash2, run: this.#doing(remove) },
        ].map(iconButton)}
        <button class="solid" autofocus @click=${open}>Open</button>
      </div>
    </li>`;
  }

  #deletedRow(entry: Entry): TemplateResult {
    const restore = (): void => {
      this.#deleted.delete(entry.id);
      this.#scenes.library.put(entry);
      queueMicrotask(() => this.#focus(entry.id));
    };
    return html`<li class="deleted" data-id=${entry.id}>
      <p role="status">Deleted “${entry.title}”.</p>
      <div class="actions">
        <button class="quiet" @click=${this.#doing(restore)}>${icon(Undo2)}Undo</button>
      </div>
    </li>`;
  }

  /** The button that was pressed has gone, and would have taken the focus with it. */
  #focus(id: string): void {
    this.#rowOf(id)?.querySelector<HTMLElement>('.actions > :last-child')?.focus();
  }

  #rowOf(id: string): Element | null {
    return this.#host.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }
}
