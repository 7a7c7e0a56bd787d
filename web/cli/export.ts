import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { classicRobot } from '../export/classic.ts';
import { packageProblem } from '../export/names.ts';
import { type NavigatorForm, navigatorFile, navigatorNotes } from '../export/navigator.ts';
import { type RoyaleForm, royaleBot } from '../export/tank-royale.ts';
import { versionProblem } from '../robots/version.ts';
import { limits } from '../scene/limits.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { wordFor } from '../text/numbers.ts';
import { entryHelp, loadEntry } from './entry.ts';
import { ExportFolder } from './export-folder.ts';
import { type Code, type JarOptions, jarCode, sourceCode } from './export-robot.ts';
import { wholeNumber } from './input.ts';
import { printNote, refuseToOverwrite, writeText } from './output.ts';

interface Options extends JarOptions {
  as: keyof typeof forms;
  out: string;
  name?: string;
  substitute?: boolean;
  force?: boolean;
}

type Form = (scene: Scene, options: Options) => Code | Promise<Code>;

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
  robocode: (scene, options) => {
    const { robot } = scene.bots[options.bot] as Bot;
    return robot ? sourceCode(robot) : classicRobot(scene, options.bot, options.package);
  },
  'robocode-jar': jarCode,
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

const printNotes = (notes: Code['notes']): void => {
  for (const { inFile } of notes) printNote(`note: ${inFile}`);
};

/** Where nobody is there to answer, as in a build script, the note has to do. */
async function mayGoOn({ substitute }: Options): Promise<boolean> {
  if (substitute !== undefined || !process.stdin.isTTY || !process.stderr.isTTY) {
    return substitute ?? true;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Export it like that? [y/N] ').catch(() => '');
  terminal.close();
  return /^\s*y/i.test(answer);
}

const isSource = (name: string): boolean => /\.(java|py|cs|ts|sh)$/.test(name);

/** @throws if the code would replace somebody's work, or break what is there */
async function refuseToHarm(place: ExportFolder, code: Code, { as, out }: Options): Promise<void> {
  const own = place.inTheWay;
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

async function placesFor(code: Code, entry: string, options: Options): Promise<ExportFolder[]> {
  const { as, out, force } = options;
  const places =
    as === 'robocode-jar' && /\.jar$/i.test(out)
      ? await ExportFolder.openAll(dirname(out), [{ ...code.files[0], path: basename(out) }])
      : await ExportFolder.openAll(out, code.files);
  for (const place of places) {
    refuseToOverwrite(
      [entry],
      place.files.map((file) => place.pathOf(file)),
    );
    if (!force) await refuseToHarm(place, code, options);
  }
  return places;
}

/** @throws if an option would do nothing, or would have to change a robot's own code */
function checkOptions({ robot, name }: Bot, options: Options): void {
  const isClassic = options.as === 'robocode' || options.as === 'robocode-jar';
  if (options.package && !isClassic)
    throw new Error('--package needs --as robocode or robocode-jar.');
  if ((options.author ?? options.version) !== undefined && options.as !== 'robocode-jar') {
    throw new Error('--author and --version need --as robocode-jar.');
  }
  if (robot && !isClassic) {
    throw new Error(
      `${name} is a Java robot for classic Robocode. Use --as robocode or robocode-jar.`,
    );
  }
  if (robot && (options.package ?? options.name) !== undefined) {
    throw new Error(
      `A robot has the name and package of its class, ${robot.main}. Change them in its code.`,
    );
  }
}

async function exportCode(entry: string, options: Options): Promise<void> {
  const { bot, as } = options;
  const { scene } = await loadEntry(entry);
  const [chosen, last] = [scene.bots[bot], scene.bots.length - 1];
  if (!chosen) throw new Error(`--bot must be from 0 to ${last} for this scene, not ${bot}.`);
  checkOptions(chosen, options);
  chosen.name = options.name ?? chosen.name;
  const code: Code = await forms[as](scene, options);
  let places = await placesFor(code, entry, options);
  if (code.scriptNotes.length > 0) {
    printNotes(code.scriptNotes);
    if (!(await mayGoOn(options))) throw new Error('Nothing was written.');
    // A file may have been edited while the question waited.
    places = await placesFor(code, entry, options);
  }

  // What an export with other settings left behind would stop the bot from compiling.
  const [place] = places as [ExportFolder];
  const names = code.files.map((file) => basename(file.path));
  const others = code.folder ? place.names.filter((name) => !names.includes(name)) : [];
  const old = others.filter((name) => place.isUntouched(name));
  const written = await ExportFolder.writeAll(
    places,
    old.map((name) => join(place.path, name)),
  );

  // Only now, since a reader that closes the pipe early ends the command.
  await writeText(written.map((it) => `${it}\n`));
  printNotes(code.notes);
  for (const name of others) {
    const said = `note: ${join(place.path, name)} is no part of this bot`;
    if (old.includes(name)) printNote(`${said}. An earlier export wrote it, so it was removed.`);
    else if (isSource(name)) printNote(`${said}. Delete it if it is old.`);
  }
}

const checkedBy =
  (problemIn: (text: string) => string | undefined) =>
  (text: string): string => {
    const problem = problemIn(text);
    if (problem) throw new InvalidArgumentError(problem);
    return text;
  };

export const exportCommand = new Command('export')
  .description('write a bot as source code or as a jar, and print the files’ paths')
  .argument('<entry>', entryHelp)
  .option('--bot <n>', 'which bot, from 0', wholeNumber(0, limits.bots - 1), 0)
  .addOption(
    new Option(
      '--as <form>',
      'robocode and tank-royale are the whole bot in Java, for that game. robocode-jar is a jar that is ready to play. ' +
        'A language is a short ' +
        'Tank Royale bot. A navigator is GoTo and wall smoothing in one file, for your own bot',
    )
      .choices(Object.keys(forms))
      .makeOptionMandatory(),
  )
  .requiredOption('--out <dir>', 'the folder to write into')
  .option('--force', 'replace files even if they were edited, or are not Tanklab’s')
  .option('--name <name>', 'a name for a built-in bot, from which its class is named')
  .option(
    '--package <name>',
    'its Java package, for robocode or robocode-jar',
    checkedBy(packageProblem),
  )
  .option('--author <name>', 'the author that a jar names')
  .option(
    '--version <version>',
    'the version that a jar names (default: 1.0)',
    checkedBy(versionProblem),
  )
  .option('--substitute', 'put built-in parts in place of scripts, without asking')
  .option('--no-substitute', 'write nothing if the bot has a script')
  .action(exportCode);
