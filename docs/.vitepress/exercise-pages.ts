// What a page needs for the exercises on it.
import { readFileSync } from 'node:fs';
import type { MarkdownRenderer } from 'vitepress';

const tag = /^<tank-lab exercise="([\w-]+)"/gm;

/** Gives each built-in exercise a place that a link can lead to. */
export function exerciseAnchors(markdown: MarkdownRenderer): void {
  markdown.core.ruler.after('block', 'exercise-anchors', ({ tokens }) => {
    for (const token of tokens.filter(({ type }) => type.startsWith('html_')))
      token.content = token.content.replace(tag, '$& id="exercise-$1"');
  });
}

/** Code beside an arena needs the room that the outline would take. */
export const hasExercise = (file: string): boolean => readFileSync(file, 'utf8').search(tag) >= 0;
