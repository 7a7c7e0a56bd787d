// A whole bot for Tank Royale, in a folder that the game's booter starts as it stands.
import type { Bot, Scene } from '../scene/schema.ts';
import { constantsNamed, type SettingKey } from './constants.ts';
import { type BotFolder, type Note, type SourceFile, withTexts } from './files.ts';
import { javaFiles } from './library.ts';
import { classNameOf } from './names.ts';
import { asNavigated, navigatorForms, navigatorSettings } from './navigator.ts';
import { type Language, settingsIn } from './settings-files.ts';
import { exportable, simplify, unreadSettings } from './substitutes.ts';

const sources: Record<string, string> = {
  ...import.meta.glob<string>('./sources/tank-royale/*/*', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  './sources/tank-royale/java/Navigator.java': navigatorForms.java.source,
};

const languages = {
  java: {
    platform: 'JVM',
    title: 'Java',
    main: 'MyRobot.java',
    settings: 'Settings.java',
    needs: 'a JDK, 11 or newer',
  },
  python: {
    platform: 'Python',
    title: 'Python',
    // The booter would run a MyRobot.py itself, and not the launch file that finds the bot API.
    main: 'main.py',
    settings: 'settings.py',
    needs: 'Python 3.10 or newer',
  },
  csharp: {
    platform: '.NET',
    title: 'C#',
    main: 'MyRobot.cs',
    settings: 'Settings.cs',
    needs: 'the .NET SDK, 8 or newer',
  },
  typescript: {
    platform: 'Node.js',
    title: 'TypeScript',
    main: 'MyRobot.ts',
    settings: 'settings.ts',
    needs: 'Node.js',
  },
};

/** What a short bot reads. */
function settingsReadIn(language: Language): SettingKey[] {
  const own: SettingKey[] = ['movement', 'distance', 'reversalChance', 'gun', 'firePower'];
  const clustering: SettingKey[] = language === 'python' ? ['k', 'bandwidth'] : [];
  return [...navigatorSettings, ...own, ...clustering];
}

/** `full` is the Java library, which has every movement and gun. The rest are short. */
export type RoyaleForm = 'full' | Language;

/**
 * One folder of sources, with the bot's name in place of MyRobot. The launch file for Unix has no
 * `.sh`, because the booter gives such a path to a shell unquoted, and a space would break it.
 */
function sourcesOf(folder: RoyaleForm, name: string): SourceFile[] {
  const prefix = `./sources/tank-royale/${folder}/`;
  return Object.entries(sources)
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]) => ({
      path: `${name}/${path.slice(prefix.length).replace('MyRobot', name)}`,
      text: text
        .replaceAll('MyRobot', name)
        .replace(/\r?\n/g, path.endsWith('.cmd') ? '\r\n' : '\n'),
      ...(path.endsWith('/MyRobot') && { executable: true }),
    }));
}

const isLaunchFile = ({ path, executable }: SourceFile): boolean =>
  executable ?? path.endsWith('.cmd');

function fullBot(bot: Bot, name: string): BotFolder['files'] {
  const shell = sources['./sources/tank-royale/full/MyRobot.java'] ?? '';
  const launchFiles = sourcesOf('java', name).filter(isLaunchFile);
  return [...javaFiles(bot, { game: 'tank-royale', shell, name, folder: name }), ...launchFiles];
}

function shortBot(bot: Bot, name: string, language: Language): BotFolder['files'] {
  const files = sourcesOf(language, name);
  const { main, settings } = languages[language];
  const mainPath = `${name}/${main.replace('MyRobot', name)}`;
  const lines = settingsIn[language](constantsNamed(settingsReadIn(language), asNavigated(bot)));
  return [
    files.find(({ path }) => path === mainPath) as SourceFile,
    { path: `${name}/${settings}`, text: `${lines.join('\n')}\n` },
    ...files.filter(({ path }) => path !== mainPath),
  ];
}

/** Changes a bot into what a short one can play, and says all that differs. */
function shorten(bot: Bot, language: Language): Note[] {
  const replaced = simplify(bot, language === 'python');
  return [...replaced, ...unreadSettings(bot, settingsReadIn(language))];
}

export function royaleBot(scene: Scene, index: number, form: RoyaleForm): BotFolder {
  const { bot, scripts, scriptNotes, notes } = exportable(scene, index, 'tank-royale');
  if (form !== 'full') notes.unshift(...shorten(bot, form));
  const name = classNameOf(scene, index);
  const { platform, title, needs } = languages[form === 'full' ? 'java' : form];
  const about = {
    // The game refuses a longer name.
    name: name.slice(0, 30),
    version: '1.0',
    authors: ['A Tanklab user'],
    description: `Made with Tanklab. Movement: ${bot.movement.type}. Gun: ${bot.gun.type}.`,
    platform,
    programmingLang: title,
  };
  const files = form === 'full' ? fullBot(bot, name) : shortBot(bot, name, form);
  files.push({ path: `${name}/${name}.json`, text: `${JSON.stringify(about, null, 2)}\n` });
  const steps = [
    `Unpack Tank Royale's sample bots for ${title}. They hold the bot API, and need ${needs}.`,
    `Put the \`${name}\` folder in with them, beside \`Walls\`.`,
    `In the game, add the samples' folder under Config > Bot Root Directories. Then choose Battle > Start Battle, and boot ${name}.`,
  ];
  return withTexts({ name, folder: name, files, steps, scriptNotes, notes }, scripts);
}
