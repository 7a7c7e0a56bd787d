import { render } from 'lit/html.js';
import { dialog } from './dialog.ts';

export interface OwnDialog {
  /** Draws its body again. */
  draw(): void;
  close(): void;
}

/**
 * A dialog that no panel draws. It goes when it is closed.
 * @param near it takes the theme of this element, in a shadow root too
 */
export function showDialog(title: string, body: () => unknown, near?: Element): OwnDialog {
  const host = document.createElement('div');
  host.style.display = 'contents';
  // Before all that Lit has drawn there, which it may clear.
  (near?.closest('.themed') ?? document.body).prepend(host);
  const draw = (): void =>
    void render(
      dialog(title, body(), () => host.remove()),
      host,
    );
  draw();
  return { draw, close: () => host.querySelector('dialog')?.close() };
}
