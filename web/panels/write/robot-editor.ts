import { java, javaLanguage } from '@codemirror/lang-java';
import { indentUnit } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { batch, computed, signal } from '@preact/signals-core';
import { sampleSource } from '../../robots/build.ts';
import { filesOfRobot, robotOfSource } from '../../robots/entry.ts';
import { runsListing } from '../../scene/listing.ts';
import type { Path } from '../../scene/parse.ts';
import type { Robot } from '../../scene/robot.ts';
import { isScriptListing, listingScene, openListing } from '../../state/open-listing.ts';
import type { Uses } from '../../state/reader-state.ts';
import {
  mainPath,
  type RobotSource,
  type SourceChange,
  withText,
} from '../../state/robot-source.ts';
import { noteRun } from '../../state/robot-versions.ts';
import { runInPlace, tickToRunTo } from '../../state/run-in-place.ts';
import { CodeView } from '../editor/code-view.ts';
import { Checker } from './checker.ts';
import { javaCompletion, javaHelp } from './completion.ts';

export type WritingState = Uses<'doc' | 'battle' | 'player' | 'view' | 'notices'>;

const noFiles = {};

/** Where the main class cannot be told from the text, the compiler gives the better message. */
export function withMainFound(source: RobotSource): Robot {
  try {
    return robotOfSource(source.files, source.main);
  } catch {
    return source;
  }
}

/**
 * One robot's files, each with its history of typing. What is typed is a draft in the document,
 * and the scene takes it when it is run.
 */
export class RobotEditor {
  readonly bot: number;
  readonly code: CodeView;
  readonly checker = new Checker();
  /** Which dialog is open. */
  readonly asking = signal<'add' | 'rename' | 'download'>();
  readonly #state: WritingState;
  readonly #paths: readonly Path[];
  readonly #chosen = signal<string>();
  /** The source that came with a sample or a jar. */
  readonly #fetched = signal<{ key: string; files: Record<string, string> | undefined }>();
  readonly #draft = computed(() => this.#state.doc.draftOf(this.#paths));
  readonly #source = computed(() => this.#readSource());
  readonly #histories = new Map<string, EditorState>();
  #shown: string | undefined;
  #fetching: string | undefined;
  #marked: unknown;

  constructor(state: WritingState, bot: number) {
    this.#state = state;
    this.bot = bot;
    this.#paths = [['bots', bot, 'robot']];
    this.code = new CodeView({
      label: 'The robot’s Java',
      extensions: [
        java(),
        javaLanguage.data.of({ autocomplete: javaCompletion }),
        javaHelp,
        indentUnit.of('    '),
        EditorState.tabSize.of(4),
      ],
      onType: (text) => this.#typed(text),
      onRun: () => this.run(),
    });
  }

  /** As typed. Absent for a jar that holds none, and until a sample's has come. */
  get source(): RobotSource | undefined {
    return this.#source.value;
  }

