import { html, type TemplateResult } from 'lit/html.js';

const withCode = (text: string): unknown =>
  text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 === 1 ? html`<code>${part}</code>` : part));

/** An author's text, which is never read as HTML. It has paragraphs, `code`, and blocks in fences. */
export function prose(text: string): TemplateResult[] {
  return text.split(/^```.*\r?\n([\s\S]*?)\r?\n```[ \t]*\r?$/m).flatMap((part, at) =>
    at % 2 === 1
      ? html`<pre tabindex="0">${part}</pre>`
      : part
          .split(/\n\s*\n/)
          .filter((paragraph) => paragraph.trim())
          .map((paragraph) => html`<p class="prose">${withCode(paragraph.trim())}</p>`),
  );
}
