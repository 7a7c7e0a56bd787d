import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit/html.js';
import { ArrowUpRight, Maximize2 } from 'lucide';
import { encodeLink } from '../scene/link.ts';
import { recordingOf } from '../scene/recording.ts';
import type { Uses } from '../state/reader-state.ts';
import { icon } from '../ui/widgets.ts';

/** The playground that was served beside this script, if one is known to have been. */
export const home: { playground?: string } = {};

type LinkState = Uses<'doc' | 'player' | 'view'>;

export class OpenInPlayground {
  readonly #state: LinkState;
  readonly #tab: () => string | undefined;
  readonly #fragment = signal('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: LinkState, tab: () => string | undefined) {
    this.#state = state;
    this.#tab = tab;
  }

  /** A link has to be ready before it is followed, and making one takes a moment. */
  readonly refresh = async (): Promise<void> => {
    const { doc, player, view } = this.#state;
    const outlook = {
      ...view.linkedView,
      tab: this.#tab() ?? view.inspector,
      ...(!player.playing && { paused: true }),
    };
    // A history too long for a link still leaves the scene.
    this.#fragment.value = await encodeLink({ ...player.recording, outlook }).catch(() =>
      encodeLink({ ...recordingOf(doc.scene), outlook }),
    );
  };

  /** Once the changes stop: a drag makes one on every frame, and each link holds them all. */
  refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.refresh, 250);
  }

  /** With no playground to link to, it opens all the panels over the host's page. */
  template(playground: string | undefined, expand: () => void): unknown {
    if (playground === 'none') return nothing;
    const label = html`<span>Open in playground</span>`;
    const url = playground === undefined ? undefined : new URL(playground, document.baseURI);
    // An iframe's address can set this, so it must lead to a page, and never run code.
    if (!url || !['http:', 'https:', location.protocol].includes(url.protocol)) {
      return html`<button class="quiet open-in-playground" @click=${expand}>${label}${icon(Maximize2)}</button>`;
    }
    url.hash = this.#fragment.value;
    return html`<a class="quiet open-in-playground" href=${url.href} target="_blank" rel="noopener"
      @pointerenter=${this.refresh} @focus=${this.refresh}>${label}${icon(ArrowUpRight)}</a>`;
  }
}
