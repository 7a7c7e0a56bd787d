import hljs from 'highlight.js/lib/core';
import csharp from 'highlight.js/lib/languages/csharp';
import java from 'highlight.js/lib/languages/java';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import { ref } from 'lit/directives/ref.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { SourceFile } from '../../export/files.ts';

for (const [extension, language] of Object.entries({
  java,
  py: python,
  cs: csharp,
  ts: typescript,
})) {
  hljs.registerLanguage(extension, language);
}

const shownLines = new WeakMap<Element, string[]>();

/** Marks the first line that a changed setting has rewritten, and scrolls to it. */
function followChange(pre: Element | undefined, lines: string[]): void {
  if (!(pre instanceof HTMLElement)) return;
  const before = shownLines.get(pre) ?? lines;
  shownLines.set(pre, lines);
  const changed = lines.findIndex((line, index) => line !== before[index]);
  if (changed < 0) return;
  pre.style.setProperty('--changed', String(changed));
  const top = changed * Number.parseFloat(getComputedStyle(pre).lineHeight);
  const middle = top - pre.clientHeight / 2;
  if (Math.abs(middle - pre.scrollTop) > pre.clientHeight / 3) pre.scrollTop = middle;
}

/** A source file, coloured. highlight.js escapes the text that it marks up. */
export function listing({ path, text }: SourceFile): TemplateResult {
  const { value } = hljs.highlight(text, { language: path.slice(path.lastIndexOf('.') + 1) });
  const follow = (pre?: Element): void => followChange(pre, text.split('\n'));
  return html`<pre tabindex="0" role="group" aria-label=${path} ${ref(follow)}
    ><code>${unsafeHTML(value)}</code></pre>`;
}
