// A table with three columns or more and a sentence in one of them cannot fit a phone. This marks
// such tables, and gives each cell its heading, so that the styles can show a row as a list.
import type { MarkdownRenderer } from 'vitepress';

const sentenceLength = 30;

export function wideTables(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('wide-tables', ({ tokens }) => {
    tokens.forEach((table, start) => {
      if (table.type !== 'table_open') return;
      const end = tokens.findIndex(({ type }, at) => at > start && type === 'table_close');
      const cellsOf = (type: string) =>
        tokens.slice(start, end).flatMap((cell, at) => {
          const text = tokens[start + at + 1]?.content.replaceAll('`', '') ?? '';
          return cell.type === type ? [{ cell, text }] : [];
        });
      const [headings, cells] = [cellsOf('th_open'), cellsOf('td_open')];
      if (headings.length < 3 || cells.every(({ text }) => text.length < sentenceLength)) return;
      table.attrSet('class', 'wide');
      cells.forEach(({ cell }, at) => {
        cell.attrSet('data-heading', headings[at % headings.length]?.text ?? '');
      });
    });
  });
  // VitePress's own rule drops the table's attributes.
  markdown.renderer.rules.table_open = (tokens, at, _options, _env, renderer) => {
    const table = tokens[at];
    return `<table tabindex="0"${table ? renderer.renderAttrs(table) : ''}>\n`;
  };
}
