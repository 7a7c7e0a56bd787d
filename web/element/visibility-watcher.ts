import type { ReactiveController } from '@lit/reactive-element';

/** Says whenever an element comes within, or leaves, a margin round the viewport. */
export class VisibilityWatcher implements ReactiveController {
  readonly #host: Element;
  readonly #observer: IntersectionObserver;
  readonly #see: (within: boolean) => unknown;

  constructor(host: Element, rootMargin: string, see: (within: boolean) => unknown) {
    this.#host = host;
    this.#see = see;
    this.#observer = new IntersectionObserver(
      (entries) => see(Boolean(entries.at(-1)?.isIntersecting)),
      { rootMargin },
    );
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#see(false);
  }
}
