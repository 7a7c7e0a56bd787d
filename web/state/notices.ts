import { Signal } from './signal.ts';

/** Why the last thing that the reader tried was refused. */
export class Notices {
  readonly refused = new Signal();
  readonly #changes: Signal;
  #current: Error | undefined;

  constructor(changes: Signal) {
    this.#changes = changes;
  }

  get current(): Error | undefined {
    return this.#current;
  }

  readonly refuse = (error: unknown): void => {
    this.show(error instanceof Error ? error : new Error(String(error)));
    this.refused.send();
  };

  show(notice: Error | undefined): void {
    if (notice === this.#current) return;
    this.#current = notice;
    this.#changes.send();
  }

  /** The result, or nothing if the attempt throws and so is refused. */
  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.refuse(error);
      return undefined;
    }
  }

  dismiss(): void {
    this.show(undefined);
  }
}
