import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit/html.js';
import { ArrowUpRight, Maximize2 } from 'lucide';
import { TooLargeError } from '../files/errors.ts';
import { loadPart } from '../files/own-parts.ts';
import type { LinkedView } from '../scene/link.ts';
import type { Uses } from '../state/reader-state.ts';
import type { sharedLink } from '../state/shared-link.ts';
import { icon } from '../ui/widgets.ts';

type LinkState = Uses<'doc' | 'player' | 'view'>;

export class OpenInPlayground {
  readonly #state: LinkState;
  /** What the figure knows of the view, and its state does not. */
  readonly #ownView: () => Partial<LinkedView>;
  /** Absent if no link can be made, as for a scene that is too large. */
  readonly #fragment = signal<string | undefined>('');
  #sharedLink: typeof sharedLink | undefined;
  #loading: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: LinkState, ownView: () => Partial<LinkedView>) {
    this.#state = state;
    this.#ownView = ownView;
  }

  /** Fetches the code that makes links, which the playground's first screen does without. */
  load(): Promise<void> {
    this.#loading ??= loadPart(import('../state/shared-link.ts')).then(
      ({ sharedLink }) => {
        this.#sharedLink = sharedLink;
        this.refresh();
      },
      () => {
        this.#fragment.value = undefined;
      },
    );
    return this.#loading;
  }

  readonly refresh = (): void => {
    if (!this.#sharedLink) return;
    const { doc, player, view } = this.#state;
    const outlook = {
      ...view.linkedView,
      ...this.#ownView(),
      ...(!player.playing && { paused: true }),
    };
    try {
      this.#fragment.value = this.#sharedLink(doc.playthrough, outlook).fragment;
    } catch (error) {
      if (!(error instanceof TooLargeError)) throw error;
      this.#fragment.value = undefined;
    }
  };

  /** Once the changes stop: a drag makes one on every frame, and each link holds them all. */
  refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.refresh, 250);
  }

  /** With `here`, no playground to link to, or no link, it opens all the panels over the host's page. */
  template(playground: string | undefined, expand: () => void): unknown {
    if (playground === 'none') return nothing;
    void this.load();
    const label = html`<span>Open in playground</span>`;
    const canLink =
      playground !== undefined && playground !== 'here' && this.#fragment.value !== undefined;
    const url = canLink ? new URL(playground, document.baseURI) : undefined;
    // An iframe's address can set this, so it must lead to a page, and never run code.
    if (!url || !['http:', 'https:', location.protocol].includes(url.protocol)) {
      return html`<button class="quiet open-in-playground" @click=${expand}>${label}${icon(Maximize2)}</button>`;
    }
    const address = (): string => Object.assign(url, { hash: this.#fragment.value ?? '' }).href;
    // The browser reads the address as soon as the event is over, which is before the next drawing.
    const catchUp = ({ currentTarget }: Event): void => {
      this.refresh();
      (currentTarget as HTMLAnchorElement).href = address();
    };
    return html`<a class="quiet open-in-playground" href=${address()} target="_blank" rel="noopener"
      @pointerenter=${catchUp} @focus=${catchUp} @pointerdown=${catchUp} @click=${catchUp}
    >${label}${icon(ArrowUpRight)}</a>`;
  }
}
