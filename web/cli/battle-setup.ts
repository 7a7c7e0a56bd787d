// A .battle set-up on the disk, and the search for the robots that it names.
import { existsSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isBattleSetup } from '../files/open.ts';
import { pathOfClass } from '../robots/class-file.ts';
import { SeveralRobotsError } from '../robots/entry.ts';
import { simpleNameOf } from '../robots/java-outline.ts';
import { botsOfMatches, type Match, matchAmong } from '../robots/wanted-robots.ts';
import { readBattleSetup, sceneOfSetup, type WantedRobot } from '../scene/battle-setup.ts';
import { botOfRobot } from '../scene/bot-file.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { botOf, loadEntry } from './entry.ts';
import { withFile } from './input.ts';
import { printNote } from './output.ts';
import { robotAt } from './robot-files.ts';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export async function isSetupFile(path: string): Promise<boolean> {
  return existsSync(path) && statSync(path).isFile() && isBattleSetup(await openAsBlob(path));
}

/** Where the game would keep that robot, the likeliest first. */
function placesIn(folder: string, { main, version }: WantedRobot): string[] {
  const names = readdirSync(folder).sort(new Intl.Collator('en', { numeric: true }).compare);
  const jars = names.filter((it) => /\.jar$/i.test(it)).reverse();
  const own = jars.filter((it) => it.startsWith(`${main}_`) || it === `${main}.jar`);
  const named = own.filter((it) => it === `${main}_${version}.jar`);
  const sources = [pathOfClass(main, 'java'), `${simpleNameOf(main)}.java`];
  const classFile = pathOfClass(main, 'class');
  // Its other classes may be anywhere in its top package.
  const classes = existsSync(join(folder, classFile)) ? classFile.split('/').slice(0, 1) : [];
  const places = [...named, ...sources, ...classes, ...own, `${simpleNameOf(main)}.jar`];
  return [...new Set(places)].map((it) => join(folder, it)).filter((it) => existsSync(it));
}

/** A place where it should be, and cannot be read, is told of. */
async function botsAt(places: string[], main: string, faults: Set<string>): Promise<Bot[]> {
  const bots: Bot[] = [];
  for (const place of places) {
    const robot = await withFile(place, () => robotAt(place, main)).catch(
      ({ message }: Error) => void faults.add(message),
    );
    if (robot) bots.push(botOfRobot(robot));
  }
  return bots;
}

/** An entry that was given. A folder or an archive may hold several robots, and is searched. */
interface Given {
  text: string;
  bot?: Bot;
}

async function given(text: string): Promise<Given> {
  try {
    return { text, bot: botOf(await loadEntry(text)) };
  } catch (error) {
    const hasSeveral = Object((error as Error).cause).cause instanceof SeveralRobotsError;
    if (hasSeveral || isFolder(text)) return { text };
    throw error;
  }
}

async function find(wanted: WantedRobot, entries: Given[], folders: string[], faults: Set<string>) {
  const { main } = wanted;
  const bots = entries.flatMap(({ bot }) => bot ?? []);
  const several = entries.flatMap(({ text, bot }) => (bot ? [] : text));
  const inFolders = (some: string[]) => some.filter(isFolder).flatMap((it) => placesIn(it, wanted));
  bots.push(...(await botsAt(inFolders(several), main, faults)));
  if (!(await matchAmong(wanted, bots))) bots.push(...(await botsAt(several, main, new Set())));
  let match = await matchAmong(wanted, bots);
  // The game's folder has the samples too, and Tanklab's own need no compiler.
  for (const place of inFolders(folders)) {
    if (match && !match.doubt) break;
    bots.push(...(await botsAt([place], main, faults)));
    match = await matchAmong(wanted, bots);
  }
  return match;
}

/**
 * @param texts the other entries. They are searched first, or all play if the set-up names no robot.
 * @throws an error that names each robot that is missing
 */
export async function loadSetup(path: string, texts: string[], seed?: number): Promise<Scene> {
  const warn = (warning: string): void => printNote(`warning: ${path}: ${warning}`);
  const setup = await withFile(path, (file) => readBattleSetup(file, warn));
  const sceneWith = (bots: Bot[]) =>
    withFile(path, async () => sceneOfSetup(setup, bots, warn, seed));
  if (setup.robots.length === 0) {
    return sceneWith((await Promise.all(texts.map(loadEntry))).map((entry) => botOf(entry)));
  }
  const entries = await Promise.all(texts.map(given));
  const beside = dirname(resolve(path));
  const folders = [beside, join(beside, 'robots'), join(beside, '..', 'robots')];
  const faults = new Set<string>();
  const found = new Map<string, Match | undefined>();
  for (const wanted of setup.robots) {
    if (found.has(wanted.written)) continue;
    found.set(wanted.written, await find(wanted, entries, folders, faults));
  }
  const missing = [...found].flatMap(([written, match]) => (match ? [] : written));
  if (missing.length > 0) {
    const [verb, their] = missing.length > 1 ? ['were', 'their'] : ['was', 'its'];
    const names = new Intl.ListFormat('en-GB').format(missing);
    const where = `among the entries, in ${beside} or in ${folders.at(-1)}`;
    const advice = `Give ${their} .java file, folder or jar after the set-up.`;
    throw new Error(
      [`${path}: ${names} ${verb} not found ${where}. ${advice}`, ...faults].join('\n'),
    );
  }
  const matches = setup.robots.flatMap(({ written }) => found.get(written) ?? []);
  for (const match of found.values()) if (match?.doubt) warn(match.doubt);
  for (const { text, bot } of entries) {
    if (!bot || matches.some((it) => it.bot === bot)) continue;
    warn(`${text} does not play, because the set-up does not name it.`);
  }
  return sceneWith(botsOfMatches(setup.robots, matches));
}
