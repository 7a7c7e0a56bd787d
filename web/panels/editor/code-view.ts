// The text box that scripts and Java share.
import { indentWithTab } from '@codemirror/commands';
import { EditorState, type Extension, Prec, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { look } from './look.ts';

/** Tab indents, so this is the keyboard's way out. */
function leave({ dom }: EditorView): boolean {
  dom.closest('.code')?.querySelector<HTMLElement>('.console, .view-content')?.focus();
  return true;
}

interface Use {
  /** For a screen reader. */
  label: string;
  /** What is particular to the language. */
  extensions: Extension;
  onType(text: string): void;
  onRun(): void;
}

export class CodeView {
  // Given the document as its root, it would add a <style>, which a strict policy refuses.
  readonly view = new EditorView({
    root: document.createElement('div').attachShadow({ mode: 'open' }),
  });
  readonly #extensions: Extension;

  constructor({ label, extensions, onType, onRun }: Use) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#extensions = [
      Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
      basicSetup,
      // After the usual keys, so that Escape first closes a list of completions.
      keymap.of([indentWithTab, { key: 'Escape', run: leave }]),
      extensions,
      look,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ transactions, state: { doc } }) => {
        const typed = transactions.some(
          (it) => it.docChanged && !it.annotation(Transaction.remote),
        );
        if (typed) onType(doc.toString());
      }),
    ];
  }

  /** For a `ref` on the element that is to hold it. */
  readonly mount = (place: Element | undefined): void => {
    this.mountInPlace(place);
    queueMicrotask(() => place?.parentElement?.scrollIntoView({ block: 'nearest' }));
  };

  /** The same, for an editor that the reader has not asked for, and that must not move the page. */
  readonly mountInPlace = (place: Element | undefined): void =>
    queueMicrotask(() => {
      const root = place?.getRootNode();
      if (!place || !(root instanceof ShadowRoot || root instanceof Document)) return;
      place.append(this.view.dom);
      this.view.setRoot(root);
      this.view.requestMeasure();
    });

  /** Shows that text, with no history of typing. */
  begin(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /** Shows that text, if it differs. It does not count as typing. */
  show(text: string): void {
    const { state } = this.view;
    if (state.doc.eq(state.toText(text))) return;
    const changes = { from: 0, to: state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }

  /** A line, without the spaces that begin it. */
  rangeOf(line: number): { from: number; to: number } {
    const { doc } = this.view.state;
    const { to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return { from: to - text.trimStart().length, to };
  }
}
