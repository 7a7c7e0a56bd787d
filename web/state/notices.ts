import { batch } from '@preact/signals-core';
import { useSignalsFor } from '../engine/signals.ts';

/** Why the last thing that the reader tried was refused. */
export class Notices {
  /** What is on show. */
  current: Error | undefined;
  lastRefusal: Error | undefined;

  constructor() {
    useSignalsFor(this, 'current', 'lastRefusal');
  }

  readonly refuse = (error: unknown): void =>
    batch(() => {
      this.lastRefusal = error instanceof Error ? error : new Error(String(error));
      this.show(this.lastRefusal);
    });

  show(notice: Error | undefined): void {
    this.current = notice;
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
