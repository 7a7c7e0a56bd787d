import type { Experiment } from '../../experiments/experiment.ts';
import type { Progress } from '../../experiments/run.ts';
import { appendProgress, readProgress, runName } from './database.ts';

function addTo(all: Map<string, Progress>, name: string, more: Progress): Progress {
  const progress = all.get(name) ?? { results: new Map(), milliseconds: 0 };
  for (const [key, result] of more.results) progress.results.set(key, result);
  progress.milliseconds = Math.max(progress.milliseconds, more.milliseconds);
  all.set(name, progress);
  return progress;
}

/** Finished battles. Those of this page are in memory too, so that Back needs no storage. */
export class SavedResults {
  readonly #build: string;
  readonly #failed: () => void;
  readonly #known = new Map<string, Progress>();
  readonly #unwritten = new Map<string, Progress>();
  readonly #names = new WeakMap<Experiment, string>();
  #writing: Promise<void> | undefined;

  constructor(build: string, failed: () => void) {
    this.#build = build;
    this.#failed = failed;
  }

  async load(experiment: Experiment): Promise<Progress> {
    const name = this.#nameOf(experiment);
    const stored = await readProgress(name).catch(this.#failed);
    for (const progress of stored ?? []) addTo(this.#known, name, progress);
    const { results, milliseconds = 0 } = this.#known.get(name) ?? {};
    return { results: new Map(results), milliseconds };
  }

  add(experiment: Experiment, progress: Progress): Promise<void> {
    const name = this.#nameOf(experiment);
    addTo(this.#known, name, progress);
    addTo(this.#unwritten, name, progress);
    this.#writing ??= this.#write();
    return this.#writing;
  }

  /** The battles that end during one write go together in the next. */
  async #write(): Promise<void> {
    for (const [name, progress] of this.#unwritten) {
      this.#unwritten.delete(name);
      await appendProgress(name, progress).catch(this.#failed);
    }
    this.#writing = undefined;
  }

  #nameOf(experiment: Experiment): string {
    const name = this.#names.get(experiment) ?? runName(this.#build, experiment);
    this.#names.set(experiment, name);
    return name;
  }
}
