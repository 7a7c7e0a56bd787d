import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { ScriptError } from '../../engine/scripts.ts';
import { loadPart } from '../../files/own-parts.ts';
import { javaListingIn } from '../../robots/java-listing.ts';
import { editScene } from '../../scene/edit.ts';
import type { Path } from '../../scene/parse.ts';
import { starterScripts } from '../../scene/script.ts';
import type { Example } from '../../scripting/examples.ts';
import type { Role } from '../../scripting/script.ts';
import { isScriptListing, listingScene, openListing } from '../../state/open-listing.ts';
import type { Origin } from '../../state/origin.ts';
import type { Uses } from '../../state/reader-state.ts';
import { makeRobot } from '../../state/written-robot.ts';
import { CodeView } from './code-view.ts';
import { apiCompletion } from './completion.ts';

type Editing = Uses<'doc' | 'player' | 'view' | 'notices'>;

/**
 * One script's text and its history of typing. What is typed is a draft in the document, and the
 * scene takes it when the focus leaves.
 */
export class Editor {
  readonly code: CodeView;
  readonly #state: Editing;
  readonly #bot: number;
  readonly #role: Role;
  readonly #paths: readonly Path[];
  /** While these stay the same, the bot's number means the same bot. */
  #owner: { origin: Origin; bots: number } | undefined;
  #marked: ScriptError | undefined;

  constructor(state: Editing, bot: number, role: Role) {
    this.#state = state;
    this.#bot = bot;
    this.#role = role;
    this.#paths = [['bots', bot, role, 'source']];
    this.code = new CodeView({
      label: `The ${role} script`,
      extensions: [
        javascript({ typescript: true }),
        javascriptLanguage.data.of({ autocomplete: apiCompletion(role) }),
        // A look at another window, such as the manual, should not run half-written code.
        EditorView.domEventObservers({
          blur: () => queueMicrotask(() => document.hasFocus() && this.#apply()),
        }),
      ],
      onType: (text) => state.doc.type(this.#paths, text),
      onRun: () => this.run(),
    });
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
      this.code.begin(this.text);
    }
    this.code.show(this.text);
    const fault = this.#state.player.session?.fault;
    const own =
      fault instanceof ScriptError &&
      fault.place.bot === this.#bot &&
      fault.place.role === this.#role
        ? fault
        : undefined;
    if (own !== this.#marked) this.#mark(own);
  }

  /** Whether it holds a listing that cannot run where it is: Java, or one in a gun's place. */
  get holdsStrayListing(): boolean {
    const { text } = this;
    return javaListingIn({ text }) !== undefined || (this.#role === 'gun' && isScriptListing(text));
  }

  run(text = this.text): void {
    const { doc, notices } = this.#state;
    const listing =
      this.holdsStrayListing && notices.attempt(() => listingScene({ 'Pasted.java': text }));
    if (listing) {
      doc.set(this.#paths, starterScripts[this.#role]);
      openListing(this.#state, listing);
      return;
    }
    doc.type(this.#paths, text);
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

  /** For Java that was pasted here by mistake: the bot becomes that robot, and has no script. */
  async runAsRobot(): Promise<void> {
    const { doc, view } = this.#state;
    const { robotOfSource } = await loadPart(import('../../robots/entry.ts'));
    const robot = robotOfSource({ 'Pasted.java': this.text });
    doc.set(this.#paths, starterScripts[this.#role]);
    if (makeRobot(this.#state, this.#bot, robot)) view.openRobot(this.#bot);
  }

  get text(): string {
    const { doc } = this.#state;
    return doc.draftOf(this.#paths) ?? doc.scene.bots[this.#bot]?.[this.#role].source ?? '';
  }

  #apply(): void {
    if (this.edited) this.#state.doc.set(this.#paths, this.text);
  }

  #mark(error: ScriptError | undefined): void {
    this.#marked = error;
    const { view } = this.code;
    if (error?.fault.line === undefined) {
      view.dispatch(setDiagnostics(view.state, []));
      return;
    }
    const mark = { ...this.code.rangeOf(error.fault.line), message: error.fault.message };
    view.dispatch(setDiagnostics(view.state, [{ ...mark, severity: 'error' }]), {
      effects: EditorView.scrollIntoView(mark.from, { y: 'center' }),
    });
  }
}
