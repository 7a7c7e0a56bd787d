import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const selection = 'color-mix(in srgb, var(--slow) 22%, transparent)';

/** From the page's own colours, so that it follows the theme. */
export const look = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--code-size, 12.5px)' },
    '&.cm-focused': { outline: '2px solid var(--ink)', outlineOffset: '-2px' },
    '.cm-scroller': { fontFamily: 'var(--code-font)', lineHeight: '1.55', scrollbarWidth: 'thin' },
    '.cm-content': { padding: 'var(--s2) 0' },
    '.cm-content:focus-visible': { outline: 'none' },
    '.cm-cursor': { borderLeftColor: 'var(--ink)' },
    '.cm-gutters': { background: 'none', color: 'var(--muted)', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: 'color-mix(in srgb, var(--ink) 4%, transparent)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
      { background: selection },
    '.cm-tooltip, .cm-panels': { background: 'var(--surface)', color: 'var(--ink)' },
    '.cm-tooltip': {
      border: '1px solid var(--track)',
      borderRadius: '4px',
      boxShadow: 'var(--lift)',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: selection, color: 'var(--ink)' },
    // Tall enough to show the whole API after "bot.".
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      fontFamily: 'var(--code-font)',
      maxHeight: '32em',
    },
    '.cm-completionIcon': { display: 'none' },
    '.cm-tooltip.cm-completionInfo, .cm-help': {
      width: 'max-content',
      // The editor sets its own on the element.
      maxWidth: 'min(280px, 70vw) !important',
      padding: '6px 10px',
      fontSize: 'var(--text-m)',
    },
    '.cm-button, .cm-textfield': { background: 'var(--well)' },
    '.cm-lintRange-error': {
      background: 'color-mix(in srgb, var(--desired) 10%, transparent)',
      textDecoration: 'underline wavy var(--desired) 1px',
      textUnderlineOffset: '3px',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--code-keyword)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-literal)' },
      { tag: [tags.string, tags.regexp], color: 'var(--code-string)' },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
      { tag: tags.typeName, color: 'var(--code-literal)' },
      { tag: tags.comment, color: 'var(--muted)' },
    ]),
  ),
];
