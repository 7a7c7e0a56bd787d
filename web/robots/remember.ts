import type { BuildProgress, OnProgress } from './built.ts';

interface Work<Result> {
  result: Promise<Result>;
  listeners: Set<OnProgress>;
  latest?: BuildProgress;
}

/**
 * Does each piece of work once, and tells its progress to all who ask while it runs. Work that
 * failed is done again.
 * @param most how many results to keep. Those asked for longest ago go first.
 */
export function remembered<Result>(most: number) {
  const known = new Map<string, Work<Result>>();

  function begin(key: string, perform: (onProgress: OnProgress) => Promise<Result>): Work<Result> {
    const work: Work<Result> = {
      listeners: new Set(),
      result: Promise.resolve().then(() => perform(report)),
    };
    function report(progress: BuildProgress): void {
      work.latest = progress;
      for (const listener of work.listeners) listener(progress);
    }
    work.result.then(
      () => delete work.latest,
      () => known.delete(key),
    );
    return work;
  }

  return (
    key: string,
    onProgress: OnProgress,
    perform: (onProgress: OnProgress) => Promise<Result>,
  ): Promise<Result> => {
    const work = known.get(key) ?? begin(key, perform);
    known.delete(key);
    known.set(key, work);
    for (const oldest of [...known.keys()].slice(0, -most)) known.delete(oldest);
    if (work.latest) onProgress(work.latest);
    work.listeners.add(onProgress);
    return work.result.finally(() => work.listeners.delete(onProgress));
  };
}
