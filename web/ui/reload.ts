import { html, nothing } from 'lit/html.js';
import { RotateCw } from 'lucide';
import { needsReload } from '../files/own-parts.ts';
import { icon } from './widgets.ts';

/** Scripts whose names never change. A reload would take them from the cache again. */
export const fixedScripts: string[] = [];

async function reload(): Promise<void> {
  await Promise.allSettled(fixedScripts.map((url) => fetch(url, { cache: 'reload' })));
  location.reload();
}

/** The button that goes beside an error's message, if a reload would mend that error. */
export function reloadOffer(message: string): unknown {
  if (!needsReload(message)) return nothing;
  return html`<button class="solid" @click=${reload}>${icon(RotateCw)}Reload</button>`;
}
