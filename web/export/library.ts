// The Java library that both games share. Its files are copied as they stand, but for the names
// of the package and of the bot, and one that nothing uses is left out.
import type { Bot } from '../scene/schema.ts';
import type { BotFolder } from './files.ts';
import { javaConstants, javaParts, type Library, settingsClass } from './java-settings.ts';

const byPath = import.meta.glob<string>('./sources/library/**/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const library: Library = Object.fromEntries(
  Object.entries(byPath).map(([path, text]) => [path.replace(/^.*\/|\.java$/g, ''), text]),
);

const packageLine = /^package myrobot;\s+/;

/** The classes that some code uses, at first hand or not, with the nearest first. */
function classesUsedBy(code: string): string[] {
  const namesIn = (text: string): string[] =>
    text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').match(/(?<![\w.]|enum )[A-Z]\w+/g) ?? [];
  // A set's loop also visits what is added on the way.
  const names = new Set(namesIn(code));
  for (const name of names) {
    for (const next of namesIn(library[name] ?? '')) names.add(next);
  }
  return [...names].filter((name) => name in library);
}

export interface JavaBot {
  /** The source of the class `MyRobot`, which translates for one game. */
  shell: string;
  /** What that class is called instead. */
  name: string;
  folder: string;
  /** Left out, the classes are in no package. */
  packageName?: string;
}

export function javaFiles(
  bot: Bot,
  { shell, name, folder, packageName }: JavaBot,
): BotFolder['files'] {
  const parts = javaParts(bot, library);
  const classes = classesUsedBy(`${parts.flat().join('\n')}\n${shell}`);
  const code = classes.map((it) => library[it]).join('\n');
  const settings = settingsClass([...javaConstants(code, bot), ...parts]).join('\n');
  const fileOf = (title: string, source = '') => ({
    path: `${folder}/${title}.java`,
    text: `${packageName ? `package ${packageName};\n\n` : ''}${source.replace(packageLine, '')}`,
  });
  return [
    fileOf(name, shell.replaceAll('MyRobot', name)),
    fileOf('Settings', `${settings}\n`),
    ...classes.map((it) => fileOf(it, library[it])),
  ];
}
