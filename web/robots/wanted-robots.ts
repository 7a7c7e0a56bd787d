// Which of the bots at hand is the robot that a .battle set-up names.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { parse } from 'dot-properties';
import type { WantedRobot } from '../scene/battle-setup.ts';
import { botOfRobot } from '../scene/bot-file.ts';
import type { Bot } from '../scene/schema.ts';
import { pathOfClass } from './class-file.ts';
import { bytesOf, filesInArchive } from './entry-files.ts';
import { sampleNames } from './samples.ts';

/** Only a jar says which version it is. */
async function versionOf({ robot }: Bot): Promise<string | undefined> {
  if (!robot?.jar) return undefined;
  const files = await filesInArchive(new Blob([fromBase64(robot.jar)]));
  const file = files.find(({ path }) => path === pathOfClass(robot.main, 'properties'));
  const version = file && parse(new TextDecoder().decode(await bytesOf(file)))['robot.version'];
  return typeof version === 'string' ? version.trim() : undefined;
}

export interface Match {
  bot: Bot;
  /** Says so if it may be another version than the one that is named. */
  doubt?: string;
}

/** The first that is the version named, or else the first of that class, or else a sample. */
export async function matchAmong(
  { written, main, version, inDevelopment }: WantedRobot,
  bots: readonly Bot[],
): Promise<Match | undefined> {
  const ofClass = bots.filter(({ robot }) => robot?.main === main);
  const unpacked = inDevelopment ? ofClass.find(({ robot }) => !robot?.jar) : undefined;
  if (unpacked) return { bot: unpacked };
  const versions = await Promise.all(ofClass.map(versionOf));
  const exact = ofClass[version === undefined ? 0 : versions.indexOf(version)];
  if (exact) return { bot: exact };
  const [bot] = ofClass;
  if (!bot) return sampleNames.includes(main) ? { bot: botOfRobot({ main }) } : undefined;
  const other = versions[0] ? `version ${versions[0]}` : 'a copy that states no version';
  return { bot, doubt: `${written} was not found, so ${other} plays in its place.` };
}

/** Two versions of one robot are told apart by their numbers. */
export function botsOfMatches(wanted: readonly WantedRobot[], matches: readonly Match[]): Bot[] {
  return matches.map(({ bot, doubt }, index) => {
    const { main, version } = wanted[index] as WantedRobot;
    const hasRival = wanted.some((it) => it.main === main && it.version !== version);
    return hasRival && version && !doubt ? { ...bot, name: `${bot.name} ${version}` } : bot;
  });
}