  /** Without what has been typed since. */
  get sourceAsRun(): RobotSource | undefined {
    const robot = this.#robot;
    const fetched = this.#fetched.value;
    const files = robot?.files ?? (fetched?.key === this.#key ? fetched?.files : undefined);
    return robot && files && { main: robot.main, files };
  }

  /** The same, unless the battle has refused it. */
  get sourceThatRuns(): RobotSource | undefined {
    const fault = this.#state.player.session?.fault;
    const isRefused = fault && 'problems' in fault && fault.place.bot === this.bot;
    return isRefused ? undefined : this.sourceAsRun;
  }

  /** Whether it is known that there is no source to show. */
  get lacksSource(): boolean {
    return !this.source && this.#fetched.value?.key === this.#key;
  }

  /** The file on show. */
  get path(): string {
    const { source } = this;
    if (!source) return '';
    const paths = Object.keys(source.files);
    return (
      [this.#chosen.value, mainPath(source), ...paths].find((it) => it && paths.includes(it)) ?? ''
    );
  }

  /** Whether it holds typing that has not been run. */
  get edited(): boolean {
    return this.#draft.value !== undefined;
  }

  open(path: string): void {
    this.#chosen.value = path;
  }

  /** The path of a file that a fault names, which may be without its folders. */
  find(file: string): string | undefined {
    return Object.keys(this.source?.files ?? {}).find((it) => `/${it}`.endsWith(`/${file}`));
  }

  /** Puts the cursor on that line. */
  goTo(path: string, line: number): void {
    this.open(path);
    this.follow();
    const { from } = this.code.rangeOf(line);
    const effects = EditorView.scrollIntoView(from, { y: 'center' });
    this.code.view.dispatch({ selection: { anchor: from }, effects });
    this.code.view.focus();
  }

  /** Shows the document's text, if that has changed, and the compiler's marks on it. */
  follow(): void {
    const { source, path, code } = this;
    if (!source) return void this.#fetchSource();
    const text = source.files[path] ?? '';
    if (path !== this.#shown) {
      if (this.#shown) this.#histories.set(this.#shown, code.view.state);
      const history = this.#histories.get(path);
      if (history) code.view.setState(history);
      else code.begin(text);
      this.#shown = path;
      this.#marked = undefined;
    }
    code.show(text);
    // The battle's own robots go first, since the compiler does one thing at a time.
    const { session } = this.#state.player;
    // Java's errors would mislead in a listing that is not Java, which Run opens as a script.
    const isScript = this.#state.view.writing !== undefined && isScriptListing(text);
    if (session && !session.pending) this.checker.check(isScript ? noFiles : source.files);
    this.#mark(source);
  }

  /** It counts as typing. */
  change({ source, path }: SourceChange): void {
    batch(() => {
      this.#state.doc.type(this.#paths, JSON.stringify(source));
      this.open(path);
    });
  }

  /** For a change that Ctrl+Z in one file could not take back. It is a step of the page's Undo. */
  commit(change: SourceChange): void {
    this.apply();
    this.change(change);
    this.apply();
  }

  /** Has the scene take what was typed. It refuses a robot that is too large. */
  apply(): void {
    if (!this.edited || !this.source) return;
    const { sourceThatRuns } = this;
    if (sourceThatRuns) noteRun(this.#state.doc, sourceThatRuns);
    this.#state.doc.set(this.#paths, withMainFound(this.source));
  }

  /** The tick that `run` will stay on, if the reader has paused in the debugger and edited. */
  get runsTo(): number | undefined {
    return this.edited ? tickToRunTo(this.#state) : undefined;
  }

  /** Starts the battle again, with what was typed. */
  run(): void {
    const { doc, player } = this.#state;
    if (this.openedListing()) return;
    const { runsTo } = this;
    if (runsTo) runInPlace(this.#state, this.bot, runsTo, () => this.apply());
    else if (this.edited) this.apply();
    else void doc.reset();
    if (!this.edited && !runsTo) player.playing = true;
  }

  /** A listing that was pasted over a robot gets a scene of its own, and the robot stays as it was. */
  protected openedListing(): boolean {
    const { doc, view, notices } = this.#state;
    const { source } = this;
    if (!source || !this.edited || view.writing === undefined) return false;
    const scene = notices.attempt(() => listingScene(source.files));
    if (!scene || (scene.bots[0]?.robot && runsListing(doc.scene.bots[this.bot]))) return false;
    // Any other file may hold typing, which must stay.
    if (Object.keys(source.files).length === 1) doc.type(this.#paths, JSON.stringify(this.#robot));
    openListing(this.#state, scene);
    return true;
  }

  get #robot(): Robot | undefined {
    return this.#state.doc.scene.bots[this.bot]?.robot;
  }

  get #key(): string | undefined {
    return this.#robot?.jar ?? this.#robot?.main;
  }

  #readSource(): RobotSource | undefined {
    const draft = this.#draft.value;
    return draft === undefined ? this.sourceAsRun : JSON.parse(draft);
  }

  async #fetchSource(): Promise<void> {
    const [robot, key] = [this.#robot, this.#key];
    if (!robot || !key || key === this.#fetching) return;
    this.#fetching = key;
    try {
      const files = await (robot.jar ? filesOfRobot(robot) : sampleSource(robot.main));
      if (key === this.#fetching) this.#fetched.value = { key, files };
    } catch (error) {
      this.#state.notices.refuse(error);
    }
  }

  #typed(text: string): void {
    if (!this.source || !this.#shown) return;
    const change = withText(this.source, this.#shown, text);
    this.#shown = change.path;
    this.change(change);
  }

  /** Until newer typing has been checked, the older marks move along with the text. */
  #mark({ files }: RobotSource): void {
    const result = this.checker.result.value;
    if (result?.files !== files || result === this.#marked) return;
    this.#marked = result;
    const { state } = this.code.view;
    const within = (offset: number): number => Math.max(0, Math.min(offset, state.doc.length));
    const marks = result.problems
      .filter(({ file }) => file === this.#shown)
      .map(
        ({ from, to, severity, message }): Diagnostic => ({
          from: within(from),
          to: within(Math.max(from, to)),
          severity,
          message,
        }),
      );
    this.code.view.dispatch(setDiagnostics(state, marks));
  }
}
