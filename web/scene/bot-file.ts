// One bot by itself, in a file or a link: { "version": 1, "bot": { … } }.
import { TooLargeError } from '../files/errors.ts';
import type { FileSource } from '../files/open.ts';
import { withoutUnusedCode } from './earlier-code.ts';
import { fittedTo } from './edit.ts';
import { readSceneFile, writeSceneFile } from './file.ts';
import { pack, unpack } from './fragment.ts';
import { halfBot, limits } from './limits.ts';
import { freeName } from './names.ts';
import { largestMargin, parseScene, SceneError } from './parse.ts';
import type { Robot } from './robot.ts';
import { arenaSchema, type Bot, botSchema, type Scene, sceneVersion } from './schema.ts';
import { mustBe } from './setting.ts';

/** A scene, or a bot that came by itself. */
export interface Entry {
  scene: Scene;
  /** Otherwise the scene is there only to hold the entry's bot. */
  isScene: boolean;
}

/** In the usual arena, unless the bot's margin or start needs a larger one. */
function writtenAround(bot: unknown): object {
  const usual = arenaSchema.parse({});
  const { walls, start } = Object(bot) as Partial<Bot>;
  const isCramped =
    Number(walls?.margin) > largestMargin(usual) ||
    Number(start?.x) > usual.width - halfBot ||
    Number(start?.y) > usual.height - halfBot;
  const largest = { width: limits.largestArena, height: limits.largestArena };
  return { version: sceneVersion, arena: isCramped ? largest : usual, bots: [bot] };
}

/** @throws an error that names the field */
export const sceneAround = (bot: unknown): Scene => parseScene(writtenAround(bot));

export const botOfRobot = (robot: Robot): Bot => sceneAround({ robot }).bots[0] as Bot;

/** A route or a margin that was made for a larger arena shrinks to fit this one. */
export function fittedBot(bot: Bot, arena: Scene['arena']): Bot {
  const scene = sceneAround(bot);
  const reach = (axis: 'x' | 'y', side: number): number =>
    Math.max(side, ...bot.movement.waypoints.map((point) => point[axis] + bot.walls.margin));
  const from = { width: reach('x', arena.width), height: reach('y', arena.height) };
  return botOf({ scene: fittedTo(arena, { ...scene, arena: from }) });
}

/** Each newcomer fits the arena, and has a name of its own. */
export function joinedBy(
  bots: readonly Bot[],
  joining: readonly Bot[],
  arena: Scene['arena'],
): Bot[] {
  const all = [...bots];
  for (const bot of joining) {
    const name = freeName(
      bot.name,
      all.map((it) => it.name),
    );
    all.push({ ...fittedBot(bot, arena), name });
  }
  return all;
}

/** Where it starts, and whether it is a ghost, belong to the scene that it leaves. */
export function botOf({ scene }: Pick<Entry, 'scene'>, index = 0): Bot {
  const { start: _, ...bot } = scene.bots[index] as Bot;
  return { ...bot, ghost: false };
}

/** Nobody expects to hand over code that the bot does not run. */
export const handedOver = (bot: Bot): Bot => botOf({ scene: withoutUnusedCode(sceneAround(bot)) });

/** A file may also hold just what one of a scene's `bots` holds. */
function formOf(written: unknown): 'scene' | 'bot' | 'settings' {
  const keys = Object.keys(Object(written));
  if (keys.includes('bots')) return 'scene';
  if (keys.includes('bot')) return 'bot';
  return keys.some((key) => Object.hasOwn(botSchema.shape, key)) ? 'settings' : 'scene';
}

/** Its faults are named as the file has them, and not as the scene around the bot does. */
function sceneOfBot(written: unknown, parse: (scene: unknown) => Scene): Scene {
  const isWrapped = formOf(written) === 'bot';
  const { version = sceneVersion, $schema: _, $unused, ...rest } = Object(written);
  const other = isWrapped ? Object.keys(rest).find((key) => key !== 'bot') : undefined;
  if (other !== undefined) {
    throw new SceneError([other], 'is not part of a bot’s file, which has a version and a bot');
  }
  if (version !== sceneVersion && !(version > sceneVersion)) {
    throw new SceneError(['version'], mustBe(String(sceneVersion)).error({ input: version }));
  }
  try {
    return parse({ ...writtenAround(isWrapped ? rest.bot : rest), version, $unused });
  } catch (error) {
    if (!(error instanceof SceneError) || error.path[0] !== 'bots') throw error;
    const path = [...(isWrapped ? ['bot'] : []), ...error.path.slice(2)];
    const key = error.place[error.path.length];
    const fault = new SceneError(path, error.problem, { key: key?.toString() });
    fault.message = fault.message.replace(/^The scene/, 'The bot');
    throw fault;
  }
}

/**
 * Reads a bot's file or a scene file.
 * @param warn told of each setting that is written and does nothing
 * @throws an error for the user, with the line at fault
 */
export async function readEntryFile(
  file: FileSource,
  warn?: (warning: string) => void,
): Promise<Entry> {
  let isScene = true;
  const reworded = (text: string): void => warn?.(isScene ? text : text.replace('bots[0].', ''));
  const scene = await readSceneFile(file, warn && reworded, (written, parse) => {
    isScene = formOf(written) === 'scene';
    return isScene ? parse(written) : sceneOfBot(written, parse);
  });
  return { scene, isScene };
}

/** The bot of a bot's file, or the first of a scene file. */
export const readBotFile = async (
  file: FileSource,
  warn?: (warning: string) => void,
): Promise<Bot> => botOf(await readEntryFile(file, warn));

/** With every setting resolved, so that a later release's defaults cannot change it. */
export function writeBotFile(given: Bot): string {
  const bot = handedOver(given);
  return writeSceneFile(sceneAround(bot), { version: sceneVersion, bot });
}

export const botFileName = ({ name }: Bot): string => `${name}.bot.json`;

const linkFormat = { kind: 'bot', version: 1 };

/** It may be a whole address, or just the part from `#` on. */
export const isBotLink = (text: string): boolean => /(^|#)bot=\d+\./.test(text.trim());

/**
 * @returns a URL fragment, without its `#`
 * @throws a TooLargeError if only a file can hold the bot
 */
export function encodeBotLink(bot: Bot): string {
  try {
    return pack(linkFormat, { version: sceneVersion, bot: handedOver(bot) });
  } catch (cause) {
    if (!(cause instanceof TooLargeError)) throw cause;
    throw new TooLargeError('This bot is too large for a link. Send its file.', { cause });
  }
}

/** @throws an error for the user, which says whether the link is cut off, damaged or newer */
export async function decodeBotLink(link: string): Promise<Bot> {
  const written = await unpack(linkFormat, link.slice(link.indexOf('#') + 1).trim());
  return botOf({ scene: sceneOfBot(written, parseScene) });
}
