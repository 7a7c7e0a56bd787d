import { loadCore } from '../engine/core.ts';
import { limits } from '../scene/limits.ts';
import type { Origin } from '../state/origin.ts';
import { attributeEffects } from './attribute-effects.ts';
import { checkPicked, readCamera, readNumber } from './attributes.ts';
import type { Internals } from './internals.ts';
import { fileSource, linkSource, presetSource } from './source.ts';

export const sourceAttributes: readonly string[] = ['preset', 'src', 'link'];

/** Gets an element's scene, core and picture, none of them before they are needed. */
export class SceneLoader {
  /** Whether a scene has been named yet, by an attribute or by the `scene` property. */
  chosen = false;
  /** Whether play() or pause() has overruled `autoplay`. */
  commanded = false;
  readonly #host: HTMLElement;
  readonly #internals: Internals;
  /** Gets the scene that the attributes name. */
  #fetchOrigin: (() => Promise<Origin>) | undefined;
  /** A scene that was given outright still has to wait for its scripts. */
  #opening: Promise<void> | undefined;
  #loading: { done: Promise<void>; control: AbortController } | undefined;

  constructor(host: HTMLElement, internals: Internals) {
    this.#host = host;
    this.#internals = internals;
  }

  /** Asking for it starts the loading. */
  get ready(): Promise<void> {
    if (!this.#loading) {
      const control = new AbortController();
      const done = this.#load(control.signal).then(() =>
        control.signal.aborted ? this.#loading?.done : undefined,
      );
      // A failure is shown in place and announced, so nobody is obliged to catch it.
      done.catch(() => undefined);
      this.#loading = { done, control };
    }
    return this.#loading.done;
  }

  followAttributes(): void {
    const [preset = null, src, link] = sourceAttributes.map((it) => this.#host.getAttribute(it));
    try {
      if (src) this.#restart(() => fileSource(src));
      else if (link) this.#restart(() => linkSource(link));
      else this.show(presetSource(preset));
    } catch (error) {
      this.#restart(() => Promise.reject(error));
    }
  }

  /** A preset or a given scene is there at once, so that the controls have their final size. */
  show(origin: Origin): void {
    this.#opening = this.#open(origin);
    this.#restart(undefined);
  }

  /** Frees the battle and the picture. Asking for `ready` brings them back. */
  unload(): void {
    const { state, display } = this.#internals;
    this.#callOff();
    state.battle.open.close?.();
    state.player.stop();
    display.arena.dispose();
  }

  #open(origin: Origin): Promise<void> {
    const { doc, notices, player, view } = this.#internals.state;
    const written = this.#host.getAttribute('camera');
    const camera = written ? notices.attempt(() => readCamera(written, view.camera)) : undefined;
    const { current } = notices;
    const opening = doc.load(camera ? { ...origin, camera } : origin);
    // An attribute that was refused a moment ago is still wrong.
    if (current && !player.session) notices.show(current);
    return opening;
  }

  #callOff(): void {
    this.#loading?.control.abort();
    this.#loading = undefined;
  }

  #restart(fetchOrigin: (() => Promise<Origin>) | undefined): void {
    this.chosen = true;
    this.#fetchOrigin = fetchOrigin;
    if (!this.#loading) return;
    this.#callOff();
    void this.ready;
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { state, display } = this.#internals;
    const running = Boolean(state.player.session);
    const core = loadCore();
    const picture = display.arena.load(signal).then(
      () => undefined,
      (error: Error) => error,
    );
    try {
      const [origin] = await Promise.all([this.#fetchOrigin?.(), core, this.#opening]);
      if (signal.aborted) return;
      this.#fetchOrigin = undefined;
      if (origin) await this.#open(origin);
      await state.player.start();
    } catch (error) {
      if (signal.aborted) return;
      if (running) return state.notices.refuse(error);
      this.#fail(error as Error);
      throw error;
    }
    if (signal.aborted) return;
    await this.#begin();
    const failure = await picture;
    if (signal.aborted) return;
    this.#fail(failure);
    display.drawArena();
    this.#host.dispatchEvent(new CustomEvent('ready'));
  }

  /** Applies the attributes that need the battle itself. */
  async #begin(): Promise<void> {
    const host = this.#host;
    const { state, display } = this.#internals;
    const { doc, player, notices } = state;
    const { playing } = player;
    let tick = 0;
    notices.attempt(() => {
      tick = Math.round(readNumber('tick', host.getAttribute('tick') ?? '0', 0, limits.ticks));
      for (const picked of display.controls.settings) checkPicked(doc.scene, picked);
      if (host.hasAttribute('bot'))
        attributeEffects.bot?.(host.getAttribute('bot'), this.#internals);
    });
    doc.restart = { tick, onEdit: host.hasAttribute('rerun') };
    if (tick > (player.session?.tick ?? tick)) await player.seek(tick);
    const autoplay = host.hasAttribute('autoplay') && host.getAttribute('autoplay') !== 'false';
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    player.playing = playing || (autoplay && !calm && !this.commanded);
    this.commanded = true;
    display.openInPlayground.refresh();
  }

  #fail(failure: Error | undefined): void {
    const { display } = this.#internals;
    display.failure = failure;
    display.drawPanels();
    if (failure) this.#host.dispatchEvent(new CustomEvent('error', { detail: failure }));
  }
}
