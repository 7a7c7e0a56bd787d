import { indentWithTab } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, Prec, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { ScriptError } from '../../engine/scripts.ts';
import { editScene } from '../../scene/edit.ts';
import type { Path } from '../../scene/parse.ts';
import type { Example } from '../../scripting/examples.ts';
import type { Role } from '../../scripting/script.ts';
import type { Origin } from '../../state/origin.ts';
import type { Uses } from '../../state/reader-state.ts';
import { apiCompletion } from './completion.ts';
import { look } from './look.ts';

/** Tab indents, so this is the keyboard's way out. */
function leave({ dom }: EditorView): boolean {
  dom.closest('.code')?.querySelector<HTMLElement>('.console')?.focus();
  return true;
}

type Editing = Uses<'doc' | 'player'>;

/**
 * One script's text and its history of typing. What is typed is a draft in the document, and the
 * scene takes it when the focus leaves.
 */
export class Editor {
  readonly view: EditorView;
  readonly #state: Editing;
  readonly #bot: number;
  readonly #role: Role;
  readonly #paths: readonly Path[];
  readonly #extensions: Extension;
  /** While these stay the same, the bot's number means the same bot. */
  #owner: { origin: Origin; bots: number } | undefined;
  #marked: ScriptError | undefined;

  constructor(state: Editing, bot: number, role: Role) {
    this.#state = state;
    this.#bot = bot;
    this.#role = role;
    this.#paths = [['bots', bot, role, 'source']];
    const run = (): boolean => {
      this.run();
      return true;
    };
    this.#extensions = [
      Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
      basicSetup,
      // After the usual keys, so that Escape first closes a list of completions.
      keymap.of([indentWithTab, { key: 'Escape', run: leave }]),
      javascript(),
      javascriptLanguage.data.of({ autocomplete: apiCompletion(role) }),
      look,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `The ${role} script`, tabindex: '0' }),
      EditorView.updateListener.of(({ transactions, state: { doc } }) => {
        const typed = transactions.some(
          (it) => it.docChanged && !it.annotation(Transaction.remote),
        );
        if (typed) state.doc.type(this.#paths, doc.toString());
      }),
      // A look at another window, such as the manual, should not run half-written code.
      EditorView.domEventObservers({
        blur: () => queueMicrotask(() => document.hasFocus() && this.#apply()),
      }),
    ];
    // Given the document as its root, it would add a <style>, which a strict policy refuses.
    const root = document.createElement('div').attachShadow({ mode: 'open' });
    this.view = new EditorView({ root });
  }

  /** Whether it holds typing that the scene has not taken. */
  get edited(): boolean {
    return this.#state.doc.draftOf(this.#paths) !== undefined;
  }

  /** Shows the document's text, if that has changed, and any fault. */
  follow(): void {
    const { origin, scene } = this.#state.doc;
    if (this.#owner?.origin !== origin || this.#owner.bots !== scene.bots.length) {
      // Ctrl+Z must not bring back another bot's code, so the history of typing starts again.
      this.#owner = { origin, bots: scene.bots.length };
      this.#marked = undefined;
      this.view.setState(EditorState.create({ doc: this.#text, extensions: this.#extensions }));
    }
    const { state } = this.view;
    if (!state.doc.eq(state.toText(this.#text))) {
      const changes = { from: 0, to: state.doc.length, insert: this.#text };
      this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }
    const fault = this.#state.player.session?.fault;
    const own =
      fault instanceof ScriptError &&
      fault.place.bot === this.#bot &&
      fault.place.role === this.#role
        ? fault
        : undefined;
    if (own !== this.#marked) this.#mark(own);
  }

  run(): void {
    this.#apply();
    // The scene refuses code that is too long.
    if (!this.edited) this.#state.player.playing = true;
  }

  load({ source, walls }: Example): void {
    const { doc } = this.#state;
    const path = ['bots', this.#bot];
    // What was typed becomes a step of its own, so that Undo brings it back.
    this.#apply();
    const scene = editScene(doc.scene, [...path, this.#role, 'source'], source);
    doc.edit(editScene(scene, [...path, 'walls'], { ...scene.bots[this.#bot]?.walls, ...walls }));
    this.run();
  }

  get #text(): string {
    const { doc } = this.#state;
    return doc.draftOf(this.#paths) ?? doc.scene.bots[this.#bot]?.[this.#role].source ?? '';
  }

  #apply(): void {
    if (this.edited) this.#state.doc.set(this.#paths, this.#text);
  }

  #mark(error: ScriptError | undefined): void {
    this.#marked = error;
    const { state } = this.view;
    if (error?.fault.line === undefined) {
      this.view.dispatch(setDiagnostics(state, []));
      return;
    }
    const { from, to, text } = state.doc.line(Math.min(error.fault.line, state.doc.lines));
    const mark = { from: to - text.trimStart().length, to, message: error.fault.message };
    this.view.dispatch(setDiagnostics(state, [{ ...mark, severity: 'error' }]), {
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }
}
