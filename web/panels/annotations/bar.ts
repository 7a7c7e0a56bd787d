// The annotation tools: a button to add each kind, and the chosen one's text and what it follows.
import { signal } from '@preact/signals-core';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { MoveUpRight, RulerDimensionLine, Trash2, Type } from 'lucide';
import type { Arena, ArenaTool } from '../../arena/arena.ts';
import {
  type Annotation,
  type AnnotationPlace,
  type BotPart,
  type PlaceName,
  placesOf,
} from '../../scene/annotations.ts';
import { limits } from '../../scene/limits.ts';
import { perReader } from '../../state/per-reader.ts';
import { icon, iconButton, inputOf } from '../../ui/widgets.ts';
import { AnnotationEditor, type AnnotationState, type Followed } from './editor.ts';
import { annotationHandles, annotationStyles, placeNames, typeNames } from './handles.ts';

const icons = { text: Type, arrow: MoveUpRight, measure: RulerDimensionLine };

const partNames: Record<BotPart, string> = {
  desired: 'desired heading',
  adjusted: 'adjusted heading',
  'turning-centre': 'turning centre',
  'safe-west': 'safe rectangle, west side',
  'safe-east': 'safe rectangle, east side',
  'safe-south': 'safe rectangle, south side',
  'safe-north': 'safe rectangle, north side',
};

const placeholders = { text: 'Your text', arrow: 'Text at its start', measure: '{length}' };

class AnnotationBar {
  readonly #state: AnnotationState;
  readonly #editor: AnnotationEditor;
  readonly #writeRequests = signal(0);
  #served = 0;
  #arena: Arena | undefined;
  #element: Element | undefined;

  constructor(state: AnnotationState) {
    this.#state = state;
    this.#editor = new AnnotationEditor(state);
  }

  /** The arena has the handles for as long as the bar is in the page. */
  readonly #attach = (element: Element | undefined): void => {
    const tool: ArenaTool = {
      template: (onShow) => annotationHandles(this.#editor, onShow, this.#startWriting),
      clickFloor: (point) => this.#editor.clickFloor(point),
    };
    this.#element = element;
    if (this.#arena) this.#arena.tool.value = element && tool;
  };

  readonly #startWriting = (): void => {
    this.#writeRequests.value++;
  };

  /** It waits for the bar to be drawn, since the box may not hold the text before then. */
  #focusBoxIfAsked(): void {
    if (this.#served === this.#writeRequests.value) return;
    this.#served = this.#writeRequests.value;
    queueMicrotask(() => {
      const box = this.#element?.querySelector('input');
      box?.focus();
      box?.select();
    });
  }

  template(arena: Arena): TemplateResult {
    this.#arena = arena;
    this.#focusBoxIfAsked();
    const { all, chosen = -1, placing } = this.#editor;
    const annotation = all[chosen];
    const isFull = all.length >= limits.annotations;
    const adder = (type: Annotation['type']): TemplateResult => {
      const add = (): void => {
        this.#editor.add(type);
        this.#startWriting();
      };
      return html`<button class="quiet" aria-label="Add ${type}" ?disabled=${isFull} @click=${add}
        >${icon(icons[type])}${typeNames[type]}</button>`;
    };
    const advice = [
      isFull && `A scene holds at most ${limits.annotations} annotations.`,
      placing && 'Drag it, or click where it should go.',
      annotation?.type === 'measure' && 'In its text, {length} is its length.',
      annotation?.type === 'arrow' && 'Drop an end on a bot to follow that bot.',
      annotation && 'Drag it to move it.',
      all.length > 0 && 'Click an annotation in the arena to change it, or add another.',
      'Add a text, an arrow or a measure. It can stay on the floor, or follow a bot.',
    ].find(Boolean);
    return html`<div class="annotation-bar" role="group" aria-label="Annotations" ${ref(this.#attach)}>
      <div class="row" ${annotationStyles}>
        ${(['text', 'arrow', 'measure'] as const).map(adder)}<p>${annotation && advice}</p>
        ${all.length > 0 ? this.#list() : nothing}
      </div>
      <div class="row fields">${annotation ? this.#fields(chosen, annotation, arena) : html`<p>${advice}</p>`}</div>
    </div>`;
  }

  /** It also reaches one that is under another, out of the picture, or on a bot that is out. */
  #list(): TemplateResult {
    const { all, chosen } = this.#editor;
    const choose = (event: Event): void => this.#editor.choose(Number(inputOf(event).value));
    return html`<select aria-label="Annotation" @change=${choose}>
      <option value="-1" .selected=${live(chosen === undefined)}>Choose one…</option>
      ${all.map(
        ({ type, text }, index) =>
          html`<option value=${index} translate="no" .selected=${live(index === chosen)}>${typeNames[type]} ${index + 1}${text ? `: ${text.slice(0, 40)}` : ''}</option>`,
      )}
    </select>`;
  }

  #fields(index: number, annotation: Annotation, arena: Arena): TemplateResult {
    const editor = this.#editor;
    const toArena = (): void => {
      const handle = arena.element.querySelector<HTMLElement>('.whole.chosen');
      (handle ?? arena.element).focus({ preventScroll: true });
    };
    const remove = (): void => {
      arena.element.focus({ preventScroll: true });
      editor.remove(index);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      toArena();
    };
    return html`<input type="text" aria-label="Its text" maxlength=${limits.annotationLength}
        placeholder=${placeholders[annotation.type]} .value=${live(annotation.text ?? '')}
        @input=${(event: Event) => editor.write(index, inputOf(event).value)} @keydown=${onKey} />
      ${placesOf(annotation).map(([name, place]) => this.#follower(index, name, place))}
      ${iconButton({ label: 'Delete the annotation', icon: Trash2, run: remove })}`;
  }

  #follower(index: number, name: PlaceName, place: AnnotationPlace): TemplateResult {
    const option = (text: string, { bot, part }: Followed): TemplateResult =>
      html`<option value=${JSON.stringify({ bot, part })}
        .selected=${live(bot === place.bot && part === place.part)}>${text}</option>`;
    const { bots } = this.#state.doc.scene;
    const parts = bots.map(({ name: whose, robot }, at) =>
      Object.entries(robot ? {} : partNames).map(([part, text]) =>
        option(`${whose}’s ${text}`, { bot: at + 1, part: part as BotPart }),
      ),
    );
    const follow = (event: Event): void =>
      this.#editor.follow(index, name, JSON.parse(inputOf(event).value));
    return html`<label><span>${placeNames[name]}</span>
      <select aria-label=${placeNames[name]} @change=${follow}>
        ${option('On the floor', {})}
        ${bots.map((bot, at) => option(`Follows ${bot.name}`, { bot: at + 1 }))}
        <optgroup label="Follows a part of a bot">${parts}</optgroup>
      </select>
    </label>`;
  }
}

const barOf = perReader((state: AnnotationState) => new AnnotationBar(state));

export const annotationBar = (state: AnnotationState, arena: Arena): TemplateResult =>
  barOf(state).template(arena);
