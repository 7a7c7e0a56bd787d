/** Tells whoever listens that something has happened. */
export class Signal {
  readonly #listeners: (() => void)[] = [];

  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  readonly send = (): void => {
    for (const listener of this.#listeners) listener();
  };
}
