import { batch, computed, signal } from '@preact/signals-core';
import { onChange } from '../../engine/signals.ts';
import { loadPart } from '../../files/own-parts.ts';
import { CodeComparison, type Question } from '../../state/code-comparison.ts';
import type { Uses } from '../../state/reader-state.ts';
import { mainPath, type RobotSource } from '../../state/robot-source.ts';
import {
  codeInScenes,
  isSameCode,
  keepVersion,
  type OldCode,
  oldCodeOf,
  removeVersion,
} from '../../state/robot-versions.ts';
import { starterRobot } from '../../state/written-robot.ts';
import { pageScenes } from '../bot-picker/page-scenes.ts';
import { type RobotEditor, withMainFound } from '../write/robot-editor.ts';
import { pageWorkers } from './page-workers.ts';

/** The workers play one comparison at a time. */
let latest: CodeComparison | undefined;

/** What the reader has chosen and asked for in one editor's Compare tab. */
export class Versions {
  readonly comparison = signal<CodeComparison>();
  readonly #state: Uses<'doc' | 'player' | 'notices'>;
  readonly #editor: RobotEditor;
  readonly #elsewhere: readonly OldCode[];
  readonly #chosen = signal<RobotSource>();
  /** What has just been done, and to which code. */
  readonly #note = signal<{
    text: string;
    of: RobotSource | undefined;
    putBack?: (() => void) | undefined;
  }>();

  readonly #present = computed((): RobotSource | undefined => {
    const { source, edited } = this.#editor;
    // As Run would take it.
    return source && edited ? ({ ...source, ...withMainFound(source) } as RobotSource) : source;
  });

  readonly #choices = computed((): OldCode[] => {
    const present = this.#present.value;
    const code = { running: this.#running.value, elsewhere: this.#elsewhere };
    return present ? oldCodeOf(this.#state.doc, this.#editor.bot, { present, ...code }) : [];
  });

  /** The battle is read on every tick, and this keeps the list from being made as often. */
  readonly #running = computed(() => (this.#runs.value ? this.#editor.sourceAsRun : undefined));
  readonly #runs = computed(() => this.#editor.sourceThatRuns !== undefined);

  readonly #old = computed((): OldCode | undefined => {
    const chosen = this.#chosen.value;
    const { choices } = this;
    return choices.find(({ source }) => chosen && isSameCode(source, chosen)) ?? choices[0];
  });

  readonly #question = computed((): Question | undefined => {
    const [old, present] = [this.old?.source, this.#present.value];
    return old && present && { scene: this.#state.doc.scene, bot: this.#editor.bot, old, present };
  });

  constructor(state: Uses<'doc' | 'player' | 'notices'>, editor: RobotEditor) {
    this.#state = state;
    this.#editor = editor;
    const main = state.doc.scene.bots[editor.bot]?.robot?.main;
    // Every new robot begins with the same name, which so says nothing.
    const isNamed = main !== undefined && main !== starterRobot.main;
    this.#elsewhere = isNamed ? codeInScenes(pageScenes.library?.entries ?? [], main) : [];
  }

  get choices(): OldCode[] {
    return this.#choices.value;
  }

  get old(): OldCode | undefined {
    return this.#old.value;
  }

  /** Absent while there is no old code. */
  get question(): Question | undefined {
    return this.#question.value;
  }

  /** It goes once the code is edited. */
  get note(): { text: string; putBack?: (() => void) | undefined } | undefined {
    const note = this.#note.value;
    return note?.putBack || note?.of === this.#present.value ? note : undefined;
  }

  choose(old: OldCode | undefined): void {
    this.#chosen.value = old?.source;
  }

  keep(): void {
    const present = this.#present.value;
    if (!present) return;
    batch(() => {
      const { number, source } = keepVersion(this.#state.doc, this.#editor.bot, present);
      this.#chosen.value = source;
      this.#tell(`This code is kept as version ${number}.`);
    });
  }

  /** Undo is forgotten on a reload, so the code that is replaced is kept too. */
  goBack(): void {
    const { question } = this;
    if (!question) return;
    const { old, present, bot } = question;
    const { doc, player } = this.#state;
    const { number } = keepVersion(doc, bot, present);
    const { path } = this.#editor;
    this.#editor.commit({ source: old, path: path in old.files ? path : mainPath(old) });
    player.playing = true;
    this.#chosen.value = present;
    this.#tell(`You went back. The code that you had is kept as version ${number}.`);
  }

  remove(): void {
    const { old } = this;
    if (old?.kind !== 'kept') return;
    const restore = removeVersion(this.#state.doc, old.number);
    this.#tell(`Version ${old.number} was removed.`, () => {
      restore();
      this.choose(old);
      this.#tell('It is back.');
    });
  }

  async compare(): Promise<void> {
    const { question } = this;
    if (!question || !pageWorkers.load) return;
    try {
      const { pool } = await loadPart(pageWorkers.load());
      await this.play(new CodeComparison(question, pool));
    } catch (error) {
      this.#state.notices.refuse(error);
    }
  }

  /** It stops if another scene is opened, where nobody would see it. */
  async play(comparison: CodeComparison): Promise<void> {
    latest?.stop();
    latest = comparison;
    this.comparison.value = comparison;
    if (!this.note?.putBack) this.#note.value = undefined;
    const stopWatching = onChange(
      () => this.#state.doc.origin,
      () => comparison.stop(),
    );
    await comparison.play();
    stopWatching();
  }

  #tell(text: string, putBack?: () => void): void {
    this.#note.value = { text, of: this.#present.value, putBack };
  }
}
