// The place of the annotation tools in the page. They are loaded when first opened.
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit/html.js';
import { PencilLine } from 'lucide';
import type { Arena } from '../../arena/arena.ts';
import { perReader } from '../../state/per-reader.ts';
import type { Uses } from '../../state/reader-state.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { icon } from '../../ui/widgets.ts';

const loaded = lazyModule(() => import('./bar.ts'));

const openFor = perReader(() => signal(false));

export function annotateButton({ battle, player }: Uses<'battle' | 'player'>): unknown {
  if (!battle.can.edit) return nothing;
  const open = openFor({ player });
  const toggle = (): void => {
    if (!open.value) player.playing = false;
    open.value = !open.value;
  };
  return html`<button class="tool annotate" aria-label="Annotate" aria-expanded=${open.value}
    title="Annotate: add text, arrows and measures" @click=${toggle}>${icon(PencilLine)}</button>`;
}

export function annotationTools(
  state: Uses<'doc' | 'player' | 'battle' | 'notices'>,
  arena: Arena,
): unknown {
  const isOpen = openFor(state).value && state.battle.can.edit;
  return isOpen ? loaded(state)?.annotationBar(state, arena) : nothing;
}
