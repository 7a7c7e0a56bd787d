import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { untracked } from '@preact/signals-core';
import { ref } from 'lit/directives/ref.js';
import { html, render } from 'lit/html.js';
import { Arena } from '../arena/arena.ts';
import { isCrowded } from '../arena/palette.ts';
import { onChange } from '../engine/signals.ts';
import type { ReaderState } from '../state/reader-state.ts';
import { writtenBot } from '../state/written-robot.ts';
import { closeButton, showModal } from '../ui/dialog.ts';
import { home } from '../ui/home.ts';
import { lazyModule } from '../ui/lazy-module.ts';
import { type Controls, readControls, tabOf } from './attributes.ts';
import { exercisesOnShow } from './exercises-on-show.ts';
import { figure } from './figure.ts';
import { guideFocus, keepStillForClick } from './focus.ts';
import { OpenInPlayground } from './open-in-playground.ts';
import { PageWords } from './page-words.ts';
import { Redraw } from './redraw.ts';
import { runShortcut } from './shortcuts.ts';
import { Theme } from './theme.ts';
import { workbench } from './workbench.ts';

/** Numbers that changed on every frame could not be read. In milliseconds. */
const panelInterval = 100;

const writing = lazyModule(() => import('./write-bench.ts'));

export const usualControls = 'play reset';

/** What the reader sets directly. A change to it shows at once, even while the battle plays. */
function choicesIn({ doc, player, battle, view, shot, notices }: ReaderState): unknown[] {
  const ofView = [...Object.values(view), view.selected, view.editedBot];
  return [
    ...ofView,
    doc.scene,
    player.playing,
    player.speed,
    battle.open,
    shot.picked,
    notices.current,
  ];
}

/** What is inside an element. It draws only when something has changed, and only while in sight. */
export class Display implements ReactiveController {
  readonly arena: Arena;
  readonly theme: Theme;
  readonly openInPlayground: OpenInPlayground;
  readonly words: PageWords;
  controls: Controls = readControls(usualControls);
  playground: string | undefined;
  /** Why there is no picture. */
  failure: Error | undefined;
  /** The bot that the author named. The controls stay on it, whichever bot is clicked. */
  subject: number | undefined;
  /** The tick at which the battle starts again. */
  loop = Infinity;
  readonly #host: ReactiveElement;
  readonly #state: ReaderState;
  readonly #root = Object.assign(document.createElement('div'), { className: 'root themed' });
  readonly #arenaRedraw = new Redraw(() => this.#requestFrame());
  readonly #panelRedraw = new Redraw(() => {
    if (!this.#advancing) this.#host.requestUpdate();
  });
  /** Whether the clock is playing the battle on. The panels show that only now and then. */
  #advancing = false;
  #panelsStill = false;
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
    this.words = new PageWords(this.#root, state);
    this.openInPlayground = new OpenInPlayground(state, () => ({
      tab: tabOf(this.controls) ?? state.view.inspector,
      camera: this.arena.viewpoint?.move,
    }));
    this.#root.addEventListener('keydown', (event) => runShortcut(event, state, this.arena));
    this.#root.addEventListener('fullscreenchange', () =>
      state.view.update({ fullScreen: this.#root.matches(':fullscreen') }),
    );
    guideFocus(this.#root, this.arena.element);
    keepStillForClick(this.#root, (still) => {
      this.#panelsStill = still;
      this.drawPanels();
    });
    host.addController(this);
    onChange(
      () => choicesIn(state),
      () => this.refresh(),
    );
    onChange(
      () => state.doc.scene,
      () => this.controls.parts.has('all') || this.openInPlayground.refreshSoon(),
    );
  }

  /** Has everything drawn again, after a change that no signal stands for. */
  refresh(): void {
    this.#requestFrame();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (!this.#root.parentNode) this.#host.renderRoot.append(this.theme.hostText, this.#root);
    this.theme.refresh();
    this.words.refresh();
  }

  hostUpdated(): void {
    this.drawPanels();
  }

  setInSight(inSight: boolean): void {
    this.#inSight = inSight;
    this.#requestFrame();
  }

  drawPanels(): void {
    if (!this.#panelsStill) this.#panelRedraw.run(() => this.#renderPanels());
  }

  #renderPanels(): void {
    const showing = { state: this.#state, arena: this.arena, failure: this.failure };
    const expand = (expanded: boolean): void => {
      this.#expanded = expanded;
      this.drawPanels();
      if (!expanded) this.#root.querySelector<HTMLElement>('.open-in-playground')?.focus();
    };
    const bench = (): unknown => {
      const bot = writtenBot(this.#state);
      return bot === undefined
        ? workbench(showing)
        : writing(this.#state)?.writeBench(showing, bot);
    };
    const exercise = exercisesOnShow.get(this.#state.doc.origin);
    const whole = this.controls.parts.has('all');
    // The figure's place is kept while it is expanded, so that the page behind does not move.
    this.#root.style.minHeight = this.#expanded ? `${this.#root.offsetHeight}px` : '';
    let content: unknown;
    if (this.#expanded) {
      content = html`<dialog class="expanded" aria-label="Playground" ${ref(showModal)}
        @close=${() => expand(false)}>
        <div class="heading"><h2>Tanklab playground</h2>${closeButton()}</div>${bench()}
      </dialog>`;
    } else if (exercise) {
      content = exercise.draw(showing, this);
    } else if (whole) {
      content = bench();
    } else {
      const openInPlayground = this.openInPlayground.template(
        this.playground ?? home.playground,
        () => expand(true),
      );
      content = figure(showing, this, openInPlayground);
    }
    this.#root.classList.toggle('crowded', isCrowded(this.#state.battle.scene));
    render(html`${this.theme.element}${content}`, this.#root);
  }

  /** At once, without waiting for the next frame. */
  drawArena(): void {
    // The loop of probes starts from a heading, so the knob that turns the bot stays on show.
    const alwaysShowKnob = this.controls.parts.has('probe');
    this.#arenaRedraw.run(
      () => this.failure ?? this.arena.draw(this.theme.palette, alwaysShowKnob),
    );
  }

  focusSubject(options: FocusOptions | undefined): void {
    const { element } = this.arena;
    const bot = this.subject ?? 0;
    this.#state.view.grab(bot);
    this.drawArena();
    (element.querySelector<HTMLElement>(`.tank[data-bot="${bot}"]`) ?? element).focus(options);
  }

  #requestFrame(): void {
    const seen = this.#inSight || this.#expanded || untracked(() => this.#state.view.fullScreen);
    if (this.#frameRequest || !seen) return;
    this.#frameRequest = requestAnimationFrame((now) => this.#onFrame(now));
  }

  /** Plays the ticks that are due after so many milliseconds. */
  #advance(elapsed: number): void {
    const { player, doc } = this.#state;
    const before = player.session?.tick;
    this.#advancing = true;
    player.advance(elapsed);
    this.#advancing = false;
    const { session } = player;
    if (!session || session.tick === before) return;
    this.#host.dispatchEvent(new CustomEvent('tick', { detail: session.tick }));
    if (session.tick >= this.loop && this.loop > doc.restart.tick) void doc.replay();
  }

  #onFrame(now: number): void {
    const { player } = this.#state;
    const elapsed = now - (this.#lastFrame ?? now);
    if (elapsed > 0 && player.speed !== Infinity) this.arena.quality.noteFrame(elapsed);
    try {
      this.#advance(elapsed);
    } finally {
      // Only after it, since what it changes is drawn in this very frame.
      this.#frameRequest = 0;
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
