import type { ReactiveController } from '@lit/reactive-element';
import { loadPart } from '../files/own-parts.ts';
import type { Internals } from './internals.ts';
import type { SceneLoader } from './scene-loader.ts';
import { paperWidth } from './theme.ts';

/** Figures get ready one after another, so that a long page stays quick. */
let queue: Promise<unknown> = Promise.resolve();
/** How long a figure may keep the next one waiting, in milliseconds. */
const longestTurn = 2000;
const tooSoon = new Error('This figure is still loading. Print again in a moment.');

let part: typeof import('./print.ts') | undefined;

/** A browser prints at once. So a figure opens its battle beforehand, even if it is never scrolled to. */
export class Printing implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #internals: Internals;
  readonly #loader: SceneLoader;
  readonly #paper = matchMedia('print');
  #takeAway: (() => void) | undefined;

  constructor(host: HTMLElement, internals: Internals, loader: SceneLoader) {
    this.#host = host;
    this.#internals = internals;
    this.#loader = loader;
  }

  hostConnected(): void {
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, this);
    this.#paper.addEventListener('change', this);
    const after = (time: number): Promise<void> => new Promise((go) => setTimeout(go, time));
    // A failure is shown in the figure.
    const prepare = (): Promise<void> => this.#prepare().catch(() => undefined);
    queue = queue.then(() => after(0)).then(() => Promise.race([prepare(), after(longestTurn)]));
  }

  hostDisconnected(): void {
    for (const type of ['beforeprint', 'afterprint']) removeEventListener(type, this);
    this.#paper.removeEventListener('change', this);
  }

  handleEvent({ type }: Event): void {
    const printing = type === 'change' ? this.#paper.matches : type === 'beforeprint';
    if (printing !== this.#internals.display.theme.onPaper) this.#show(printing);
  }

  #show(printing: boolean): void {
    const { state, display } = this.#internals;
    display.theme.onPaper = printing;
    if (display.failure === tooSoon) display.failure = undefined;
    if (printing && (!state.player.session || state.player.seeking)) display.failure ??= tooSoon;
    display.drawPanels();
    this.#takeAway?.();
    this.#takeAway = printing ? part?.putOnPaper(this.#host, this.#internals) : undefined;
    // With no flat picture, the one on the screen keeps its shape and is shrunk to fit the paper.
    const { style, clientWidth: width, clientHeight: height } = display.arena.element;
    const kept = `width:${width}px;height:${height}px;scale:min(1,${paperWidth / width});transform-origin:left;margin:auto`;
    style.cssText = printing && !this.#takeAway ? kept : '';
    if (!this.#takeAway) display.drawArena();
  }

  /** The playground itself is always on show, and prints as it looks. */
  async #prepare(): Promise<void> {
    if (!this.#host.isConnected || !this.#internals.state.view.embedded) return;
    await this.#loader.battle;
    part = await loadPart(import('./print.ts'));
    await part.readyToPrint(this.#internals);
    // A program that makes a PDF may have switched to print before the figure was ready.
    if (this.#paper.matches) this.#show(true);
  }
}
