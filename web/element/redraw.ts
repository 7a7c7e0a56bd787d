import { effect } from '@preact/signals-core';

/** Runs a drawing function, and says once when anything that it read has changed. */
export class Redraw {
  readonly #onStale: () => void;
  #stop: (() => void) | undefined;

  constructor(onStale: () => void) {
    this.#onStale = onStale;
  }

  run(draw: () => void): void {
    let drawn = false;
    this.#stop?.();
    // Its second run reads nothing, so it is not run a third time.
    this.#stop = effect(() => {
      if (drawn) return this.#onStale();
      drawn = true;
      draw();
    });
  }
}
