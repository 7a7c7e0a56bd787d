import { ReactiveElement } from '@lit/reactive-element';
import { checkTicks } from '../engine/battle.ts';
import { onChange } from '../engine/signals.ts';
import type { State, Summary } from '../engine/state.ts';
import { loadPart } from '../files/own-parts.ts';
import { parseScene } from '../scene/parse.ts';
import { playthroughOf } from '../scene/playthrough.ts';
import type { Scene, SceneInput } from '../scene/schema.ts';
import { createReaderState } from '../state/reader-state.ts';
import { attributeEffects } from './attribute-effects.ts';
import { type AttributeName, attributeNames } from './attribute-names.ts';
import { Display } from './display.ts';
import { internals } from './internals.ts';
import { Printing } from './printing.ts';
import { SceneLoader, sourceAttributes } from './scene-loader.ts';
import { styles } from './styles.ts';
import { VisibilityWatcher } from './visibility-watcher.ts';

/** A live figure. Its attributes and events are described in docs/embedding.md. */
export class TankLab extends ReactiveElement {
  static override styles = styles;
  /** Declared so that a scene which was set before the element was defined is taken up. */
  static override properties = { scene: { attribute: false, noAccessor: true } };

  /** Not reactive properties: those would be public, and would act only on the next update. */
  static override get observedAttributes(): string[] {
    TankLab.finalize();
    return [...attributeNames];
  }

  readonly #state = createReaderState();
  readonly #internals = { state: this.#state, display: new Display(this, this.#state) };
  readonly #loader = new SceneLoader(this, this.#internals);

  constructor() {
    super();
    const { doc, notices } = this.#state;
    const { display } = this.#internals;
    internals.set(this, this.#internals);
    onChange(
      () => notices.lastRefusal,
      (error) => this.#announce('error', error),
    );
    // A page may set `scene` first, and only then listen.
    onChange(
      () => doc.scene,
      () => queueMicrotask(() => this.#announce('scenechange', this.scene)),
    );
    this.addController(new VisibilityWatcher(this, '400px', (near) => near && this.ready));
    this.addController(new VisibilityWatcher(this, '0px', (seen) => display.setInSight(seen)));
    this.addController(new Printing(this, this.#internals, this.#loader));
  }

  /** A copy, with every setting resolved. Setting it starts the battle again. */
  get scene(): Scene {
    return structuredClone(this.#state.battle.open.scene);
  }

  set scene(value: SceneInput) {
    const scene = this.#state.notices.attempt(() => parseScene(value));
    const bot = this.#state.view.selected;
    if (scene) this.#loader.show({ playthrough: playthroughOf(scene), title: 'My scene', bot });
  }

  /** Undefined until the figure is ready. */
  get state(): State | undefined {
    return this.#state.battle.state;
  }

  /** Totals since the battle began. Undefined until the figure is ready. */
  get summary(): Summary | undefined {
    return this.#state.battle.summary;
  }

  get playing(): boolean {
    return this.#state.player.playing;
  }

  /** Asking for it loads the figure, even if that is far from the viewport. */
  get ready(): Promise<void> {
    return this.#loader.ready;
  }

  play(): void {
    this.#loader.commanded = true;
    this.#state.player.playing = true;
  }

  pause(): void {
    this.#loader.commanded = true;
    this.#state.player.playing = false;
  }

  /** Pauses, and plays that many ticks. */
  async step(ticks = 1): Promise<void> {
    checkTicks('The number of ticks', ticks);
    await this.#goTo((now) => now + ticks);
  }

  /** Pauses, and goes to that tick. */
  async seek(tick: number): Promise<void> {
    await this.#goTo(() => tick);
  }

  /** Starts the battle again, with that scene if one is given. Restore still brings back the author's. */
  async restart(scene?: SceneInput): Promise<void> {
    const parsed = scene && parseScene(scene);
    await this.ready;
    const { doc } = this.#state;
    await doc.restartWith(parsed ?? doc.scene);
  }

  /** Its fixed words, each with what the page has in its place. */
  async listWords(): Promise<Record<string, string>> {
    const [{ listWords }] = await Promise.all([loadPart(import('./word-list.ts')), this.ready]);
    return listWords(this.#internals);
  }

  /** Puts the focus on the figure's bot, where the arrow keys drive it. */
  override focus(options?: FocusOptions): void {
    this.#internals.display.focusSubject(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // At once, so that the figure has its size before the page is painted.
    this.performUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#loader.unload());
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    if (before === text) return;
    if (sourceAttributes.includes(name) && this.#loader.chosen) this.#loader.followAttributes();
    const effect = attributeEffects[name as AttributeName];
    this.#state.notices.attempt(() => effect?.(text, this.#internals));
    this.#internals.display.refresh();
  }

  protected override willUpdate(): void {
    if (!this.#loader.chosen) this.#loader.followAttributes();
  }

  async #goTo(tickFrom: (now: number) => number): Promise<void> {
    const { player } = this.#state;
    this.pause();
    await this.ready;
    await player.seek(tickFrom(player.goal ?? player.session?.tick ?? 0));
    this.#announce('tick', player.session?.tick);
  }

  #announce(type: 'scenechange' | 'tick' | 'error', detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
