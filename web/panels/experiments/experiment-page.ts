import { onNewSeeds } from '../../experiments/comparison.ts';
import type { Experiment } from '../../experiments/experiment.ts';
import { experimentOf, type Form, formOf, withChanges } from '../../experiments/form.ts';
import type { BattleResult, Cell, Grid } from '../../experiments/grid.ts';
import { boxesAreValid } from '../../experiments/number-fields.ts';
import type { Match } from '../../experiments/opponents.ts';
import type { Pool } from '../../experiments/pool.ts';
import { type Progress, Run } from '../../experiments/run.ts';
import { withPageWording } from '../../scene/page-wording.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { Bot, Scene } from '../../scene/schema.ts';

/** What one place in the browser's history shows. */
export interface PageState {
  form: Form;
  /** The experiment whose results are on show, which the form may since have left behind. */
  ran?: Experiment | undefined;
}

/** What the page round the panels does for them. */
export interface PageHost {
  pool: Pool;
  draw(): void;
  /** Many battles end each second, so this may wait. */
  drawSoon(): void;
  /** `push` leaves the state before it for Back to return to. */
  keep(state: PageState, how: 'push' | 'replace'): void;
  /** The battles of that experiment that have ended, in this tab or any other. */
  loadProgress(experiment: Experiment): Promise<Progress>;
  /** It resolves once they are stored, or storing has failed. */
  addProgress(experiment: Experiment, progress: Progress): Promise<void>;
  /** The reader's earlier forms, the latest first. */
  recent(): readonly (PageState & { time: number })[];
  linkTo(state: PageState): Promise<string>;
  /** @param title keeps it among the reader's scenes */
  openInPlayground(match: Match, title?: string): void;
  /** A live view of a battle, which stops at `end`. */
  figure(match: Match, end: number | undefined): unknown;
}

/** All that the experiments page shows: the form, and the last run. */
export class ExperimentPage {
  readonly host: PageHost;
  form: Form;
  run: Run | undefined;
  watched: { grid: Grid; cell: Cell } | undefined;
  /** Why the last thing that the reader tried was refused. */
  notice: string | undefined;
  #ran: Experiment | undefined;

  constructor(host: PageHost, form: Form) {
    this.host = host;
    this.form = form;
  }

  get draft(): Experiment {
    return this.form.draft;
  }

  get state(): PageState {
    return { form: this.form, ran: this.#ran };
  }

  /** Whether nothing in the form keeps it from being run. */
  get complete(): boolean {
    return boxesAreValid(this.form) && this.draft.opponents.length > 0;
  }

  /** Whether the results on show are those of the form as it stands. */
  get current(): boolean {
    return this.complete && isSame(experimentOf(this.form), this.#ran);
  }

  /** The bot that is measured, as that scene has it. */
  botIn(scene: Scene): Bot {
    return scene.bots[this.draft.bot] as Bot;
  }

  /** Shows a state with the battles that it had finished, and plays none. */
  async restore({ form, ran }: PageState): Promise<void> {
    this.form = form;
    this.notice = undefined;
    await this.#showResults(ran);
  }

  /** Goes on to another experiment, from which Back returns. */
  open(state: PageState): Promise<void> {
    this.host.keep(state, 'push');
    return this.restore(state);
  }

  edit(form: Form): void {
    this.form = form;
    this.notice = undefined;
    this.host.keep(this.state, 'replace');
    this.host.draw();
  }

  change(changes: Partial<Experiment>): void {
    this.edit(withChanges(this.form, changes));
  }

  /** Shows the reader whatever it throws. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notice = (error as Error).message;
      this.host.draw();
    }
  }

  /** Runs the form. Results that were on show stay one step back. */
  start(): Promise<void> {
    return this.attempt(async () => {
      if (!this.complete) return;
      if (!this.current) {
        const { form } = this;
        const ran = experimentOf(form);
        // One that cannot be played is refused before it takes the place of any results.
        withPageWording(ran.a, () => new Run(ran));
        const before = this.#ran;
        if (before) this.host.keep({ form: formOf(before, form.chosen), ran: before }, 'replace');
        this.host.keep({ form, ran }, before ? 'push' : 'replace');
        await this.restore({ form, ran });
      }
      await this.carryOn();
    });
  }

  async carryOn(): Promise<void> {
    const { run, host } = this;
    if (!run || run.running) return;
    let stored: Promise<void> | undefined;
    const played = (key: string, result: BattleResult): void => {
      const progress = { results: new Map([[key, result]]), milliseconds: run.milliseconds };
      stored = host.addProgress(run.work.experiment, progress);
      host.drawSoon();
    };
    const ending = run.start(host.pool, played, () => host.drawSoon());
    host.draw();
    await ending;
    // Cancelling ends the workers, and the next run should not have to wait for new ones.
    if (!run.error) host.pool.warm();
    // A verdict that the reader has seen must survive a reload.
    await stored;
    host.draw();
  }

  async openAndStart(experiment: Experiment, chosen?: Form['chosen']): Promise<void> {
    await this.open({ form: formOf(experiment, chosen) });
    await this.start();
  }

  compareAfresh(experiment: Experiment, b: Scene, seeds = experiment.seeds): void {
    const next = onNewSeeds({ ...experiment, kind: 'compare', b }, seeds);
    void this.openAndStart(next, this.form.chosen);
  }

  watch(watched: ExperimentPage['watched']): void {
    this.watched = watched;
    this.host.draw();
  }

  async #showResults(ran: Experiment | undefined): Promise<void> {
    this.run?.cancel();
    this.run = undefined;
    this.watched = undefined;
    this.#ran = ran;
    const progress = ran && (await this.host.loadProgress(ran));
    // The reader may have gone on to another while that was read.
    if (ran && ran === this.#ran) this.run = new Run(ran, progress);
    this.host.draw();
  }
}
