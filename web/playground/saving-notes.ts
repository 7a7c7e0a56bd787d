// Says when the reader's work is not being saved where they would think.

import { html, nothing, render } from 'lit/html.js';
import { Download, TriangleAlert, X } from 'lucide';
import { onChange } from '../engine/signals.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Uses } from '../state/reader-state.ts';
import { icon, iconButton } from '../ui/widgets.ts';
import { downloadDocument } from './scene-files.ts';

export function reportSaving({ doc }: Uses<'doc'>, scenes: MyScenes): void {
  const host = document.body.appendChild(document.createElement('aside'));
  const dismiss = { label: 'Dismiss', icon: X, run: () => render(nothing, host) };
  const say = (text: string, offer: unknown = nothing): void => {
    render(
      html`<div class="saving-note">
        ${icon(TriangleAlert)}<p role="alert">${text}</p>${offer}${iconButton(dismiss)}
      </div>`,
      host,
    );
  };
  onChange(
    () => scenes.library.failures.value > 0,
    () => {
      say(
        'This browser’s storage is full or blocked, so your changes will be gone when you leave or reload this page.',
        html`<button class="solid" @click=${() => downloadDocument(doc)}>${icon(Download)}Download the scene</button>`,
      );
    },
  );
  // Some browsers ask the reader, so this waits until there is something to keep.
  onChange(
    () => scenes.library.hasStored.value,
    () => navigator.storage?.persist().catch(() => false),
  );
  window.addEventListener('beforeunload', (event) => {
    if (scenes.library.holdsUnstored) event.preventDefault();
  });
  onChange(
    () => scenes.forks.value,
    () =>
      say(
        `This scene was also changed in another tab. Both are in My scenes: this one is “${scenes.current?.title}”.`,
      ),
  );
}
