// The figure builder: choices on one side of a live preview, and the code on the other.
import { computed, effect, signal } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { RotateCcw } from 'lucide';
import { overlays } from '../../arena/overlays/index.ts';
import { onChange } from '../../engine/signals.ts';
import { annotationBar } from '../../panels/annotations/bar.ts';
import { limits } from '../../scene/limits.ts';
import type { CameraMove } from '../../scene/link.ts';
import { isSame } from '../../scene/playthrough.ts';
import { type Origin, presetScene } from '../../state/origin.ts';
import type { Uses } from '../../state/reader-state.ts';
import { dialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/widgets.ts';
import './builder.css';
import { controlChoices } from './control-choices.ts';
import { type Editing, group, textField } from './fields.ts';
import { type Figure, type Look, usualChoices } from './figure.ts';
import { timeChoices, viewChoices } from './look-choices.ts';
import { Outputs } from './outputs.ts';
import { Preview } from './preview.ts';
import { storedWords, WordChoices } from './word-choices.ts';

type BuilderState = Uses<'doc' | 'view'>;

/** A later tick would keep readers waiting, and so is not taken without being asked for. */
const latestUsualTick = 5000;
const longestCaption = 1000;
/** The playground's scene follows the preview's once that has rested for so many milliseconds. */
const restTime = 300;

/** Closing the builder loses nothing: each scene's figure is kept, with the playground's look then. */
const earlier = new WeakMap<Origin, { figure: Figure; look: Look }>();

function firstFigure({ doc }: BuilderState, look: Look): Figure {
  const { scene, title: name, playthrough, origin } = doc;
  const own = { scene, preset: undefined, words: storedWords() };
  const before = earlier.get(origin);
  if (before) {
    const bot = Math.min(before.figure.bot, scene.bots.length - 1);
    return { ...before.figure, bot, ...(!isSame(look, before.look) && look), ...own };
  }
  // A figure holds a scene, and not what was done during its battle.
  const repeats = playthrough.inputs.every(({ tick }) => tick === 0);
  const tick = repeats && playthrough.tick <= latestUsualTick ? playthrough.tick : 0;
  return { ...usualChoices, ...look, ...own, name, tick };
}

function nameChoices({ figure: { name, caption }, change }: Editing): TemplateResult {
  const fields = [
    textField('Caption', caption, longestCaption, (text) => change({ caption: text })),
    textField('Name, for its files', name, limits.titleLength, (text) => change({ name: text })),
  ];
  return group('Caption and name', caption || 'No caption', fields);
}

export function showBuilder(state: BuilderState, camera: CameraMove | undefined): void {
  const { doc, view } = state;
  const { origin } = doc;
  const useful = overlays.filter((it) => it.relevant?.(doc.scene, false) ?? true);
  const shown = useful.map(({ name }) => name).filter((name) => view.overlays.has(name));
  const look = { overlays: shown, view: view.camera, camera, bot: view.selected };
  const chosen = signal(firstFigure(state, look));
  const untouched = origin.preset && presetScene(origin.preset);
  const figure = computed((): Figure => {
    const isPreset = isSame(chosen.value.scene, untouched);
    return { ...chosen.value, preset: isPreset ? origin.preset?.name : undefined };
  });
  const change = (changed: Partial<Figure>): void => {
    chosen.value = { ...chosen.peek(), ...changed };
  };
  const preview = new Preview(chosen);
  const [words, outputs] = [new WordChoices(preview), new Outputs(preview)];
  const host = document.body.appendChild(document.createElement('div'));

  let timer: ReturnType<typeof setTimeout> | undefined;
  let kept = doc.scene;
  const keepScene = (): void => {
    const { scene } = chosen.peek();
    // A file that is dropped on the page may have added a bot, or opened another scene.
    if (doc.origin === origin && !isSame(scene, kept)) doc.edit(scene);
    kept = scene;
  };
  const stopKeeping = onChange(
    () => chosen.value.scene,
    () => {
      clearTimeout(timer);
      timer = setTimeout(keepScene, restTime);
    },
  );
  const closed = (): void => {
    clearTimeout(timer);
    stopKeeping();
    stopDrawing();
    keepScene();
    earlier.set(origin, { figure: chosen.peek(), look });
    preview.dispose();
    render(nothing, host);
    host.remove();
  };

  function sheet(editing: Editing): TemplateResult {
    const { caption } = editing.figure;
    const { inside } = preview;
    // The playground behind listens for keys on the whole window.
    return html`<div class="figure-builder" @keydown=${(event: Event) => event.stopPropagation()}>
      <section class="stage" aria-label="Preview">
        ${annotationBar(inside.state, inside.display.arena)}
        <figure>${preview.element}${caption.trim() ? html`<figcaption>${caption}</figcaption>` : nothing}</figure>
        <div class="inline">
          <p>What you drag or set here goes into your figure and your scene. Dragging a bot sets where it is on tick 0.</p>
          <button class="quiet" @click=${() => preview.reopen()}>${icon(RotateCcw)}Show it as it opens</button>
        </div>
      </section>
      <section class="choices" aria-label="Choices">
        ${viewChoices(editing, preview)}${controlChoices(editing)}${timeChoices(editing, preview)}
        ${nameChoices(editing)}${words.template(editing)}
      </section>
      <section class="outputs" aria-label="Outputs">${outputs.template(editing.figure)}</section>
    </div>`;
  }

  const stopDrawing = effect(() => {
    render(dialog('Make a figure', sheet({ figure: figure.value, change }), closed), host);
  });
}
