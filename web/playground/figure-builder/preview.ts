// The builder's figure: a real element with the tag's own attributes. What is done in it is a choice too.
import { effect, type Signal, untracked } from '@preact/signals-core';
import { type Internals, internals } from '../../element/internals.ts';
import { onChange } from '../../engine/signals.ts';
import { isSame } from '../../scene/playthrough.ts';
import { attributesOf, type Figure } from './figure.ts';

/** The figure opens with what the author has changed, so it will have nothing to restore. */
const withoutRestore = new CSSStyleSheet();
withoutRestore.replaceSync('.restore { display: none; }');

export class Preview {
  readonly element = document.createElement('tank-lab');
  readonly inside = internals.get(this.element) as Internals;
  readonly #figure: Signal<Figure>;
  readonly #words = Object.assign(document.createElement('script'), { type: 'application/json' });
  readonly #stops: (() => void)[];
  #still = false;

  constructor(figure: Signal<Figure>) {
    const { display } = this.inside;
    this.#figure = figure;
    this.#words.toggleAttribute('data-tanklab-words');
    document.head.append(this.#words);
    this.#stops = [
      effect(() => {
        const chosen = figure.value;
        untracked(() => this.#setAttributes(chosen));
      }),
      onChange(
        () => figure.value.words,
        () => {
          display.words.refresh();
          display.refresh();
        },
      ),
      onChange(
        () => `${figure.value.tick} ${figure.value.autoplay}`,
        () => this.reopen(),
      ),
    ];
    this.element.scene = figure.peek().scene;
    // A failure is shown in the figure.
    this.element.addEventListener('ready', () => this.#followAuthor(), { once: true });
  }

  /** Shows it as a reader first sees it. */
  reopen(): void {
    const { doc, player } = this.inside.state;
    const { tick, autoplay } = this.#figure.peek();
    doc.restart = { tick, onEdit: true };
    void doc.replay();
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    player.playing = autoplay && !calm && !this.#still;
  }

  /** A picture is of the opening tick, or of one that the author has paused on. */
  keepStill(still: boolean): void {
    this.#still = still;
    if (still && this.inside.state.player.playing) this.reopen();
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.#words.remove();
    this.inside.display.words.refresh();
  }

  #setAttributes(figure: Figure): void {
    const attributes = attributesOf(figure);
    attributes.playground ??= './';
    // An edit that acted only from the present tick on would show what no reader gets.
    attributes.rerun = '';
    this.#words.textContent = JSON.stringify(figure.words);
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
  }

  #change(change: Partial<Figure>): void {
    const before = this.#figure.peek();
    const isNew = Object.entries(change).some(
      ([key, it]) => !isSame(before[key as keyof Figure], it),
    );
    if (isNew) this.#figure.value = { ...before, ...change };
  }

  #followAuthor(): void {
    const { state, display } = this.inside;
    const { doc, view, player } = state;
    this.element.shadowRoot?.adoptedStyleSheets.push(withoutRestore);
    // The wheel zooms only where it has nothing to scroll.
    view.update({ embedded: !matchMedia('(pointer: fine) and (width >= 980px)').matches });
    this.#stops.push(
      effect(() =>
        this.#change({
          scene: doc.scene,
          overlays: [...view.overlays],
          // Without WebGL, the author has only ever seen it from the top.
          view: display.arena.flat && view.camera === '3d' ? 'top' : view.camera,
          bot: view.selected,
          axes: view.axes,
          speed: player.speed,
        }),
      ),
    );
    // While it plays, a drag would only drive the bot, and no figure holds that.
    const pauseOnBot = (press: Event): void => {
      if ((press.composedPath()[0] as Element).matches('.tank')) player.playing = false;
    };
    this.element.addEventListener('pointerdown', pauseOnBot, { capture: true });
    // No signal stands for the camera, which takes its place when the next frame is drawn.
    const followCamera = (): void => {
      display.drawArena();
      this.#change({ camera: display.arena.viewpoint?.move });
    };
    for (const type of ['pointerup', 'click', 'wheel', 'keydown']) {
      this.element.addEventListener(type, () => setTimeout(followCamera), { passive: true });
    }
    this.#stops.push(
      onChange(
        () => view.camera,
        () => setTimeout(followCamera),
      ),
    );
  }
}
