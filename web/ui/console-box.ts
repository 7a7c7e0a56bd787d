// A box of printed lines, which shows the newest unless the reader has scrolled up in it.
import { ref } from 'lit/directives/ref.js';
import { html, type TemplateResult } from 'lit/html.js';

const scrolledUp = new WeakSet<Element>();

function noteScroll({ currentTarget }: Event): void {
  const box = currentTarget as Element;
  if (box.scrollHeight - box.scrollTop - box.clientHeight > 24) scrolledUp.add(box);
  else scrolledUp.delete(box);
}

function followEnd(content: Element | undefined): void {
  queueMicrotask(() => {
    const box = content?.parentElement;
    if (box && !scrolledUp.has(box)) box.scrollTop = box.scrollHeight;
  });
}

export const consoleBox = (label: string, content: unknown): TemplateResult =>
  html`<div class="console" role="group" aria-label=${label} tabindex="0" @scroll=${noteScroll}>${content}</div>`;

/** Content for the box, which scrolls to its end whenever this is drawn. */
export const showingEnd = (lines: unknown): TemplateResult =>
  // A new function each time, so that the `ref` is called again.
  html`<div ${ref((it) => followEnd(it))}>${lines}</div>`;
