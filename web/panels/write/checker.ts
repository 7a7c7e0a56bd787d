import { signal } from '@preact/signals-core';
import { type BuildProgress, compileJava, type Problem, warmUp } from '../../robots/build.ts';

/** How long typing must pause before the code is checked. In milliseconds. */
const pause = 500;

type Files = Record<string, string>;

/** Asks the compiler about the code as it is typed, one question at a time. */
export class Checker {
  /** What the compiler last said, and of which files. */
  readonly result = signal<{ files: Files; problems: Problem[] }>();
  /** While the compiler is on its way. */
  readonly progress = signal<BuildProgress>();
  /** While this is set, nothing is checked, and so the compiler is not downloaded. */
  waits = false;
  #wanted: Files | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<void> | undefined;

  check(files: Files): void {
    if (this.waits || files === this.#wanted) return;
    this.#wanted = files;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#queue = (this.#queue ?? this.#start()).then(() => this.#compile(files));
    }, pause);
  }

  // If the compiler cannot run, the battle says why. So its failures need no second message here.
  async #start(): Promise<void> {
    await warmUp((progress) => {
      this.progress.value = progress;
    }).catch(() => undefined);
    this.progress.value = undefined;
  }

  async #compile(files: Files): Promise<void> {
    if (files !== this.#wanted) return;
    // The editor counts a line's end as one character, and the offsets must agree.
    const texts = Object.entries(files).map(([path, text]) => [path, text.replace(/\r\n?/g, '\n')]);
    const compiled = await compileJava(Object.fromEntries(texts)).catch(() => undefined);
    this.result.value = compiled && { files, problems: compiled.problems };
  }
}
