/**
 * Long work, as a generator that yields wherever it may be paused. It yields a promise to wait for
 * that.
 */
export type Work<Result> = Generator<Promise<unknown> | undefined, Result, void>;

export interface Slicing {
  /** Once it is aborted, the work takes no further step. */
  signal?: AbortSignal | undefined;
  /** Called before each pause, to show how far the work has got. */
  onPause?: (() => void) | undefined;
  /** How long the work may run before the page gets a turn. */
  milliseconds?: number | undefined;
}

/**
 * Runs work without holding up the page. The first slice runs before this returns, so short work
 * is done at once.
 * @throws the signal's reason, after the work's `finally` blocks have run
 */
export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onPause, milliseconds = 12 }: Slicing = {},
): Promise<Result> {
  let deadline = performance.now() + milliseconds;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const step = work.next();
      if (step.done) return step.value;
      if (!step.value && performance.now() < deadline) continue;
      onPause?.();
      await (step.value ?? new Promise((resume) => setTimeout(resume)));
      deadline = performance.now() + milliseconds;
    }
  } finally {
    work.return(undefined as Result);
  }
}

/** For `catch`: being called off is no failure. */
export function ignoreAbort(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
}
