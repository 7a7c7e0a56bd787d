import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { ref } from 'lit/directives/ref.js';
import { html, render } from 'lit/html.js';
import { Arena } from '../arena/arena.ts';
import type { ReaderState } from '../state/reader-state.ts';
import { Signal } from '../state/signal.ts';
import { closeButton, showModal } from '../ui/dialog.ts';
import { type Controls, readControls, tabOf } from './attributes.ts';
import { figure } from './figure.ts';
import { guideFocus } from './focus.ts';
import { home, OpenInPlayground } from './open-in-playground.ts';
import { runShortcut } from './shortcuts.ts';
import { Theme } from './theme.ts';
import { workbench } from './workbench.ts';

/** Numbers that changed on every frame could not be read. In milliseconds. */
const panelInterval = 100;

export const usualControls = 'play reset';

/** What is inside an element. It draws only when something has changed, and only while in sight. */
export class Display implements ReactiveController {
  readonly arena: Arena;
  readonly theme: Theme;
  readonly openInPlayground: OpenInPlayground;
  controls: Controls = readControls(usualControls);
  playground: string | undefined;
  /** Why there is no picture. */
  failure: Error | undefined;
  /** The bot that the author named. The controls stay on it, whichever bot is clicked. */
  subject: number | undefined;
  /** The tick at which the battle starts again. */
  loop = Infinity;
  /** Sent after each frame in which the battle has played on. */
  readonly played = new Signal();
  readonly #host: ReactiveElement;
  readonly #state: ReaderState;
  readonly #root = Object.assign(document.createElement('div'), { className: 'root themed' });
  #inSight = false;
  #expanded = false;
  #frameRequest = 0;
  /** When the last frame was drawn, if this one follows straight on from it. */
  #lastFrame: number | undefined;
  #lastPanels = 0;

  constructor(host: ReactiveElement, state: ReaderState) {
    this.#host = host;
    this.#state = state;
    this.arena = new Arena(state, () => this.#requestFrame());
    this.theme = new Theme(this.#root, () => this.#requestFrame());
    this.openInPlayground = new OpenInPlayground(state, () => tabOf(this.controls));
    this.#root.addEventListener('keydown', (event) => runShortcut(event, state, this.arena));
    this.#root.addEventListener('fullscreenchange', () =>
      state.view.update({ fullScreen: this.#root.matches(':fullscreen') }),
    );
    guideFocus(this.#root, this.arena.element);
    host.addController(this);
    state.changes.listen(() => {
      this.#requestFrame();
      host.requestUpdate();
    });
    state.doc.edited.listen(() => {
      if (!this.controls.parts.has('all')) this.openInPlayground.refreshSoon();
    });
  }

  hostConnected(): void {
    if (!this.#root.parentNode) this.#host.renderRoot.append(this.theme.hostText, this.#root);
    this.theme.refresh();
  }

  hostUpdated(): void {
    this.drawPanels();
  }

  setInSight(inSight: boolean): void {
    this.#inSight = inSight;
    this.#requestFrame();
  }

  drawPanels(): void {
    const showing = { state: this.#state, arena: this.arena, failure: this.failure };
    const expand = (expanded: boolean): void => {
      this.#expanded = expanded;
      this.drawPanels();
      if (!expanded) this.#root.querySelector<HTMLElement>('.open-in-playground')?.focus();
    };
    const whole = this.controls.parts.has('all');
    // The figure's place is kept while it is expanded, so that the page behind does not move.
    this.#root.style.minHeight = this.#expanded ? `${this.#root.offsetHeight}px` : '';
    let content: unknown;
    if (this.#expanded) {
      content = html`<dialog class="expanded" aria-label="Playground" ${ref(showModal)}
        @close=${() => expand(false)}>
        <div class="heading"><h2>Tanklab playground</h2>${closeButton()}</div>${workbench(showing)}
      </dialog>`;
    } else if (whole) {
      content = workbench(showing);
    } else {
      const openInPlayground = this.openInPlayground.template(
        this.playground ?? home.playground,
        () => expand(true),
      );
      content = figure(showing, this, openInPlayground);
    }
    render(html`${this.theme.element}${content}`, this.#root);
  }

  /** At once, without waiting for the next frame. */
  drawArena(): void {
    // The loop starts from a heading, so the knob that turns the bot stays on show.
    if (this.controls.parts.has('probe')) this.arena.handles.knobBot ??= this.#state.view.selected;
    if (!this.failure) this.arena.draw(this.theme.palette);
  }

  focusSubject(options: FocusOptions | undefined): void {
    const { element } = this.arena;
    this.#state.view.select(this.subject ?? 0);
    this.drawArena();
    (element.querySelector<HTMLElement>('.tank[aria-pressed=true]') ?? element).focus(options);
  }

  #requestFrame(): void {
    const seen = this.#inSight || this.#expanded || this.#state.view.fullScreen;
    if (this.#frameRequest || !seen) return;
    this.#frameRequest = requestAnimationFrame((now) => this.#drawFrame(now));
  }

  #drawFrame(now: number): void {
    const { player, doc } = this.#state;
    const elapsed = now - (this.#lastFrame ?? now);
    const tick = player.session?.tick;
    this.#frameRequest = 0;
    if (elapsed > 0 && player.speed !== Infinity) this.arena.quality.record(elapsed);
    player.advance(elapsed);
    if (player.session && player.session.tick !== tick) {
      this.played.send();
      if (player.session.tick >= this.loop && this.loop > doc.restart.tick) void doc.replay();
    }
    this.drawArena();
    if (!player.playing || now - this.#lastPanels >= panelInterval) {
      this.#lastPanels = now;
      this.drawPanels();
    }
    if ((player.playing && player.session) || this.arena.held) this.#requestFrame();
    this.#lastFrame = this.#frameRequest ? now : undefined;
  }
}
