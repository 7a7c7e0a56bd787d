import { affects, usualAxis } from '../../experiments/axes.ts';
import { type Experiment, parseExperiment } from '../../experiments/experiment.ts';
import type { Cell, Grid } from '../../experiments/grid.ts';
import type { Match } from '../../experiments/opponents.ts';
import { type Ready, readyExperiments } from '../../experiments/ready.ts';
import { Run, type Workers } from '../../experiments/run.ts';
import { limits } from '../../scene/limits.ts';
import type { Bot, Scene } from '../../scene/schema.ts';

/** What the page round the panels does for them. */
export interface PageHost {
  workers: Workers;
  draw(): void;
  /** Many battles end each second, so this may wait. */
  drawSoon(): void;
  started(experiment: Experiment): void;
  openInPlayground(scene: Scene): void;
  /** A live view of a battle. */
  figure(match: Match): unknown;
  download(file: Blob, name: string): void;
}

/** All that the experiments page shows: the form's draft, and the last run. */
export class ExperimentPage {
  readonly host: PageHost;
  draft = parseExperiment(readyExperiments.luck.experiment);
  /** What the draft is, until it is changed. */
  ready: Ready | undefined = readyExperiments.luck;
  /** Settings that stay in the table of changes even while A and B agree on them. */
  pinned: string[] = [];
  run: Run | undefined;
  /** What the run is, if it is a ready one. */
  runReady: Ready | undefined;
  watched: { grid: Grid; cell: Cell } | undefined;
  /** Why the last thing that the reader tried was refused. */
  notice: string | undefined;

  constructor(host: PageHost) {
    this.host = host;
  }

  /** The bot that is measured, as that scene has it. */
  botIn(scene: Scene): Bot {
    return scene.bots[this.draft.bot] as Bot;
  }

  open(experiment: Experiment, ready?: Ready): void {
    this.run?.cancel();
    this.run = undefined;
    this.watched = undefined;
    this.pinned = [];
    this.draft = experiment;
    this.change({}, ready);
  }

  change(changes: Partial<Experiment>, ready?: Ready): void {
    const draft = { ...this.draft, ...changes };
    if (draft.kind === 'compare') draft.b ??= draft.a;
    const bot = draft.a.bots[draft.bot] as Bot;
    draft.axes = draft.axes.filter(({ setting }) => affects(setting, bot));
    if (draft.kind === 'sweep' && draft.axes.length === 0) {
      const setting = ['gun.k', 'walls.lookahead'].find((name) => affects(name, bot));
      draft.axes = [usualAxis(setting ?? 'walls.margin', draft.a)];
    }
    this.draft = draft;
    this.ready = ready;
    this.notice = undefined;
    this.host.draw();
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

  start(): void {
    void this.attempt(() => {
      const { b, ...rest } = this.draft;
      const experiment = parseExperiment(rest.kind === 'compare' ? { ...rest, b } : rest);
      const run = new Run(experiment, this.host.workers, this.host.drawSoon);
      this.run?.cancel();
      this.run = run;
      this.runReady = this.ready;
      this.notice = undefined;
      void run.start();
      this.host.started(experiment);
    });
  }

  /** Compares on the seeds after an experiment's own: adding to those until they convince is peeking. */
  compareAfresh(experiment: Experiment, b: Scene, seeds = experiment.seeds): void {
    const seed = (experiment.a.seed + experiment.seeds) % (limits.seed + 1);
    this.open({ ...experiment, kind: 'compare', a: { ...experiment.a, seed }, b, seeds });
    this.start();
  }

  watch(watched: ExperimentPage['watched']): void {
    this.watched = watched;
    this.host.draw();
  }
}
