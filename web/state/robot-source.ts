// Changes to a robot's source files. A file is named after its class, and follows when that is renamed.
import { pathOfSource } from '../robots/entry.ts';

export interface RobotSource {
  main: string;
  files: Record<string, string>;
}

export const classOf = (path: string): string => path.replace(/^.*\/|\.java$/g, '');
export const mainPath = ({ main }: RobotSource): string => `${main.replaceAll('.', '/')}.java`;
const fullName = (path: string): string => path.replace(/\.java$/, '').replaceAll('/', '.');
const beside = (path: string, name: string): string => path.replace(/[^/]*$/, () => `${name}.java`);

/** The robot after a change, and the file to show. */
export interface SourceChange {
  source: RobotSource;
  path: string;
}

/** The file keeps its place among the others. */
export function withText(
  source: RobotSource,
  before: string,
  text: string,
  wanted = pathOfSource(text, before) ?? before,
): SourceChange {
  const path = Object.hasOwn(source.files, wanted) ? before : wanted;
  const files = Object.entries(source.files).map((it) => (it[0] === before ? [path, text] : it));
  const main = mainPath(source) === before ? fullName(path) : source.main;
  return { source: { main, files: Object.fromEntries(files) }, path };
}

/** Why a class beside that file cannot have that name. */
export function faultInName(source: RobotSource, file: string, name: string): string | undefined {
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) {
    return 'Use only letters and digits, and start with a letter.';
  }
  // Windows and macOS take names that differ only in case for one file.
  const wanted = beside(file, name).toLowerCase();
  const taken = Object.keys(source.files).find((path) => path.toLowerCase() === wanted);
  return taken && `There is already a file called ${classOf(taken)}.java.`;
}

/** An empty class, in the robot's own package. */
export function withNewClass(source: RobotSource, name: string): SourceChange {
  const path = beside(mainPath(source), name);
  const folder = source.main.split('.').slice(0, -1).join('.');
  const text = `${folder && `package ${folder};\n\n`}public class ${name} {\n    \n}\n`;
  return { source: { ...source, files: { ...source.files, [path]: text } }, path };
}

const stringsAndNames = /"(?:\\.|[^"\\\n])*"|[\p{L}\p{N}_$]+/gu;

/** The class has its new name in every file, but not inside strings. */
export function withRenamedClass(source: RobotSource, path: string, name: string): SourceChange {
  const rename = (text: string): string =>
    text.replace(stringsAndNames, (word) => (word === classOf(path) ? name : word));
  const files = Object.fromEntries(
    Object.entries(source.files).map(([each, text]) => [each, rename(text)]),
  );
  return withText({ ...source, files }, path, files[path] ?? '', beside(path, name));
}

export function withoutFile(source: RobotSource, path: string): SourceChange {
  const { [path]: _, ...files } = source.files;
  return { source: { ...source, files }, path: mainPath(source) };
}
