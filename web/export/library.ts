// The Java library that both games share. A bot gets the files that library-list.ts says it uses.
import { aimingTypes } from '../scene/gun.ts';
import type { Bot, Rules } from '../scene/schema.ts';
import { constantsNamed } from './constants.ts';
import type { BotFolder } from './files.ts';
import { classChoices, fieldsOf, JavaParts } from './java-parts.ts';
import { settingsClass } from './java-settings.ts';
import { classOf, inEveryBot, uses, versionsFor, weighsChoices } from './library-list.ts';
import { linesFor } from './optional-lines.ts';
import { tuningClass } from './tuning.ts';

const byPath = import.meta.glob<string>('./sources/library/**/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each file's text, by its name without `.java`. */
export const library: ReadonlyMap<string, string> = new Map(
  Object.entries(byPath).map(([path, text]) => [path.replace(/^.*\/|\.java$/g, ''), text]),
);

export interface JavaBot {
  game: Rules;
  /** The source of the class `MyRobot`, which translates for that game. */
  shell: string;
  /** What that class is called instead. */
  name: string;
  folder: string;
  /** Left out, the classes are in no package. */
  packageName?: string;
}

export function javaFiles(
  bot: Bot,
  { game, shell, name, folder, packageName }: JavaBot,
): BotFolder['files'] {
  const versions = versionsFor(bot, game);
  const fileNameOf = (it: string): string => (versions[it] ? `${it}.${versions[it]}` : it);
  const parts = new JavaParts(bot, versions.Gunner === 'full', game);
  const used = new Set([...inEveryBot, ...parts.used, ...(weighsChoices(bot) ? ['WarmUp'] : [])]);
  // A set's loop also visits what is added on the way.
  for (const it of used) for (const next of uses[fileNameOf(it)] ?? []) used.add(next);

  const classes = [...used].filter((it) => library.has(fileNameOf(it)));
  const fields = aimingTypes
    .filter((type) => used.has(classOf(type, 'Gun')))
    .flatMap(fieldsOf)
    .filter(({ key }) => !classChoices.includes(key));
  const settings = settingsClass(constantsNamed([...used], bot), fields, parts.methods);

  const header = packageName ? [`package ${packageName};`, ''] : [];
  const fileOf = (title: string, lines: string[]) => ({
    path: `${folder}/${title}.java`,
    text: [...header, ...lines].join('\n'),
  });
  /** Every source starts with a package line and an empty one. */
  const bodyOf = (source = ''): string[] => linesFor(source, classes).slice(2);
  const tuning = tuningClass(classes.flatMap((it) => bodyOf(library.get(fileNameOf(it)))));
  return [
    fileOf(name, bodyOf(shell.replaceAll('MyRobot', name))),
    fileOf('Settings', [...settings, '']),
    ...(tuning ? [fileOf('Tuning', tuning)] : []),
    ...classes.map((it) => fileOf(it, bodyOf(library.get(fileNameOf(it))))),
  ];
}
