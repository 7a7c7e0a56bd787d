// The ways to take a figure away.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download, Film, type IconNode, Image } from 'lucide';
import { hasRobots } from '../../engine/robots.ts';
import { TooLargeError } from '../../files/errors.ts';
import { loadPart } from '../../files/own-parts.ts';
import { copyButton } from '../../ui/copy-button.ts';
import { download } from '../../ui/download.ts';
import { icon, segmented } from '../../ui/widgets.ts';
import { iframeCode, sceneFileOf, stemOf, tagCode } from './code.ts';
import { checkbox } from './fields.ts';
import type { Figure } from './figure.ts';
import type { Preview } from './preview.ts';

const kinds = { tag: 'Tag', iframe: 'Iframe', folder: 'Folder', picture: 'Picture' };

const site = new URL('./', location.href);
const isLocal = /^(localhost|127\.|\[::1\])/.test(site.hostname);
const localNote = html`<p class="aside">This code loads Tanklab from your own computer. For a page that other people will read, choose <b>Folder</b>.</p>`;

function codeBox(label: string, write: () => string): TemplateResult {
  try {
    const code = write();
    return html`<textarea aria-label=${label} readonly spellcheck="false" .value=${code}></textarea>
      ${copyButton(`Copy the ${label.toLowerCase()}`, () => code)}${isLocal ? localNote : nothing}`;
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    return html`<p class="fault" role="alert">This scene has too much code for that. Use the tag with its scene file, or the folder.</p>`;
  }
}

export class Outputs {
  readonly #preview: Preview;
  readonly #kind = signal<keyof typeof kinds>('tag');
  readonly #holdsScene = signal(false);
  readonly #height = signal(480);
  readonly #busy = signal(false);
  readonly #failure = signal<string>();

  constructor(preview: Preview) {
    this.#preview = preview;
    new ResizeObserver(() => {
      const isInPlace = !preview.inside.state.view.fullScreen;
      if (isInPlace) this.#height.value = preview.element.offsetHeight;
    }).observe(preview.element);
  }

  template(figure: Figure): TemplateResult {
    const choose = (kind: keyof typeof kinds): void => {
      this.#kind.value = kind;
      this.#failure.value = undefined;
      this.#preview.keepStill(kind === 'picture');
    };
    const bodies = {
      tag: () => this.#tag(figure),
      iframe: () => this.#iframe(figure),
      folder: () => this.#folder(figure),
      picture: () => this.#picture(figure),
    };
    const failure = this.#failure.value;
    return html`<h3>Put it on your page</h3>
      ${segmented('Output', kinds, this.#kind.value, choose)}${bodies[this.#kind.value]()}
      ${failure ? html`<p class="fault" role="alert">${failure}</p>` : nothing}`;
  }

  #button(label: string, shape: IconNode, run: () => unknown): TemplateResult {
    const attempt = async (): Promise<void> => {
      if (this.#busy.value) return;
      this.#busy.value = true;
      this.#failure.value = undefined;
      try {
        await run();
      } catch (error) {
        this.#failure.value = (error as Error).message;
      }
      this.#busy.value = false;
    };
    return html`<button class="solid" aria-disabled=${this.#busy.value} @click=${attempt}>${icon(shape)}${label}</button>`;
  }

  #tag(figure: Figure): TemplateResult {
    const holdsScene = this.#holdsScene.value;
    const file = figure.preset || holdsScene ? undefined : sceneFileOf(figure);
    const fileStep =
      file &&
      html`<p><b>1.</b> Put <code>${file.name}</code> in the same folder as your page.</p>
        ${this.#button('Download the scene', Download, () => download(new Blob([file.text], { type: 'application/json' }), file.name))}`;
    const choice = checkbox(
      'Keep the scene in the tag. It is longer, but needs no file.',
      holdsScene,
      (on) => {
        this.#holdsScene.value = on;
      },
    );
    return html`${figure.preset ? nothing : choice}${fileStep}
      <p>${file ? html`<b>2.</b> ` : nothing}Paste this into your page. A page needs the script line only once.</p>
      ${codeBox('Tag', () => tagCode(figure, site.href, holdsScene))}`;
  }

  #iframe(figure: Figure): TemplateResult {
    return html`<p>For a site that allows no scripts. It needs no file.</p>
      ${codeBox('Iframe', () => iframeCode(figure, site.href, this.#height.value))}`;
  }

  #folder(figure: Figure): TemplateResult {
    const save = async (): Promise<void> => {
      const { folderZip } = await loadPart(import('./folder.ts'));
      download(await folderZip(figure, site.href), `${stemOf(figure)}.zip`);
    };
    return html`<p>A page with this figure, and its own copy of Tanklab${hasRobots(figure.scene) ? ' and Java' : ''}. It needs no other site.</p>
      ${this.#button(this.#busy.value ? 'Packing…' : 'Download the folder', Download, save)}
      <p>Unpack it, and put it anywhere on a static host, such as GitHub Pages. A browser cannot run it straight from your disk.</p>`;
  }

  #picture(figure: Figure): TemplateResult {
    const { inside } = this.#preview;
    const saveSvg = async (): Promise<void> => {
      const { saveSvg } = await loadPart(import('../../element/save-picture.ts'));
      inside.state.doc.rename(figure.name.trim() || 'Figure');
      await saveSvg(inside);
    };
    const saveLoop = async (): Promise<void> => {
      const { showSaveLoop } = await loadPart(import('../../element/save-loop.ts'));
      showSaveLoop(inside, stemOf(figure));
    };
    return html`<p>The tick on show, seen from the top, with its legend. It stays sharp at any size.</p>
      ${this.#button('Save as SVG', Image, saveSvg)}
      <p>A few seconds as an animated GIF, for a README or a slide.</p>
      ${this.#button('Save a loop', Film, saveLoop)}`;
  }
}
