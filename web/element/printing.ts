import type { ReactiveController } from '@lit/reactive-element';
import { loadPart } from '../files/own-parts.ts';
import type { Internals } from './internals.ts';
import type { SceneLoader } from './scene-loader.ts';

/** Figures get ready one after another, so that a long page stays quick. */
let queue: Promise<unknown> = Promise.resolve();
/** How long a figure may keep the next one waiting, in milliseconds. */
const longestTurn = 2000;

/** A browser prints at once. So a figure opens its battle beforehand, even if it is never scrolled to. */
export class Printing implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #internals: Internals;
  readonly #loader: SceneLoader;
  readonly #paper = matchMedia('print');
  #part: typeof import('./print.ts') | undefined;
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
    const { display } = this.#internals;
    const printing = type === 'change' ? this.#paper.matches : type === 'beforeprint';
    if (printing === display.theme.onPaper) return;
    display.theme.onPaper = printing;
    display.drawPanels();
    this.#takeAway?.();
    this.#takeAway = printing ? this.#part?.putOnPaper(this.#host, this.#internals) : undefined;
    if (!this.#takeAway) display.drawArena();
  }

  /** The playground itself is always on show, and prints as it looks. */
  async #prepare(): Promise<void> {
    if (!this.#host.isConnected || !this.#internals.state.view.embedded) return;
    await this.#loader.battle;
    this.#part = await loadPart(import('./print.ts'));
    await this.#part.readyToPrint(this.#internals);
  }
}
