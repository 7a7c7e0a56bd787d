// From Java source files to a scene's robot.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkSize, TooLargeError } from '../files/errors.ts';
import { limits } from '../scene/limits.ts';
import type { Robot } from '../scene/robot.ts';
import { pathOfClass } from './class-file.ts';
import { javaListingIn } from './java-listing.ts';
import { type Outline, outlineOf } from './java-outline.ts';
import { isNamedBy, mainAmong } from './main-class.ts';

export interface Source extends Outline {
  path: string;
  text: string;
}

export const sourceOf = (path: string, text: string): Source => ({
  path,
  text,
  ...outlineOf(text),
});

/**
 * Robocode's editor saved in the system's own encoding for years. Outside comments and strings
 * Java is ASCII, so such a robot plays the same whichever that was.
 */
export function decodeJava(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Java wants a public class in a file of its name. Any other file keeps the name that it has. */
function placeOf({ path, packageName, types }: Source): string | undefined {
  const [first] = types;
  const owner = types.find(({ isPublic }) => isPublic);
  if (!first) return undefined;
  if (owner || !/^\w+\.java$/.test(fileNameOf(path)))
    return pathOfClass((owner ?? first).name, 'java');
  return [...packageName.split('.'), fileNameOf(path)].filter(Boolean).join('/');
}

/** Where a file belongs, by its package and its public class. Nothing if it declares no class. */
export const pathOfSource = (text: string, path = ''): string | undefined =>
  placeOf(sourceOf(path, text));

function checkLimits(texts: string[]): void {
  if (texts.length > limits.robotFiles) {
    throw new TooLargeError(
      `It has ${texts.length} Java files, and the limit is ${limits.robotFiles}.`,
    );
  }
  checkSize(new Blob(texts).size, limits.robotSourceBytes, 'of Java');
}

/**
 * For typed code. Every file is kept, and moves to where it belongs unless another is there.
 * @param main stays the main class while it is a robot
 */
export function robotOfSource(files: Record<string, string>, main?: string): Robot {
  checkLimits(Object.values(files));
  const sources = Object.entries(files).map(([path, text]) => sourceOf(path, text));
  const types = sources.flatMap((source) => source.types);
  const listing = javaListingIn(files);
  // Then the code is too broken to outline, and the compiler says where.
  if (main && types.length === 0 && !listing) return { main, files };
  const taken = new Set(Object.keys(files));
  const moved = sources.map((source) => {
    const place = placeOf(source);
    const path = place && !taken.has(place) ? place : source.path;
    taken.add(path);
    return [path, source.text];
  });
  return {
    main: listing?.main ?? mainAmong(types, [(name) => name === main]),
    files: Object.fromEntries(moved),
  };
}

function sharedFolders(one: string, other: string): number {
  const folders = other.split('/').slice(0, -1);
  return one.split('/').findIndex((folder, at) => folder !== folders[at]);
}

/** Of the files that declare one class: the nearest to its user, and then the best named. */
function bestCopy(name: string, copies: Source[], user = ''): Source {
  function score(source: Source): number {
    const place = placeOf(source) ?? '';
    const isNamed = fileNameOf(source.path) === fileNameOf(place);
    const isPlaced = `/${source.path}`.endsWith(`/${place}`);
    return 3 * sharedFolders(user, source.path) + Number(isNamed) + Number(isPlaced);
  }
  const [best, ...others] = copies.toSorted((a, b) => score(b) - score(a)) as [Source, ...Source[]];
  const rival = others.find((it) => score(it) === score(best) && it.text !== best.text);
  if (rival) throw new Error(`${best.path} and ${rival.path} both declare ${name}. Keep only one.`);
  return best;
}

/** The file of the main class, and those that it needs by way of any others. */
function filesUsedBy(main: string, sources: Source[]): Source[] {
  const untaken = new Map<string, Source[]>();
  for (const source of sources) {
    for (const { name } of source.types) untaken.set(name, [...(untaken.get(name) ?? []), source]);
  }
  const used: Source[] = [];
  function take(name: string, user?: Source): void {
    const copies = untaken.get(name);
    if (!copies) return;
    const source = bestCopy(name, copies, user?.path);
    for (const type of source.types) untaken.delete(type.name);
    used.push(source);
  }
  take(main);
  for (const source of used) for (const name of source.mentions()) take(name, source);
  return used;
}

/**
 * For a project's files. Tests, old copies and other robots are left out, as Robocode's own
 * packager leaves them, so that none of them can stop this robot from compiling.
 * @param title the name of their folder or archive
 */
export function robotInProject(sources: Source[], title: string, wanted?: string): Robot {
  const texts = Object.fromEntries(
    sources.map(({ path, text }) => [fileNameOf(path).replace(/(\.java)?$/i, '.java'), text]),
  );
  // Two files of one name may hide a robot, so only files that all stay count as a listing.
  if (Object.keys(texts).length === sources.length && javaListingIn(texts))
    return robotOfSource(texts);
  const types = sources.flatMap((source) => source.types);
  const main = mainAmong(types, [(name) => name === wanted, isNamedBy(title)]);
  const used = filesUsedBy(main, sources);
  checkLimits(used.map(({ text }) => text));
  const files = new Map<string, string>();
  for (const source of used) {
    const place = placeOf(source) ?? '';
    // Two files with no public class may have one name, in two folders.
    files.set(
      files.has(place) ? pathOfClass(source.types[0]?.name ?? '', 'java') : place,
      source.text,
    );
  }
  return { main, files: Object.fromEntries(files) };
}
