import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { classicRobot } from '../export/classic.ts';
import { type BotFolder, isExecutable, type Note, type SourceFile } from '../export/files.ts';
import { packageProblem } from '../export/names.ts';
import { navigatorFile, navigatorNotes } from '../export/navigator.ts';
import { royaleBot } from '../export/tank-royale.ts';
import { limits } from '../scene/limits.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { loadScene, wholeNumber, withFile } from './input.ts';
import { printNote, refuseToOverwrite, writeText } from './output.ts';

const forms = ['robocode', 'java', 'python', 'csharp', 'typescript', 'tank-royale'] as const;

interface Options {
  bot: number;
  as: (typeof forms)[number];
  out: string;
  package?: string;
  substitute?: boolean;
}

interface Code {
  /** The Navigator as one file, to add to a bot of one's own. */
  navigator?: SourceFile;
  whole?: BotFolder;
}

function codeOf(scene: Scene, bot: Bot, { as, bot: index, package: name }: Options): Code {
  if (as === 'robocode') return { whole: classicRobot(scene, index, name) };
  if (as === 'tank-royale') return { whole: royaleBot(scene, index, 'full') };
  if (as === 'java' && scene.rules === 'classic')
    return { navigator: navigatorFile(bot, 'classic') };
  return { navigator: navigatorFile(bot, as), whole: royaleBot(scene, index, as) };
}

const printNotes = (notes: Note[]): void => {
  for (const { inFile } of notes) printNote(`note: ${inFile}`);
};

/** Where nobody is there to answer, as in a build script, the note has to do. */
async function mayGoOn({ substitute }: Options): Promise<boolean> {
  if (substitute !== undefined || !process.stdin.isTTY || !process.stderr.isTTY) {
    return substitute ?? true;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Export it without its scripts? [y/N] ').catch(() => '');
  terminal.close();
  return /^\s*y/i.test(answer);
}

async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? withFile(folder, () => readdir(folder)) : [];
}

/** Such a project compiles every folder under it, so a second bot there would break it. */
async function isCSharpProject(folder: string): Promise<boolean> {
  return (await namesIn(folder)).some((name) => name.endsWith('.csproj'));
}

/**
 * The source files in a bot's folder that are no part of it.
 * @throws if they are another bot's, since some of those could be replaced
 */
async function leftovers({ folder, files }: BotFolder, { out, as }: Options): Promise<string[]> {
  const path = join(out, folder);
  const sources = (await namesIn(path)).filter((name) => /\.(java|py|cs|ts)$/.test(name));
  if (sources.length > 0 && !sources.includes(basename(files[0].path))) {
    const option = as === 'robocode' ? '--package' : '--out';
    throw new Error(
      `${path} holds another bot’s code, so nothing was written. Choose another ${option}.`,
    );
  }
  const own = files.map((file) => basename(file.path));
  return sources.filter((name) => !own.includes(name)).map((name) => join(path, name));
}

async function writeFiles(out: string, files: SourceFile[]): Promise<void> {
  for (const file of files) {
    const target = join(out, file.path);
    await withFile(target, () => mkdir(dirname(target), { recursive: true }));
    await writeText([file.text], target);
    if (isExecutable(file)) await chmod(target, 0o755);
  }
}

async function exportCode(path: string, options: Options): Promise<void> {
  const { bot: index, as, out } = options;
  if (options.package && as !== 'robocode') throw new Error('--package needs --as robocode.');
  const scene = await loadScene(path);
  const bot = scene.bots[index];
  if (!bot) {
    const last = scene.bots.length - 1;
    throw new Error(`--bot must be from 0 to ${last} for this scene, not ${index}.`);
  }
  const code = codeOf(scene, bot, options);
  const { navigator } = code;
  const whole = as === 'csharp' && (await isCSharpProject(out)) ? undefined : code.whole;
  const files = [...(navigator ? [navigator] : []), ...(whole?.files ?? [])];
  const paths = files.map((file) => join(out, file.path));
  const others = whole ? await leftovers(whole, options) : [];
  refuseToOverwrite([path], paths);
  if (whole && whole.scriptNotes.length > 0) {
    printNotes(whole.scriptNotes);
    if (!(await mayGoOn(options))) throw new Error('Nothing was written.');
  }

  await writeFiles(out, files);
  // Only now, since a reader that closes the pipe early ends the command.
  // Programs take what a language's export prints for the one path of its Navigator.
  await writeText((navigator ? paths.slice(0, 1) : paths).map((it) => `${it}\n`));
  if (navigator && whole)
    printNote(`note: ${join(out, whole.folder)} is a whole bot that uses it.`);
  printNotes(whole?.notes ?? navigatorNotes(bot));
  // Code that an export with other settings left behind may no longer compile.
  for (const other of others) {
    printNote(`note: ${other} is no part of this robot. Delete it if it is old.`);
  }
}

function javaPackage(name: string): string {
  const problem = packageProblem(name);
  if (problem) throw new InvalidArgumentError(problem);
  return name;
}

export const exportCommand = new Command('export')
  .description('write source code with a bot’s settings, and print the files’ paths')
  .argument('<scene.json>', 'the scene file')
  .option('--bot <n>', 'which bot, from 0', wholeNumber(0, limits.bots - 1), 0)
  .addOption(
    new Option(
      '--as <form>',
      'robocode and tank-royale are the whole bot in Java, for that game. A language gives a ' +
        'Navigator class and a short Tank Royale bot round it; java under classic rules gives ' +
        'the classic Navigator alone',
    )
      .choices(forms)
      .makeOptionMandatory(),
  )
  .requiredOption('--out <dir>', 'the folder to write into; files of the same names are replaced')
  .option('--package <name>', 'the Java package of a robot for robocode', javaPackage)
  .option('--substitute', 'put built-in parts in place of scripts, without asking')
  .option('--no-substitute', 'write nothing if the bot has a script')
  .action(exportCode);
