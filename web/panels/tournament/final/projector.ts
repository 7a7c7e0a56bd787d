// The final on a screen of its own: the draw, then each match, and at last the winner.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { Pause, Play, SkipForward, X } from 'lucide';
import { type Final, nextMatch } from '../../../tournaments/final.ts';
import { lazyStyles } from '../../../ui/lazy-styles.ts';
import { icon, iconButton, segmented } from '../../../ui/widgets.ts';
import type { ShowBattle } from '../battle-on-show.ts';
import { bracketView, winnerView } from './bracket-view.ts';
import { LiveMatch } from './live-match.ts';
import { matchView } from './match-view.ts';
import css from './projector.css?inline';

const styles = lazyStyles(css);

const speeds = { 1: '1×', 2: '2×', 4: '4×' };

interface Options {
  title: string;
  showBattle: ShowBattle;
  /** After each match. */
  played(scores: Final['scores']): void;
}

export class Projector {
  #final: Final;
  readonly #options: Options;
  readonly #dialog = document.createElement('dialog');
  #live: LiveMatch | undefined;
  #speed: `${keyof typeof speeds}` = '2';

  constructor(final: Final, options: Options) {
    this.#final = final;
    this.#options = options;
  }

  show(): void {
    const dialog = this.#dialog;
    Object.assign(dialog, { className: 'projector themed', ariaLabel: 'The final' });
    dialog.dataset.theme = 'dark';
    dialog.addEventListener('close', () => {
      this.#live?.stop();
      dialog.remove();
      if (document.fullscreenElement) void document.exitFullscreen();
    });
    // A presenter's remote control sends these.
    dialog.addEventListener('keydown', (event) => {
      if (event.key !== 'PageDown' && event.key !== 'ArrowRight') return;
      event.preventDefault();
      dialog.querySelector<HTMLElement>('.go-on')?.click();
    });
    document.body.append(dialog);
    this.#draw();
    dialog.showModal();
  }

  #playNext(): void {
    const { title, battle } = nextMatch(this.#final) ?? {};
    if (!title || !battle) return;
    const ended = (scores: number[]): void => {
      this.#final = { ...this.#final, scores: { ...this.#final.scores, [battle.key]: scores } };
      this.#options.played(this.#final.scores);
    };
    const { showBattle } = this.#options;
    this.#live = new LiveMatch(title, battle, this.#final, {
      showBattle,
      ended,
      changed: () => this.#draw(),
    });
    this.#live.speed = Number(this.#speed);
  }

  /** The one button that takes the final on. It keeps the focus, so that Space always presses it. */
  #mainAction() {
    const [live, next] = [this.#live, nextMatch(this.#final)];
    if (live && !live.scores && !live.failure) {
      const [label, shape] = live.paused ? ['Play', Play] : ['Pause', Pause];
      return { label, shape, run: () => live.togglePause() };
    }
    if (live) {
      const leave = (): void => {
        live.stop();
        this.#live = undefined;
      };
      return { label: 'Next', shape: Play, run: leave };
    }
    if (next) return { label: `Start: ${next.title}`, shape: Play, run: () => this.#playNext() };
    return { label: 'Back to the table', shape: X, run: () => this.#dialog.close() };
  }

  #controls(): TemplateResult {
    const live = this.#live;
    const { label, shape, run } = this.#mainAction();
    const act = (action: () => void): void => {
      action();
      this.#draw();
      this.#dialog.querySelector<HTMLElement>('.go-on')?.focus();
    };
    const setSpeed = (speed: string): void =>
      act(() => {
        this.#speed = speed as '1';
        if (live) live.speed = Number(speed);
      });
    const skip = {
      label: 'Skip to the result',
      icon: SkipForward,
      run: () => act(() => live?.skip()),
    };
    const playing = html`${segmented<string>('Speed', speeds, this.#speed, setSpeed)}${iconButton(skip)}`;
    return html`<div class="remote">
      ${live && !live.scores ? playing : nothing}
      <button class="solid go-on" autofocus @click=${() => act(run)}>${icon(shape)}${label}</button>
      ${iconButton({ label: 'Leave the final', icon: X, run: () => this.#dialog.close() })}
    </div>`;
  }

  #draw(): void {
    const [final, { title }] = [this.#final, this.#options];
    const screen = this.#live
      ? matchView(this.#live, final)
      : (nextMatch(final) ? bracketView : winnerView)(final, title);
    render(html`<div class="screen" ${styles}>${screen}</div>${this.#controls()}`, this.#dialog);
  }
}
