// A robot on the disk: a folder, a Java file with the others that it uses, a zip or a jar.
import { openAsBlob, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { TooLargeError } from '../files/errors.ts';
import { pathOfClass } from '../robots/class-file.ts';
import { type EntryFile, holdsRobot, readRobot, SeveralRobotsError } from '../robots/entry.ts';
import { simpleNameOf } from '../robots/java-outline.ts';
import { decodeJava, sourceOf } from '../robots/source-entry.ts';
import { limits } from '../scene/limits.ts';
import type { Robot } from '../scene/robot.ts';

/** So that a home folder is refused quickly. */
const mostInFolder = 20_000;

/** A link that leads nowhere, or a name that the system does not allow, is no file. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const slashed = (path: string): string => path.replaceAll(sep, '/');

export async function filesInFolder(folder: string): Promise<EntryFile[]> {
  const files: EntryFile[] = [];
  const folders = [''];
  for (const within of folders) {
    for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const [path, onDisk] = [join(within, entry.name), join(folder, within, entry.name)];
      if (entry.isDirectory()) folders.push(path);
      else if (statsOf(onDisk)?.isFile()) {
        const named = slashed(join(basename(resolve(folder)), path));
        files.push({ path: named, blob: await openAsBlob(onDisk) });
      }
      if (files.length + folders.length > mostInFolder) {
        throw new TooLargeError(
          `It holds over ${mostInFolder} files. Name the robot’s own folder.`,
        );
      }
    }
  }
  return files;
}

const isSmallFile = (stats?: Stats): boolean =>
  !!stats?.isFile() && stats.size <= limits.robotSourceBytes;

/** The file and those that it uses, which are looked for as javac does: by their names. */
function withNeighbours(path: string): { files: EntryFile[]; main: string | undefined } {
  const read = (it: string) => sourceOf(slashed(it), decodeJava(readFileSync(it)));
  const first = read(resolve(path));
  const [folder, ownFolders] = [dirname(first.path), first.packageName.split('.').filter(Boolean)];
  const root = join(folder, ...ownFolders.map(() => '..'));
  const sources = [first];
  const tried = new Set(first.types.map(({ name }) => name));
  for (const source of sources) {
    for (const name of source.mentions()) {
      if (tried.has(name) || sources.length > limits.robotFiles) continue;
      tried.add(name);
      const places = [
        join(root, pathOfClass(name, 'java')),
        join(folder, `${simpleNameOf(name)}.java`),
      ];
      const found = places.filter((it) => isSmallFile(statsOf(it))).map(read);
      sources.push(
        ...found.filter(({ types }) => types.some((it) => it.name === name)).slice(0, 1),
      );
    }
  }
  const main = (first.types.find(({ isPublic }) => isPublic) ?? first.types[0])?.name;
  return { main, files: sources.map((it) => ({ path: it.path, blob: new Blob([it.text]) })) };
}

async function filesAt(
  path: string,
): Promise<{ files: EntryFile[]; main?: string | undefined } | undefined> {
  const stats = statSync(path);
  if (stats.isDirectory()) return { files: await filesInFolder(path) };
  // A pipe can be read only once, so it is left to the reader of scenes.
  if (!stats.isFile()) return undefined;
  if (/\.java$/i.test(path) && isSmallFile(stats)) return withNeighbours(path);
  const files = [{ path: basename(path), blob: await openAsBlob(path) }];
  return (await holdsRobot(files)) ? { files } : undefined;
}

/**
 * Nothing for another kind of file, such as a scene.
 * @param wanted which robot, of several
 */
export async function robotAt(path: string, wanted?: string): Promise<Robot | undefined> {
  const found = await filesAt(path);
  if (!found) return undefined;
  const robot = await readRobot(found.files, wanted ?? found.main).catch((cause: unknown) => {
    if (!(cause instanceof SeveralRobotsError)) throw cause;
    throw new Error(`${cause.message} Name one, as in "${path}#${cause.mains[0]}".`, { cause });
  });
  if (wanted && wanted !== robot.main)
    throw new Error(`Its robot is ${robot.main}, not ${wanted}.`);
  return robot;
}
