import { classOf, mainPath, type RobotSource } from './robot-source.ts';

const packageLine = /^\s*package\s+[\w.]+\s*;\s*/m;

/**
 * The reader's code from another exercise, with the files of this one's starter that it lacks.
 * Those join the reader's package, whatever that has been renamed to.
 */
export function carriedInto(starter: RobotSource, own: RobotSource): RobotSource {
  const owned = new Set(Object.keys(own.files).map(classOf));
  const folders = own.main.split('.').slice(0, -1);
  const heading = folders.length > 0 ? `package ${folders.join('.')};\n\n` : '';
  const added = Object.entries(starter.files)
    .filter(([path]) => path !== mainPath(starter) && !owned.has(classOf(path)))
    .map(([path, text]) => [
      [...folders, `${classOf(path)}.java`].join('/'),
      heading + text.replace(packageLine, ''),
    ]);
  return { main: own.main, files: { ...own.files, ...Object.fromEntries(added) } };
}
