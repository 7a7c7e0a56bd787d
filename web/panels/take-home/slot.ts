// The code panel's place. The panel itself, with its sources, loads when one is first drawn.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, render } from 'lit/html.js';
import { loadPart } from '../../files/own-parts.ts';
import type { Uses } from '../../state/reader-state.ts';
import { reloadOffer } from '../../ui/reload.ts';
import type { CodeKind } from './panel.ts';

export function takeHome(state: Uses<'doc' | 'view'>, kind: CodeKind): unknown {
  return guard([state.doc.scene, state.view.selected], () => {
    const fill = (host?: Element): void => {
      if (!(host instanceof HTMLElement)) return;
      loadPart(import('./panel.ts')).then(
        ({ showCode }) => showCode(host, state, kind),
        ({ message }: Error) =>
          render(html`<p role="alert">${message} ${reloadOffer(message)}</p>`, host),
      );
    };
    return html`<div class="take-home" ${ref(fill)}></div>`;
  });
}
