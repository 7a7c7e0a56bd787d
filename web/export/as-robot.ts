// A built-in bot as a scene's Java robot: its export for classic Robocode, which runs here.
import type { Robot } from '../scene/robot.ts';
import type { Scene } from '../scene/schema.ts';
import { classicRobot } from './classic.ts';
import type { BotFolder, SourceFile } from './files.ts';

const isJava = ({ path }: SourceFile): boolean => path.endsWith('.java');
const isScript = ({ path }: SourceFile): boolean => path.endsWith('.js');
const byPath = (files: SourceFile[]): Record<string, string> =>
  Object.fromEntries(files.map(({ path, text }) => [path, text]));

const mainOf = ({ folder, name }: BotFolder): string => `${folder.replaceAll('/', '.')}.${name}`;

/** What `robotJar` takes to pack a robot that `classicRobot` gave. */
export function forJar(bot: BotFolder): { robot: Robot; extras: Record<string, string> } {
  const robot = { main: mainOf(bot), files: byPath(bot.files.filter(isJava)) };
  const extras = bot.files.filter((file) => isScript(file) || file.path.endsWith('.properties'));
  return { robot, extras: byPath(extras) };
}

/** A robot has only Java files, so a script's text goes into one, as a comment. */
function asComment({ path, text }: SourceFile): SourceFile {
  // Java reads \u as an escape even in a comment, unless its backslash is doubled.
  const safe = text.replace(/(?<!\\)((?:\\\\)*\\)u/g, '$1\\u');
  const lines = [
    'This JavaScript does not run. It is here for you to rewrite in Java.',
    '',
    ...safe.split(/\r\n?|\n/),
  ];
  return {
    path: `${path}.java`,
    text: lines.map((line) => `${`// ${line}`.trimEnd()}\n`).join(''),
  };
}

/** `notes` say where the robot plays differently from the bot. It needs classic rules. */
export function robotOfBot(scene: Scene, index: number): { robot: Robot; notes: string[] } {
  const bot = classicRobot(scene, index);
  const files = [...bot.files.filter(isJava), ...bot.files.filter(isScript).map(asComment)];
  // The rest are about the scene, in which the robot stays.
  const notes = [
    ...bot.scriptNotes,
    ...bot.notes.filter(({ inFile }) => inFile.startsWith('gun.')),
  ];
  return {
    robot: { main: mainOf(bot), files: byPath(files) },
    notes: notes.map(({ onPage }) => onPage),
  };
}
