// From a jar, or from loose .class files, to a scene's robot.
import { toBase64 } from '@exodus/bytes/base64.js';
import { zipSync } from 'fflate/browser';
import { checkSize } from '../files/errors.ts';
import { limits } from '../scene/limits.ts';
import type { Robot } from '../scene/robot.ts';
import { pathOfClass, typeInClassFile } from './class-file.ts';
import { type EntryFile, ofType, readAll } from './entry-files.ts';
import { isNamedBy, mainAmong, onlyOneOf, SeveralRobotsError } from './main-class.ts';

/** The same files always give the same jar. */
export const packJar = (files: Record<string, Uint8Array>): Uint8Array<ArrayBuffer> =>
  zipSync(files, { mtime: new Date(2001, 0) }) as Uint8Array<ArrayBuffer>;

export const checkJarSize = (size: number): void =>
  checkSize(size, limits.robotJarBytes, 'for a jar');

async function textsOf(files: EntryFile[]): Promise<[path: string, text: string][]> {
  return (await readAll(files)).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]);
}

/** The game takes a class in a jar for a robot when a file beside it describes one. */
async function describedRobots(files: EntryFile[]): Promise<string[]> {
  const paths = new Set(files.map(({ path }) => path));
  return (await textsOf(ofType(files, 'properties'))).flatMap(([path, text]) => {
    const [, name = ''] = /^\s*robot\.classname\s*[=:]\s*(\S+)/m.exec(text) ?? [];
    const isBeside = path === pathOfClass(name, 'properties');
    return isBeside && paths.has(pathOfClass(name, 'class')) ? name : [];
  });
}

async function robotsInManifest(files: EntryFile[]): Promise<string[]> {
  const [[, text] = ['', '']] = await textsOf(ofType(files, 'mf'));
  // A long line goes on in the next, after a space.
  return /^robots: (.*)/im.exec(text.replace(/\r?\n /g, ''))?.[1]?.split(',') ?? [];
}

/** A team's robots are not made to fight alone, so one does only when it is asked for. */
function refuseTeam(files: EntryFile[], robots: string[], title: string, wanted = ''): void {
  if (ofType(files, 'team').length === 0 || robots.includes(wanted)) return;
  if (robots.some(isNamedBy(title))) return;
  throw new SeveralRobotsError(
    robots,
    'This is a team, and teams do not play here. One of its robots can fight alone',
  );
}

/** @param jar the archive that holds the files, if they are in a jar. It is kept as it is. */
export async function robotOfClasses(
  files: EntryFile[],
  title: string,
  wanted?: string,
  jar?: Uint8Array,
): Promise<Robot> {
  const listed = await robotsInManifest(files);
  const signs = [
    (it: string) => it === wanted,
    (it: string) => listed.includes(it),
    isNamedBy(title),
  ];
  const described = jar ? await describedRobots(files) : [];
  if (jar && described.length > 0) {
    refuseTeam(files, described, title, wanted);
    return { main: onlyOneOf(described, signs), jar: toBase64(jar) };
  }
  const classes = (await readAll(ofType(files, 'class'))).map(([path, bytes]) => {
    const type = typeInClassFile(path, bytes);
    return { type, path, place: pathOfClass(type.name, 'class'), bytes };
  });
  const main = mainAmong(
    classes.map(({ type }) => type),
    signs,
  );
  refuseTeam(files, [main], title, wanted);
  const isInPlace = classes.some(({ path }) => path === pathOfClass(main, 'class'));
  const packed =
    jar && isInPlace ? jar : packJar(Object.fromEntries(classes.map((it) => [it.place, it.bytes])));
  checkJarSize(packed.length);
  return { main, jar: toBase64(packed) };
}
