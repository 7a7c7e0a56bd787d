import { basename, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { classicRobot } from '../export/classic.ts';
import type { BotFolder, Note } from '../export/files.ts';
import { packageProblem } from '../export/names.ts';
import { type NavigatorForm, navigatorFile, navigatorNotes } from '../export/navigator.ts';
import { type RoyaleForm, royaleBot } from '../export/tank-royale.ts';
import { limits } from '../scene/limits.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { wordFor } from '../text/numbers.ts';
import { ExportFolder } from './export-folder.ts';
import { loadScene, wholeNumber } from './input.ts';
import { printNote, refuseToOverwrite, writeText } from './output.ts';

interface Options {
  bot: number;
  as: keyof typeof forms;
  out: string;
  package?: string;
  substitute?: boolean;
  force?: boolean;
}

/** With no `folder` of its own, it goes among the reader's files. */
type Code = Pick<BotFolder, 'files' | 'scriptNotes' | 'notes'> & { folder?: string };
type Form = (scene: Scene, options: Options) => Code;

const royale =
  (form: RoyaleForm): Form =>
  (scene, { bot }) =>
    royaleBot(scene, bot, form);

const navigator =
  (form: NavigatorForm): Form =>
  (scene, options) => {
    const bot = scene.bots[options.bot] as Bot;
    return { files: [navigatorFile(bot, form)], scriptNotes: [], notes: navigatorNotes(bot) };
  };

const forms = {
  robocode: (scene, options) => classicRobot(scene, options.bot, options.package),
  'tank-royale': royale('full'),
  java: royale('java'),
  python: royale('python'),
  csharp: royale('csharp'),
  typescript: royale('typescript'),
  'robocode-navigator': navigator('classic'),
  'java-navigator': navigator('java'),
  'python-navigator': navigator('python'),
  'csharp-navigator': navigator('csharp'),
  'typescript-navigator': navigator('typescript'),
} satisfies Record<string, Form>;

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

const isSource = (name: string): boolean => /\.(java|py|cs|ts|sh)$/.test(name);

/** @throws if the code would replace somebody's work, or break what is there */
async function refuseToHarm(place: ExportFolder, code: Code, { as, out }: Options): Promise<void> {
  const own = place.inTheWayOf(code.files);
  if (own.length > 0) {
    const [was, them] = [wordFor(own.length, 'was', 'were'), wordFor(own.length, 'it', 'them')];
    throw new Error(
      `In ${place.path}, ${own.join(', ')} ${was} edited, or not written by Tanklab. ` +
        `Nothing was written. Choose another --out, or give --force to replace ${them}.`,
    );
  }
  const main = basename(code.files[0].path);
  if (code.folder && place.names.some(isSource) && !place.names.includes(main)) {
    throw new Error(
      `${place.path} holds another bot’s code, so nothing was written. ` +
        `Choose another ${as === 'robocode' ? '--package' : '--out'}, or give --force.`,
    );
  }
  // Such a project compiles every folder under it, so a second bot there would break it.
  if (
    as === 'csharp' &&
    (await ExportFolder.open(out)).names.some((it) => it.endsWith('.csproj'))
  ) {
    throw new Error(
      `${out} is a C# project, which a second bot would break, so nothing was written. ` +
        'Choose another --out, or use --as csharp-navigator.',
    );
  }
}

async function placeFor(code: Code, scenePath: string, options: Options): Promise<ExportFolder> {
  const place = await ExportFolder.open(join(options.out, code.folder ?? ''));
  const paths = code.files.map((file) => place.pathOf(file));
  refuseToOverwrite([scenePath], paths);
  if (!options.force) await refuseToHarm(place, code, options);
  return place;
}

async function exportCode(path: string, options: Options): Promise<void> {
  const { bot, as } = options;
  if (options.package && as !== 'robocode') throw new Error('--package needs --as robocode.');
  const scene = await loadScene(path);
  const last = scene.bots.length - 1;
  if (bot > last) throw new Error(`--bot must be from 0 to ${last} for this scene, not ${bot}.`);
  const code: Code = forms[as](scene, options);
  let place = await placeFor(code, path, options);
  if (code.scriptNotes.length > 0) {
    printNotes(code.scriptNotes);
    if (!(await mayGoOn(options))) throw new Error('Nothing was written.');
    // A file may have been edited while the question waited.
    place = await placeFor(code, path, options);
  }

  // What an export with other settings left behind would stop the bot from compiling.
  const names = code.files.map((file) => basename(file.path));
  const others = code.folder ? place.names.filter((name) => !names.includes(name)) : [];
  const old = others.filter((name) => place.isUntouched(name));
  const written = await place.write(code.files, old);

  // Only now, since a reader that closes the pipe early ends the command.
  await writeText(written.map((it) => `${it}\n`));
  printNotes(code.notes);
  for (const name of others) {
    const said = `note: ${join(place.path, name)} is no part of this bot`;
    if (old.includes(name)) printNote(`${said}. An earlier export wrote it, so it was removed.`);
    else if (isSource(name)) printNote(`${said}. Delete it if it is old.`);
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
      'robocode and tank-royale are the whole bot in Java, for that game. A language is a short ' +
        'Tank Royale bot. A navigator is GoTo and wall smoothing in one file, for your own bot',
    )
      .choices(Object.keys(forms))
      .makeOptionMandatory(),
  )
  .requiredOption('--out <dir>', 'the folder to write into')
  .option('--force', 'replace files even if they were edited, or are not Tanklab’s')
  .option('--package <name>', 'the Java package of a robot for robocode', javaPackage)
  .option('--substitute', 'put built-in parts in place of scripts, without asking')
  .option('--no-substitute', 'write nothing if the bot has a script')
  .action(exportCode);
