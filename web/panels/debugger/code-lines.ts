// Between the lines of the code that runs, and those in the editor, which may have been edited since.
import { diffArrays } from 'diff';
import type { CodeLine } from '../../robots/debug/moment.ts';
import type { RobotEditor } from '../write/robot-editor.ts';

/** Beyond this many changed lines, two texts are simply different. */
const mostEdits = 1000;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** By each line's number before, its number after. A changed line stays itself, and a removed one has none. */
export function matchLines(before: string, after: string): (number | undefined)[] {
  const numbers: (number | undefined)[] = [undefined];
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: mostEdits }) ?? [];
  let next = 1;
  parts.forEach(({ added, removed, count }, index) => {
    const following = parts[index + 1];
    const kept = !removed ? count : following?.added ? following.count : 0;
    for (let line = 0; !added && line < count; line++) {
      numbers.push(line < kept ? next + line : undefined);
    }
    if (!removed) next += count;
  });
  return numbers;
}

interface FileLines {
  /** As they run. */
  texts: string[];
  /** Absent if the file has not been edited. */
  numbers: (number | undefined)[] | undefined;
}

const known = new WeakMap<object, Map<string, FileLines>>();

function fileLines({ source, sourceAsRun }: RobotEditor, path: string): FileLines {
  const files = known.get(source ?? known) ?? new Map<string, FileLines>();
  known.set(source ?? known, files);
  const [before = '', after = ''] = [sourceAsRun?.files[path], source?.files[path]];
  const lines = files.get(path) ?? {
    texts: linesOf(before),
    numbers: before === after ? undefined : matchLines(before, after),
  };
  files.set(path, lines);
  return lines;
}

/** A file's folder need not match its package. */
export const pathOf = (editor: RobotEditor, file: string): string | undefined =>
  editor.find(file) ?? editor.find(file.slice(file.lastIndexOf('/') + 1));

export interface EditorLine {
  path: string;
  line: number;
  /** The code that ran. */
  text: string;
}

/** Absent if the editor has no such line. */
export function inEditor(
  editor: RobotEditor,
  { file, line }: CodeLine,
  path = pathOf(editor, file),
): EditorLine | undefined {
  if (path === undefined) return undefined;
  const { texts, numbers } = fileLines(editor, path);
  const [number, text] = [numbers ? numbers[line] : line, texts[line - 1]];
  return number && text !== undefined ? { path, line: number, text: text.trim() } : undefined;
}

export function goToLine(editor: RobotEditor, place: CodeLine | undefined): void {
  const shown = place && inEditor(editor, place);
  if (shown) editor.goTo(shown.path, shown.line);
}

const numbered = new WeakMap<object, { key: unknown[]; numbers: Map<number, number> }>();

/** For each of those lines that is in the file on show: its place in the list, and its number in the editor. */
export function shownLines(editor: RobotEditor, lines: readonly CodeLine[]): Map<number, number> {
  const { path, source } = editor;
  const last = numbered.get(lines);
  if (last?.key[0] === source && last?.key[1] === path) return last.numbers;
  const files = new Set(lines.map(({ file }) => file));
  const onShow = new Set([...files].filter((file) => pathOf(editor, file) === path));
  const numbers = new Map<number, number>();
  lines.forEach((place, index) => {
    const shown = onShow.has(place.file) && inEditor(editor, place, path);
    if (shown) numbers.set(index, shown.line);
  });
  numbered.set(lines, { key: [source, path], numbers });
  return numbers;
}
