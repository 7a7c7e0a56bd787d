// Marks the editor's lines: those that ran on this tick, gave its orders, or wait.

import { type Range, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';
import { signal } from '@preact/signals-core';
import type { Call, CodeLine, Moment, Order } from '../../robots/debug/moment.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import { inEditor, shownLines } from './code-lines.ts';
import { perEditor } from './per-editor.ts';
import { amountInWords, orderNames } from './words.ts';

interface Marks {
  lines: RangeSet<Decoration>;
  gutter: RangeSet<GutterMarker>;
}

class RanMarker extends GutterMarker {
  override elementClass = 'line-ran';
}

const ran = new RanMarker();
const none: Marks = { lines: Decoration.none, gutter: RangeSet.empty };
const setMarks = StateEffect.define<Marks>();

const marksField = StateField.define<Marks>({
  create: () => none,
  update: ({ lines, gutter }, { effects, changes }) =>
    effects.find((it) => it.is(setMarks))?.value ?? {
      lines: lines.map(changes),
      gutter: gutter.map(changes),
    },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ gutter }) => gutter),
  ],
});

/** Replaced whenever its cursor moves. */
const cursorMoved = perEditor(() => signal({}));

export function cursorLine(editor: RobotEditor): number {
  void cursorMoved(editor).value;
  const { doc, selection } = editor.code.view.state;
  return doc.lineAt(selection.main.head).number;
}

export interface Marked {
  moment: Moment;
  /** Each line that can run, by its number in the moment. */
  lines: readonly CodeLine[];
  intoWall: Order | undefined;
}

function marksOf(editor: RobotEditor, { moment, lines, intoWall }: Marked): Marks {
  const { doc } = editor.code.view.state;
  const byLine = new Map<number, { kinds: Set<string>; notes: Set<string> }>();
  function mark(call: Call | undefined, kind: string, note?: string): void {
    const shown = call && inEditor(editor, call);
    if (shown?.path !== editor.path) return;
    const marks = byLine.get(shown.line) ?? { kinds: new Set(), notes: new Set() };
    byLine.set(shown.line, marks);
    marks.kinds.add(kind);
    if (note) marks.notes.add(note);
  }
  mark(intoWall?.calls[0], 'line-into-wall', '× drove into the wall');
  for (const order of moment.orders) {
    const [by, ...callers] = order.calls;
    const name = orderNames[order.kind].toLowerCase();
    mark(by, 'line-ordered', `${name} ${amountInWords(order)}`.trim());
    for (const caller of callers) mark(caller, 'line-calling');
  }
  const [waiting, ...callers] = moment.waitsIn;
  mark(waiting, 'line-waiting', 'waits here');
  for (const caller of callers) mark(caller, 'line-calling');

  const at = (line: number | undefined): number[] =>
    line && line <= doc.lines ? [doc.line(line).from] : [];
  const decorations = [...byLine].flatMap(([line, { kinds, notes }]): Range<Decoration>[] => {
    const attributes: Record<string, string> =
      notes.size > 0 ? { 'data-note': [...notes].join(' · ') } : {};
    const decoration = Decoration.line({ class: [...kinds].join(' '), attributes });
    return at(line).map((from) => decoration.range(from));
  });
  const numbers = shownLines(editor, lines);
  const gutter = [...moment.lines].flatMap((it) => at(numbers.get(it))).map((it) => ran.range(it));
  return { lines: Decoration.set(decorations, true), gutter: RangeSet.of(gutter, true) };
}

/** What each editor's marks were made from. */
const made = new WeakMap<RobotEditor, unknown[]>();

/** With nothing to mark, it takes the marks away. */
export function markLines(editor: RobotEditor, marked: Marked | undefined): void {
  const { view } = editor.code;
  // Each file has an editor state of its own.
  if (!view.state.field(marksField, false)) {
    const followCursor = EditorView.updateListener.of(({ selectionSet }) => {
      if (selectionSet) cursorMoved(editor).value = {};
    });
    view.dispatch({ effects: StateEffect.appendConfig.of([marksField, followCursor]) });
  }
  const key = [marked?.moment, editor.source, editor.path];
  if (made.get(editor)?.every((part, index) => part === key[index])) return;
  made.set(editor, key);
  view.dispatch({ effects: setMarks.of(marked ? marksOf(editor, marked) : none) });
}
