// One reader at one exercise: checking their answer, and showing its battles in their figure.
import { batch, signal } from '@preact/signals-core';
import { onChange } from '../../engine/signals.ts';
import { ignoreAbort } from '../../engine/slices.ts';
import { type Answer, battleOf } from '../../exercises/answer.ts';
import { answerKind, battleScene, type Exercise } from '../../exercises/exercise.ts';
import { type BattleResult, judge, type Verdict } from '../../exercises/judge.ts';
import { isSame, type Playthrough, playthroughOf } from '../../scene/playthrough.ts';
import type { Bot } from '../../scene/schema.ts';
import { type ExerciseWork, standardOf } from '../../state/exercise-work.ts';
import type { Origin } from '../../state/origin.ts';
import type { ReaderState } from '../../state/reader-state.ts';

export interface Check {
  answer: Answer;
  /** So far. */
  battles: readonly BattleResult[];
  /** Absent while it is being checked. */
  verdict?: Verdict;
}

const ticksToDiagnose = 1000;

/** For an answer of settings, or one that is driven by hand. `CodeAttempt` adds Java. */
export class Attempt {
  readonly state: ReaderState;
  readonly exercise: Exercise;
  readonly work: ExerciseWork;
  origin: Origin;
  /** The latest. */
  readonly check = signal<Check>();
  /** Which of the exercise's battles is on show. */
  readonly battle = signal(0);
  /** Replaced whenever the stored work changes. */
  protected readonly workChanged = signal({});
  readonly #standard: string;
  readonly #closers: (() => void)[] = [];
  #checking = new AbortController();

  constructor(state: ReaderState, exercise: Exercise, work: ExerciseWork) {
    this.state = state;
    this.exercise = exercise;
    this.work = work;
    this.#standard = standardOf(exercise);
    const { title, bot, goals } = exercise;
    const targets = goals.flatMap((goal) =>
      goal.type === 'reach' ? goal.points.map((it) => ({ ...it, radius: goal.radius })) : [],
    );
    const playthrough = playthroughOf(battleScene(exercise, 0));
    this.origin = { playthrough, title, bot, targets, end: this.#pauseOf(0) };
    const stop = onChange(
      () => state.doc.origin === this.origin,
      (isOpen) => (isOpen ? this.opened() : this.#close()),
    );
    this.onClose(stop);
  }

  get passed(): boolean {
    void this.workChanged.value;
    const { passed } = this.work.present;
    return this.work.name.startsWith('shared.') ? passed === this.#standard : passed !== undefined;
  }

  get hintsOpen(): number {
    void this.workChanged.value;
    return this.work.present.hints;
  }

  get isChecking(): boolean {
    const check = this.check.value;
    return check !== undefined && !check.verdict;
  }

  /** Whether the answer has changed since it was checked. */
  get isOutdated(): boolean {
    const { answer } = this.check.value ?? {};
    if (!answer || 'inputs' in answer) return false;
    const [checked, present] = [answer, this.answer].map((it) => battleOf(this.exercise, 0, it));
    return !isSame(checked, present);
  }

  lastTickOf(battle: number): number {
    return this.exercise.battles[battle]?.ticks ?? this.exercise.ticks;
  }

  onClose(closer: () => void): void {
    this.#closers.push(closer);
  }

  openHint(): void {
    this.work.note({ hints: this.hintsOpen + 1 });
    this.workChanged.value = {};
  }

  /** For driving by hand, which is checked when its time is up. */
  start(): void {
    this.stopChecking();
    this.check.value = undefined;
    void this.state.doc.restartWith(this.origin.playthrough.scene);
    this.state.player.playing = true;
  }

  async checkAnswer(): Promise<void> {
    this.stopChecking();
    this.state.player.playing = false;
    const { signal } = this.#checking;
    const { answer } = this;
    const onProgress = (battles: readonly BattleResult[]): void => {
      if (!signal.aborted) this.check.value = { answer, battles };
    };
    onProgress([]);
    try {
      const verdict = await judge(this.exercise, answer, { signal, onProgress });
      signal.throwIfAborted();
      batch(() => {
        this.check.value = { answer, battles: verdict.battles, verdict };
        if (verdict.passed) this.onPass(answer);
        if (verdict.battles.length > 0) this.show(verdict.passed ? 0 : verdict.battles.length - 1);
      });
    } catch (error) {
      if (signal.aborted) return ignoreAbort(error);
      this.check.value = undefined;
      this.state.notices.refuse(error);
    }
  }

  stopChecking(): void {
    this.#checking.abort();
    this.#checking = new AbortController();
    if (this.isChecking) this.check.value = undefined;
  }

  /** A battle that failed opens paused, at the tick that shows why. Any other plays from its start. */
  show(battle: number): void {
    const { player, view } = this.state;
    const result = this.isOutdated ? undefined : this.check.value?.battles[battle];
    const isDriven = answerKind(this.exercise) === 'hand';
    batch(() => {
      this.battle.value = battle;
      player.pauseAt = this.#pauseOf(battle);
      view.select(this.exercise.bot);
      if (result && !result.passed) {
        player.playing = false;
        if (isDriven) void player.seek(result.playthrough.tick);
        else this.open({ ...result.playthrough, latest: this.#playedFor(result, battle) });
      } else if (!isDriven) {
        this.open(this.battleFromStart(battle));
        player.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
      }
    });
  }

  protected get answer(): Answer {
    const { doc, player } = this.state;
    if (answerKind(this.exercise) === 'settings')
      return { bot: doc.scene.bots[this.exercise.bot] as Bot };
    const { scene, inputs } = player.playthrough;
    const wasEdited = !isSame(scene, this.origin.playthrough.scene);
    return { inputs: wasEdited ? [{ tick: 0, scene, placed: [] }, ...inputs] : inputs };
  }

  protected battleFromStart(battle: number): Playthrough {
    return battleOf(this.exercise, battle, this.answer);
  }

  protected open(playthrough: Playthrough): void {
    void this.state.doc.restartWith(playthrough.scene);
    if (playthrough.latest) void this.state.player.open(playthrough);
  }

  protected onPass(_answer: Answer): void {
    this.work.note({ passed: this.#standard });
    this.workChanged.value = {};
  }

  /** Its figure has taken it. */
  protected opened(): void {
    if (answerKind(this.exercise) !== 'hand') return;
    const { player } = this.state;
    const isOver = (): boolean => {
      const { latest = 0, end = Infinity } = player.session ?? {};
      return latest >= Math.min(end, this.lastTickOf(0));
    };
    const stop = onChange(isOver, (over) => {
      if (over) void this.checkAnswer();
      else this.check.value = undefined;
    });
    this.onClose(stop);
  }

  /** A check stops at the first mistake, and a diagnosis needs more of the battle than that. */
  #playedFor({ ticks, missed }: BattleResult, battle: number): number {
    const enough = Math.min(this.lastTickOf(battle), ticksToDiagnose);
    return missed === 'code' ? ticks : Math.max(ticks, enough);
  }

  /** A battle of rounds ends by itself, as a rule long before its time limit. */
  #pauseOf(battle: number): number | undefined {
    const { goals, rounds } = this.exercise;
    return goals.length > 0 && !rounds ? this.lastTickOf(battle) : undefined;
  }

  #close(): void {
    this.stopChecking();
    for (const close of this.#closers.splice(0)) close();
  }
}
