// Splits what a class has handed in into one entry for each robot, and says whose each is.
import { botOfRobot, readBotFile } from '../scene/bot-file.ts';
import { limits } from '../scene/limits.ts';
import { freeName } from '../scene/names.ts';
import type { Bot } from '../scene/schema.ts';
import { robotOfClasses } from './compiled-entry.ts';
import { readRobot } from './entry.ts';
import { bytesOf, type EntryFile } from './entry-files.ts';
import { checkEntryCount, type Folder, filesUnder, type HandedIn, treeOf } from './handed-in.ts';
import { simpleNameOf } from './java-outline.ts';
import { isNamedBy, playableAmong, SeveralRobotsError } from './main-class.ts';
import { robotInProject, type Source } from './source-entry.ts';

export type Submission = {
  /** No two are the same. It says whose the robot is, where a folder or a file does. */
  name: string;
  /** Where it was found. */
  path: string;
  /** The pupil, or the folder among a class's. It is the same when they hand in again. */
  owner?: string | undefined;
} & ({ bot: Bot; error?: undefined } | { bot?: undefined; error: string });

/** One entry, which is read only once it is known that there are not too many. */
interface Found {
  path: string;
  /** The folders that tell it from the others, or else its file. */
  trail: string[];
  owner?: string | undefined;
  /** The robot's own file, for one that comes as source. */
  source?: Source;
  main?: string;
  read(): Promise<Bot>;
}

/** No folder's name has a slash, so that marks a pupil whom a course site has named. */
const isPupils = ({ owner }: Found): boolean => owner?.startsWith('/') ?? false;

/** What a folder is part of. */
interface Context {
  isOfPupil: boolean;
  /** The Java of the pupil or the zip that it is in, where another package may be found. */
  sources: Source[];
}

const sourcesIn = (files: HandedIn[]): Source[] =>
  files.flatMap((it) => (it.kind === 'source' ? it.source : []));

const failed = (path: string, trail: string[], why: string): Found => ({
  path,
  trail,
  read: () => Promise.reject(new Error(why)),
});

/** Without the endings that say what kind of file it is. */
const stemOf = (name: string): string =>
  name.replace(/(\.(java|class|jar|zip|json|bot|tanklab|txt))+$/i, '') || name;

/** The folder that its packages start from, unless the file has been taken out of them. */
function rootOf({ path, packageName }: Source): string | undefined {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const packages = `${packageName.replaceAll('.', '/')}/`;
  if (!packageName) return folder;
  return `/${folder}`.endsWith(`/${packages}`) ? folder.slice(0, -packages.length) : undefined;
}

