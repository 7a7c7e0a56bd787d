import type { ReactiveElement } from '@lit/reactive-element';
import { loadCore } from '../engine/core.ts';
import { loadPart } from '../files/own-parts.ts';
import { limits } from '../scene/limits.ts';
import type { Origin } from '../state/origin.ts';
import { attributeEffects } from './attribute-effects.ts';
import { checkPicked, readCamera, readNumber } from './attributes.ts';
import type { Internals } from './internals.ts';
import { fileSource, linkSource, presetSource } from './source.ts';

export const sourceAttributes: readonly string[] = ['preset', 'src', 'link', 'exercise'];

const exerciseSource = async (text: string, host: ReactiveElement): Promise<Origin> =>
  (await loadPart(import('./exercise-source.ts'))).exerciseSource(text, host);

interface Loading {
  control: AbortController;
  /** Says whether it opened. */
  battle: Promise<boolean>;
  /** The battle and its picture. Absent until the picture is wanted. */
  done?: Promise<void>;
}

/** Gets an element's scene, core and picture, none of them before they are needed. */
export class SceneLoader {
  /** Whether a scene has been named yet, by an attribute or by the `scene` property. */
  chosen = false;
  /** Whether play() or pause() has overruled `autoplay`. */
  commanded = false;
  readonly #host: ReactiveElement;
  readonly #internals: Internals;
  /** Gets the scene that the attributes name. */
  #fetchOrigin: (() => Promise<Origin>) | undefined;
  /** A scene that was given outright still has to wait for its scripts. */
  #opening: Promise<void> | undefined;
  #loading: Loading | undefined;

  constructor(host: ReactiveElement, internals: Internals) {
    this.#host = host;
    this.#internals = internals;
  }

  /** Asking for it starts the loading. */
  get ready(): Promise<void> {
    const loading = this.#start();
    const { signal } = loading.control;
    if (!loading.done) {
      loading.done = this.#showPicture(loading.battle, signal).then(() =>
        signal.aborted ? this.#loading?.done : undefined,
      );
      // A failure is shown in place and announced, so nobody is obliged to catch it.
      loading.done.catch(() => undefined);
    }
    return loading.done;
  }

  /** Asking for it opens the battle, but fetches no picture. */
  get battle(): Promise<unknown> {
    const { battle, control } = this.#start();
    return battle.then(() => control.signal.aborted && this.#loading && this.battle);
  }

  followAttributes(): void {
    const [preset = null, src, link, exercise = link?.match(/(^|#)exercise=.*/s)?.[0]] =
      sourceAttributes.map((it) => this.#host.getAttribute(it) ?? undefined);
    try {
      if (exercise) this.#restart(() => exerciseSource(exercise, this.#host));
      else if (src) this.#restart(() => fileSource(src));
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
    const { done } = this.#loading;
    this.#callOff();
    this.#start();
    if (done) void this.ready;
  }

  #start(): Loading {
    if (!this.#loading) {
      const control = new AbortController();
      this.#loading = { control, battle: this.#openBattle(control.signal) };
      this.#loading.battle.catch(() => undefined);
    }
    return this.#loading;
  }

  async #openBattle(signal: AbortSignal): Promise<boolean> {
    const { state, display } = this.#internals;
    const running = Boolean(state.player.session);
    const core = loadCore();
    const links = display.controls.parts.has('all') || display.openInPlayground.load();
    try {
      const [origin] = await Promise.all([this.#fetchOrigin?.(), core, links, this.#opening]);
      if (signal.aborted) return false;
      this.#fetchOrigin = undefined;
      if (origin) await this.#open(origin);
      if (!signal.aborted) await state.player.start();
    } catch (error) {
      if (running && !signal.aborted) state.notices.refuse(error);
      if (running || signal.aborted) return false;
      this.#fail(error as Error);
      throw error;
    }
    if (!signal.aborted) await this.#begin();
    return !signal.aborted;
  }

  async #showPicture(battle: Promise<boolean>, signal: AbortSignal): Promise<void> {
    const { display } = this.#internals;
    const picture = display.arena.load(signal).then(
      () => undefined,
      (error: Error) => error,
    );
    if (!(await battle)) return;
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
