// A robot as a jar that Robocode and the RoboRumble load as it is.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { strFromU8, strToU8 } from 'fflate/browser';
import type { Robot } from '../scene/robot.ts';
import { compileJava, type OnProgress, RobotBuildError, sampleSource } from './build.ts';
import { pathOfClass, typeInClassFile } from './class-file.ts';
import { packJar } from './compiled-entry.ts';
import { filesInArchive, readAll } from './entry-files.ts';
import { simpleNameOf } from './java-outline.ts';
import { usualVersion } from './version.ts';

/** What the game shows beside a robot's name, which is that of its class. */
export interface JarDetails {
  author?: string | undefined;
  /** One in which `versionProblem` finds none. */
  version?: string | undefined;
  /** More files to pack, as text by path. The robot's own .properties may be among them. */
  extras?: Record<string, string>;
}

export interface RobotJar {
  /** As the RoboRumble wants it, such as `pkg.Name_1.0.jar`. */
  fileName: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** Where it will not load. */
  notes: string[];
}

type Files = Record<string, Uint8Array>;

const oldestJava = 8;
/** Of a class's own name, and of the first part of its package. */
const longestName = 32;

/** Why the game would ignore a robot of that name, if it would. */
function nameProblem(main: string): string | undefined {
  const [root = '', ...rest] = main.split('.');
  if (rest.length > 0 && /^(robocode|java)$/i.test(root)) {
    return `Robocode takes no robot in the package ${root}. Give it a package of your own.`;
  }
  const long = [root, simpleNameOf(main)].find(({ length }) => length > longestName);
  return long && `Robocode takes names of up to ${longestName} characters. Shorten ${long}.`;
}

/** A .properties file is ASCII, with Java's escapes. */
const escaped = (value: string): string =>
  value
    .trim()
    .replace(/[^ -[\]-~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Sets those that have a value, and keeps the other lines. */
function withProperties(old: string, values: Record<string, string | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value);
  const isKept = (line: string) => line && !given.some(([key]) => line.split(/[\s=:]/)[0] === key);
  const lines = given.map(([key, value = '']) => `${key}=${escaped(value)}`);
  return `${[...old.split(/\r?\n/).filter(isKept), ...lines].join('\n')}\n`;
}

const asBytes = (texts: Record<string, string>): Files =>
  Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));

async function contentsOf({ main, files, jar }: Robot, onProgress?: OnProgress): Promise<Files> {
  if (jar !== undefined) {
    return Object.fromEntries(await readAll(await filesInArchive(new Blob([fromBase64(jar)]))));
  }
  const sources = files ?? (await sampleSource(main));
  const { classes, problems } = await compileJava(sources, onProgress);
  const error = problems.find(({ severity }) => severity === 'error');
  if (!error) return { ...classes, ...asBytes(sources) };
  const { file, line, message } = error;
  throw new RobotBuildError(`It does not compile. ${file}, line ${line}: ${message}`, problems);
}

/** @throws unless the game can start its main class */
function notesOn(main: string, contents: Files): string[] {
  const path = pathOfClass(main, 'class');
  if (!contents[path]) throw new Error(`There is no class ${main} in this robot.`);
  const { isPublic, java } = typeInClassFile(path, contents[path]);
  if (!isPublic) throw new Error(`Robocode starts only a public class. Make ${main} public.`);
  const notes = [
    java > oldestJava && `It uses Java ${java}, so Robocode must run on Java ${java} or later.`,
    !main.includes('.') &&
      'Robocode loads it, but the RoboRumble takes only a robot in a package. Begin it with a line such as "package yourname;".',
  ];
  return notes.filter((note) => note !== false);
}

/**
 * It holds the source too. A robot that came as a jar keeps its details, except those that are given.
 * @throws an error for the user
 */
export async function robotJar(
  robot: Robot,
  details: JarDetails = {},
  onProgress?: OnProgress,
): Promise<RobotJar> {
  const { main, jar } = robot;
  const problem = nameProblem(main);
  if (problem) throw new Error(problem);
  const contents = { ...(await contentsOf(robot, onProgress)), ...asBytes(details.extras ?? {}) };
  const notes = notesOn(main, contents);

  const path = pathOfClass(main, 'properties');
  const old = strFromU8(contents[path] ?? new Uint8Array(), true);
  const oldVersion = /^robot\.version\s*[=:]\s*([\w.-]+)\s*$/m.exec(old)?.[1];
  const version = details.version || oldVersion || usualVersion;
  const fileName = `${main}_${version}.jar`;
  if (jar !== undefined && version === oldVersion && !details.author) {
    return { fileName, bytes: fromBase64(jar), notes };
  }
  const properties = withProperties(old || 'robocode.version=1.9.3.9', {
    'robot.classname': main,
    'robot.version': version,
    'robot.author.name': details.author,
    'robot.java.source.included': String(pathOfClass(main, 'java') in contents),
  });
  const bytes = packJar({
    // Java looks for it at the start.
    'META-INF/MANIFEST.MF': strToU8(`Manifest-Version: 1.0\r\nrobots: ${main}\r\n\r\n`),
    ...contents,
    [path]: strToU8(properties, true),
  });
  return { fileName, bytes, notes };
}