/** Each of the `own` files that declares a robot. Another's base class is no robot of its own. */
function robotsInSource(own: Source[], nearby: Source[], { sources, isOfPupil }: Context): Found[] {
  const roots = new Set(own.map(rootOf));
  const inPackages = sources.filter((it) => it.packageName && rootOf(it) !== undefined);
  const all = [
    ...new Set([...own, ...nearby, ...inPackages.filter((it) => roots.has(rootOf(it)))]),
  ];
  const { robots: outermost, bases } = playableAmong(all.flatMap(({ types }) => types));
  // Among a class's files, one pupil may have built on another's robot.
  const isClass =
    !isOfPupil && own.filter((it) => it.types.some((type) => outermost.has(type))).length > 1;
  return own.flatMap((source) => {
    const robots = source.types.filter(
      (it) =>
        outermost.has(it) || (isClass && bases.has(it) && /\bvoid\s+run\s*\(/.test(source.text)),
    );
    const main = (robots.find(({ isPublic }) => isPublic) ?? robots[0])?.name;
    if (main === undefined) return [];
    const isCopy = (it: Source): boolean =>
      it !== source && it.types.some(({ name }) => name === main);
    const project = (): Source[] => all.filter((it) => !isCopy(it));
    const { path } = source;
    const trail = [stemOf(path.slice(path.lastIndexOf('/') + 1))];
    const read = async () => botOfRobot(robotInProject(project(), '', main));
    return { path, trail, source, main, read };
  });
}

async function botInFile(file: HandedIn): Promise<Bot> {
  const blob = new Blob([await bytesOf(file)]);
  if (file.kind === 'bot') return readBotFile(blob);
  return botOfRobot(await readRobot([{ path: file.name, blob }]));
}

function entryOfFile(file: HandedIn): Found {
  const trail = [stemOf(file.name)];
  if (file.kind === 'unreadable') return failed(file.path, trail, file.why);
  return { path: file.path, trail, read: () => botInFile(file) };
}

async function robotsInClasses(classes: HandedIn[]): Promise<Found[]> {
  const [first] = classes;
  if (!first) return [];
  const entry = (main?: string): Found => ({
    path: first.path,
    trail: [main ? simpleNameOf(main) : stemOf(first.name)],
    read: async () => botOfRobot(await robotOfClasses(classes, '', main)),
  });
  return robotOfClasses(classes, '').then(
    ({ main }) => [entry(main)],
    (error: unknown) => (error instanceof SeveralRobotsError ? error.mains.map(entry) : []),
  );
}

/** Where tools put what they make of a robot's source, and where the robot keeps its data. */
const isByproduct = ({ name }: Folder): boolean =>
  /^(bin|out|build|target|classes|dist|libs?|tests?|node_modules)$|\.data$/.test(name);

function noRobotIn(folder: Folder): Found {
  const files = filesUnder(folder);
  const code = files.find(({ name }) => /\.(java|class|cs|py)$/i.test(name));
  const trail = [stemOf(folder.name)];
  // Its reader can say what is wrong with it.
  if (code) return { ...entryOfFile(code), trail };
  const names = files.slice(0, 3).map(({ name }) => name);
  const held = names.length > 0 ? `, only ${names.join(', ')}` : '';
  return failed(folder.path, trail, `There is no robot here${held}.`);
}

/** What one pupil hands in may hold the same robot again, its jar, and the game's own samples. */
function withoutCopies(found: Found[]): Found[] {
  const narrowed = (left: Found[], test: (it: Found) => unknown): Found[] =>
    left.some(test) ? left.filter(test) : left;
  const isOwn = ({ path }: Found): boolean => !/(^|\/)sample(ex|sentry|team)?[./]/.test(path);
  return narrowed(narrowed(found, isOwn), ({ source }) => source).filter(
    ({ source }, index, all) =>
      !source || all.findIndex((it) => it.source?.text === source.text) === index,
  );
}

function isUsed(source: Source, found: Found[], nearby: Source[]): boolean {
  const users = [...found.flatMap((it) => it.source ?? []), ...nearby];
  return users.some((user) => {
    const mentioned = user === source ? undefined : user.mentions();
    return source.types.some(({ name }) => mentioned?.has(name));
  });
}

async function entriesIn(folder: Folder, outer: Context): Promise<Found[]> {
  const isProject = folder.folders.has('src');
  const context = {
    isOfPupil: outer.isOfPupil || isProject || folder.pupil !== undefined,
    sources: folder.pupil || folder.isZip ? sourcesIn(filesUnder(folder)) : outer.sources,
  };
  const children: { child: Folder; found: Found[] }[] = [];
  for (const child of folder.folders.values()) {
    const found = await entriesIn(child, context);
    children.push({ child, found: found.length === 0 && child.pupil ? [noRobotIn(child)] : found });
    if (!context.isOfPupil) checkEntryCount(children.flatMap((it) => it.found).length);
  }
  const empty = children.filter(({ found }) => found.length === 0).map(({ child }) => child);
  const own = sourcesIn(folder.files);
  const nearby = sourcesIn(empty.flatMap(filesUnder));
  const written = robotsInSource(own, nearby, context);
  const classes = folder.files.filter(({ kind }) => kind === 'class');
  let holders = children.filter(({ found }) => found.length > 0);
  let packed = folder.files.filter(({ kind }) => ['jar', 'bot', 'unreadable'].includes(kind));

  // One robot's folder may hold what was built from it, too.
  const [only, second] = [
    ...written,
    ...holders.flatMap(({ child, found }) => (isByproduct(child) ? [] : found)),
  ];
  const isChosen = folder.path === '';
  if (only?.main && !second && !isChosen) {
    const { main } = only;
    holders = holders.filter(({ child }) => !isByproduct(child));
    packed = packed.filter(({ kind, name }) => kind !== 'jar' || !isNamedBy(name)(main));
  }
  const loose = [
    ...written,
    ...packed.map(entryOfFile),
    ...(written.length > 0 ? [] : await robotsInClasses(classes)),
  ];
  const isFork = holders.length + loose.length > 1;
  const found = [
    ...holders.flatMap(({ child, found }) => {
      if (!isFork && !isChosen && !child.pupil) return found;
      return found.map((it) => {
        const isNamed = isPupils(it) || (it.owner !== undefined && !isFork);
        if (isNamed && !child.pupil) return it;
        const trail = [stemOf(child.name), ...(found.length > 1 ? it.trail : [])];
        // A folder round a whole class names nobody.
        if (!isFork && !child.pupil && found.length > 1) return it;
        return { ...it, trail, owner: child.pupil ? `/${child.pupil.id}` : trail.join('/') };
      });
    }),
    ...loose,
  ];
  if (context.isOfPupil) return withoutCopies(found);

  // Among a class's robots, whatever else was handed in is somebody's entry too.
  const isUnused = (source: Source): boolean =>
    !found.some((it) => it.source === source) && !isUsed(source, found, [...own, ...nearby]);
  const strayFiles = folder.files.filter((it) =>
    it.kind === 'source'
      ? (isChosen || found.length > 1) && isUnused(it.source)
      : it.kind === 'other' && isChosen,
  );
  const isClass = isChosen || holders.length > 1;
  const strayFolders = empty.filter(
    (it) => isClass && (isChosen || !isByproduct(it)) && sourcesIn(filesUnder(it)).every(isUnused),
  );
  return [...found, ...strayFiles.map(entryOfFile), ...strayFolders.map(noRobotIn)];
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Such as "Ada Lovelace (MyRobot)". */
function nameOf({ trail, owner }: Found, bot: Bot | undefined): string {
  const whose = trail.join(' / ');
  if (!bot || /^Bot \d$/.test(bot.name)) return whose;
  const isJarName = bot.robot && whose.startsWith(`${bot.robot.main}_`);
  if (owner === undefined && (isJarName || lettersOf(whose) === lettersOf(bot.name)))
    return bot.name;
  const both = `${whose} (${bot.name})`;
  const isSaid = lettersOf(whose).includes(lettersOf(bot.name));
  return isSaid || both.length > limits.nameLength ? whose : both;
}

/** It fits a bot's name, and has a number if another has taken it. */
export function entryName(wanted: string, taken: readonly { name: string }[]): string {
  const plain = wanted.replace(/[\p{Cc}\s]+/gu, ' ').trim() || 'Entry';
  // A long name keeps both its ends, since either may say whose it is.
  const short =
    plain.length > limits.nameLength ? `${plain.slice(0, 29)}…${plain.slice(-30)}` : plain;
  return freeName(
    short,
    taken.map(({ name }) => name),
  );
}

/**
 * Takes loose files, folders and zips. It compiles nothing.
 * @throws only if there is too much. An entry that cannot be read has its own `error`.
 */
export async function readSubmissions(files: EntryFile[]): Promise<Submission[]> {
  const root = await treeOf(files);
  const found = await entriesIn(root, { isOfPupil: false, sources: sourcesIn(filesUnder(root)) });
  checkEntryCount(found.length);
  const submissions: Submission[] = [];
  for (const each of found) {
    const read = await each.read().then(
      (bot) => ({ bot }),
      ({ message }: Error) => ({ error: message, bot: undefined }),
    );
    const name = entryName(nameOf(each, read.bot), submissions);
    // By itself, a folder or a zip may have a name that another pupil's has too.
    const owner = found.length > 1 || isPupils(each) ? each.owner : undefined;
    const outcome = read.bot ? { bot: { ...read.bot, name } } : read;
    submissions.push({ name, path: each.path, owner, ...outcome } as Submission);
  }
  return submissions;
}
