// The course's Java. A folder holds only the files that its step changes.

import type { Files } from '../exercise.ts';

const sources = import.meta.glob<string>('./java/**/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The files that are directly in that folder of `java/`, by their paths in a robot. */
export function filesIn(folder: string): Files {
  const start = `./java/${folder}/`;
  return Object.fromEntries(
    Object.entries(sources)
      .filter(([path]) => path.startsWith(start) && !path.includes('/', start.length))
      .map(([path, text]) => [`my/${path.slice(start.length)}`, text]),
  );
}

/** An exercise starts from the solution that it follows, and adds its own `starter/` to that. */
export function codeOf(name: string, earlier: Files = {}): { starter: Files; solution: Files } {
  const starter = { ...earlier, ...filesIn(`${name}/starter`) };
  return { starter, solution: { ...starter, ...filesIn(name) } };
}
