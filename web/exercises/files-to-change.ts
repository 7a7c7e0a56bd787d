import type { Exercise } from './exercise.ts';

/** Those in which the solution differs from the starter. One that the instructions name comes first. */
export function filesToChange({ starter = {}, solution = {}, text }: Exercise): string[] {
  const isNamed = (path: string): boolean => text.includes(path.replace(/.*\//, ''));
  return Object.keys(solution)
    .filter((path) => solution[path] !== starter[path])
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
}
