// From the files that somebody has to a scene's robot: Java files, a folder, a zip or a jar.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { checkSize } from '../files/errors.ts';
import { headBytes, howToStudyABot, kindOf, wrongKind } from '../files/kind.ts';
import { limits } from '../scene/limits.ts';
import type { Robot } from '../scene/robot.ts';
import { sampleSource } from './build.ts';
import { checkJarSize, robotOfClasses } from './compiled-entry.ts';
import {
  bytesOf,
  type EntryFile,
  filesInArchive,
  isClutter,
  ofType,
  readAll,
} from './entry-files.ts';
import { decodeJava, robotInProject, type Source, sourceOf } from './source-entry.ts';

export { SeveralRobotsError } from './main-class.ts';
export { pathOfSource, robotOfSource } from './source-entry.ts';

/** A file that was chosen or dropped. A `File` will do for `blob`. */
interface GivenFile extends EntryFile {
  blob: Blob;
}

export type { GivenFile as EntryFile };

const isJava = ({ path }: EntryFile): boolean => /\.(java|class|jar)$/i.test(path);
const isOtherCode = ({ path }: EntryFile): boolean => /\.(cs|dll|py|ts|kt|scala)$/i.test(path);
/** What a project needs in order to compile, which is no robot. */
const isLibrary = ({ path }: EntryFile): boolean =>
  /(^|\/)(libs?\/|(robocode([.-][^/]*)?|[^/]*-wrapper)\.jar$)/i.test(path);

async function headOf({ blob }: GivenFile): Promise<Uint8Array> {
  return new Uint8Array(await blob.slice(0, headBytes).arrayBuffer());
}

const isArchive = (head: Uint8Array): boolean =>
  String.fromCharCode(...head.subarray(0, 3)) === 'PK\x03';

/** Whether these are for `readRobot`, as opposed to a scene or a record, which may be zipped too. */
export async function holdsRobot(files: GivenFile[]): Promise<boolean> {
  const [only, second] = files;
  if (files.some(isJava)) return true;
  if (!only || second) return false;
  const head = await headOf(only);
  if (!isArchive(head)) return kindOf(decodeJava(head)) === 'java';
  return (await filesInArchive(only.blob).catch(() => [])).some(isJava);
}

async function sourcesIn(files: EntryFile[]): Promise<Source[]> {
  return (await readAll(files)).map(([path, bytes]) => sourceOf(path, decodeJava(bytes)));
}

async function robotInArchive(blob: Blob, path: string, main?: string): Promise<Robot> {
  const title = path.slice(path.lastIndexOf('/') + 1);
  const files = await filesInArchive(blob);
  const isJar = /\.jar$/i.test(path) || files.some((it) => it.path === 'META-INF/MANIFEST.MF');
  if (!isJar || ofType(files, 'class').length === 0) {
    // Only a zip is searched for a jar, so that no archive can lead into itself.
    return robotAmong(isJar ? files.filter((it) => !/\.jar$/i.test(it.path)) : files, title, main);
  }
  // Such a jar is too large as a rule, and what it is helps more than its size.
  if (files.some((it) => it.path.startsWith('dev/robocode/tankroyale/'))) {
    throw new Error(`This jar is for Tank Royale. ${howToStudyABot}`);
  }
  checkJarSize(blob.size);
  return robotOfClasses(files, title, main, new Uint8Array(await blob.arrayBuffer()));
}

/** Source comes first, since the classes and jars beside it may be from an older version of it. */
async function robotAmong(files: EntryFile[], title: string, main?: string): Promise<Robot> {
  const sources = ofType(files, 'java');
  if (sources.length > 0) return robotInProject(await sourcesIn(sources), title, main);
  if (ofType(files, 'class').length > 0) return robotOfClasses(files, title, main);
  const jars = ofType(files, 'jar').filter((it) => !isLibrary(it));
  const [jar] = jars;
  if (jars.length > 1) {
    const some = jars.slice(0, 3).map(({ path }) => path);
    throw new Error(`There are ${jars.length} jars here, such as ${some.join(', ')}. Choose one.`);
  }
  if (jar) {
    checkJarSize(jar.blob.size);
    return robotInArchive(new Blob([await bytesOf(jar)]), jar.path, main);
  }
  if (files.some(isOtherCode)) throw new Error(`This code is not Java. ${howToStudyABot}`);
  throw new Error('There is no robot here: no file is a .java, a .class or a .jar.');
}

/** One file is known by what it holds, whatever it is called. */
async function robotInFile(file: GivenFile, main?: string): Promise<Robot> {
  const head = await headOf(file);
  if (isArchive(head)) return robotInArchive(file.blob, file.path, main);
  if (kindOf(new TextDecoder().decode(head)) === 'java-class') {
    return robotOfClasses(
      [{ ...file, path: file.path.replace(/(\.class)?$/i, '.class') }],
      '',
      main,
    );
  }
  const kind = kindOf(decodeJava(head));
  // A long comment may fill the head, and Java with odd names may look like another language.
  const mayBeJava = /\.java$/i.test(file.path) && !['binary', 'empty', 'markup'].includes(kind);
  if (kind !== 'java' && !mayBeJava) throw await wrongKind(kind, head, 'a robot');
  checkSize(file.blob.size, limits.robotSourceBytes, 'of Java');
  return robotInProject(await sourcesIn([file]), '', main);
}

/**
 * @param main which robot to take, if there are several
 * @throws SeveralRobotsError, or another error for the user
 */
export async function readRobot(given: GivenFile[], main?: string): Promise<Robot> {
  const [only, second] = given;
  if (only && !second) return robotInFile(only, main);
  const [title = ''] = only?.path.match(/[^/]+(?=\/)/) ?? [];
  // The folder that was chosen may itself be a hidden one.
  const files = given.filter(({ path }) => !isClutter(path.replace(`${title}/`, '')));
  return robotAmong(files, title, main);
}

/** Its source by path: its own, a sample's, or what its jar includes. A jar may include none. */
export async function filesOfRobot({ main, files, jar }: Robot): Promise<Record<string, string>> {
  if (jar === undefined) return files ?? sampleSource(main);
  const packed = await filesInArchive(new Blob([fromBase64(jar)]));
  const sources = await sourcesIn(ofType(packed, 'java'));
  if (!sources.some(({ types }) => types.some(({ name }) => name === main))) return {};
  return robotInProject(sources, '', main).files ?? {};
}
