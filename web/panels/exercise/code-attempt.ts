import { batch, computed, signal } from '@preact/signals-core';
import { onChange } from '../../engine/signals.ts';
import { type Answer, answerOf, battleOf } from '../../exercises/answer.ts';
import { battleScene, type Exercise } from '../../exercises/exercise.ts';
import { filesToChange } from '../../exercises/files-to-change.ts';
import { withValue } from '../../scene/edit.ts';
import { isSame, type Playthrough, playthroughOf } from '../../scene/playthrough.ts';
import type { Robot } from '../../scene/robot.ts';
import type { Scene } from '../../scene/schema.ts';
import { carriedInto } from '../../state/carried-code.ts';
import { type ExerciseWork, type Work, workIn } from '../../state/exercise-work.ts';
import type { ReaderState } from '../../state/reader-state.ts';
import { classOf, mainPath, type RobotSource } from '../../state/robot-source.ts';
import type { TextStore } from '../../state/scene-library.ts';
import { RobotEditor, withMainFound } from '../write/robot-editor.ts';
import { Attempt } from './attempt.ts';

export interface CodeSetting {
  exercise: Exercise;
  work: ExerciseWork;
  store: TextStore;
  /** Whether its starter can be played with no compiler. */
  isLinked: boolean;
}

/** An event of the window. The browser's own `storage` tells only the other tabs. */
export const workSaved = 'tanklab-work-saved';

const sourceOf = (files: Record<string, string>): RobotSource =>
  answerOf(files).robot as RobotSource;

/** It leaves the compiler alone until the reader first runs code. */
class ExerciseEditor extends RobotEditor {
  readonly #beforeRun: () => void;

  constructor(state: ReaderState, bot: number, beforeRun: () => void) {
    super(state, bot);
    this.checker.waits = true;
    this.#beforeRun = beforeRun;
  }

  override apply(): void {
    this.checker.waits = false;
    super.apply();
  }

  override run(): void {
    this.checker.waits = false;
    this.#beforeRun();
    super.run();
  }

  /** A listing's own scene would take the exercise's place. */
  protected override openedListing(): boolean {
    return false;
  }
}

/** The code is the document's draft, as in Write a bot, and is stored whenever it changes. */
export class CodeAttempt extends Attempt {
  editor: RobotEditor;
  readonly store: TextStore;
  readonly starter: RobotSource;
  readonly solution: RobotSource | undefined;
  readonly showsSolution = signal(false);
  readonly showsOtherCode = signal(false);
  readonly #robot = computed((): Robot => withMainFound(this.source));

  constructor(state: ReaderState, { exercise, work, store, isLinked }: CodeSetting) {
    super(state, exercise, work);
    const { starter = {}, solution, bot } = exercise;
    this.store = store;
    this.starter = sourceOf(starter);
    this.solution = solution && sourceOf(solution);
    this.editor = this.#newEditor();
    const source = work.present.source ?? this.starter;
    const needsRun = !isLinked || !isSame(source, this.starter);
    this.origin = {
      ...this.origin,
      playthrough: isLinked ? battleOf(exercise, 0, { robot: this.starter }) : this.#standingIn(0),
      drafts: needsRun ? [{ paths: [['bots', bot, 'robot']], text: JSON.stringify(source) }] : [],
    };
  }

  /** As typed. */
  get source(): RobotSource {
    return this.editor.source ?? this.work.present.source ?? this.starter;
  }

  /** Otherwise a tank that stands still holds its place. */
  get isInArena(): boolean {
    return this.state.doc.scene.bots[this.exercise.bot]?.robot !== undefined;
  }

  /** Whether the reader has written something that the arena does not show yet. */
  get hasNewCode(): boolean {
    return this.editor.edited && (this.isInArena || !isSame(this.source, this.starter));
  }

  get isUnsaved(): boolean {
    void this.workChanged.value;
    return this.work.failed;
  }

  /** The reader's work in the exercise that this one follows, until they begin on this one. */
  get offered(): Work | undefined {
    void this.workChanged.value;
    const { follows } = this.exercise;
    const before = follows && !this.work.present.source ? workIn(this.store, follows) : undefined;
    return before?.source && before;
  }

  override get isOutdated(): boolean {
    const { answer } = this.check.value ?? {};
    return answer !== undefined && !isSame(answer, this.answer);
  }

  override checkAnswer(): Promise<void> {
    this.editor.apply();
    // It is still edited if the scene has refused it, and has said why.
    return this.editor.edited ? Promise.resolve() : super.checkAnswer();
  }

  /** An editor listens to the window, which would keep a figure alive that has left the page. */
  rest(): void {
    this.stopChecking();
    this.editor.code.view.destroy();
  }

  /** For a figure that comes back to the page. Its code is in the document. */
  renewEditor(): void {
    this.editor = this.#newEditor();
  }

  /** Puts that code in the editor. What was there joins the earlier code. */
  replace(source: RobotSource, why: string): void {
    const isOwn = ![source, this.starter, this.solution].some((it) => isSame(it, this.source));
    if (isOwn) this.work.keep(this.source, why);
    this.#type(source);
    this.#save();
  }

  carry(source: RobotSource): void {
    this.replace(carriedInto(this.starter, source), 'Before other code was brought in');
  }

  /** Takes up what another tab has stored, or another figure of this page. */
  followStore(): void {
    if (this.state.doc.origin !== this.origin) return;
    this.work.refresh();
    const { source } = this.work.present;
    if (source && !isSame(source, this.source)) this.#type(source);
    this.workChanged.value = {};
  }

  protected override get answer(): Answer {
    return { robot: this.#robot.value };
  }

  protected override battleFromStart(battle: number): Playthrough {
    return this.isInArena ? super.battleFromStart(battle) : this.#standingIn(battle);
  }

  protected override open(playthrough: Playthrough): void {
    const { source } = this;
    batch(() => {
      super.open(playthrough);
      // The scene may hold the code that was typed by now, and then it is no draft.
      this.#type(source);
    });
  }

  protected override onPass(answer: Answer): void {
    super.onPass(answer);
    if ('robot' in answer) this.work.keep(answer.robot as RobotSource, 'It passed');
  }

  protected override opened(): void {
    const { view } = this.state;
    view.update({ writing: this.exercise.bot });
    if (!view.overlaysFixed) view.update({ overlays: new Set(['trails']) });
    this.onClose(() => view.update({ writing: undefined }));
    const stop = onChange(
      () => JSON.stringify(this.editor.source),
      () => this.state.doc.origin === this.origin && this.#save(),
    );
    this.onClose(stop);
  }

  #newEditor(): RobotEditor {
    const editor = new ExerciseEditor(this.state, this.exercise.bot, () => this.stopChecking());
    editor.open(filesToChange(this.exercise)[0] ?? '');
    return editor;
  }

  #standingIn(battle: number): Playthrough {
    const scene = battleScene(this.exercise, battle);
    const { bot } = this.exercise;
    const name = classOf(mainPath(this.starter));
    const still = { ...scene.bots[bot], name, robot: undefined };
    return playthroughOf(withValue(scene, ['bots', bot], still) as Scene);
  }

  #type(source: RobotSource): void {
    this.editor.change({ source, path: this.editor.path });
  }

  #save(): void {
    if (isSame(this.source, this.work.present.source)) return;
    this.work.save(this.source);
    window.dispatchEvent(new Event(workSaved));
  }
}
