// One entry of a tournament.
import type { Submission } from '../robots/submissions.ts';
import { parseScene } from '../scene/parse.ts';
import { type Bot, botSchema, sceneVersion } from '../scene/schema.ts';
import { digestOf } from './digest.ts';

export interface Entry {
  /** No two in a tournament are the same. */
  name: string;
  /** Where it was found. */
  path: string;
  owner?: string | undefined;
  /** Its battles' seeds follow from this, and so not from when it came. */
  draw: number;
  /** The same for two entries that play the same. Results are kept under it. */
  id: string;
  /** It has this or `error`. */
  bot?: Bot | undefined;
  error?: string | undefined;
  /** An exception costs it only what it costs in the real game: that event, or that round. */
  excused?: boolean | undefined;
}

export type Player = Entry & { bot: Bot };

export const isPlayer = (entry: Entry): entry is Player => entry.bot !== undefined;

/** It is the same however an editor has saved the files. */
function drawOf({ name: _, ...bot }: Bot): number {
  const { main, files = {}, jar = '' } = bot.robot ?? {};
  const texts = Object.keys(files)
    .sort()
    .map((path) => files[path]);
  const text = bot.robot ? main + jar + texts.join('') : JSON.stringify(bot);
  return digestOf(text.replace(/[^!-~]+/g, '')) % 2 ** 32;
}

/** Everybody starts alike, whatever their file says. */
function onEqualTerms({ start: _, ...bot }: Bot, name: string): Bot {
  const { energy, ghost } = botSchema.parse({});
  const bots = [bot.robot ? { name, robot: bot.robot } : { ...bot, name, energy, ghost }];
  return parseScene({ version: sceneVersion, bots }).bots[0] as Bot;
}

export function entryOf(given: Submission & Partial<Pick<Entry, 'draw' | 'excused'>>): Entry {
  const { name, path, owner, excused } = given;
  const failed = (error: string): Entry => ({ name, path, owner, draw: 0, id: '', error });
  if (!given.bot) return failed(given.error);
  try {
    const bot = onEqualTerms(given.bot, name);
    const draw = given.draw ?? drawOf(bot);
    // Robots know each other by their classes, and other bots by their names.
    const id = digestOf(JSON.stringify([bot.robot ?? bot, draw])).toString(36);
    return { name, path, owner, draw, id, bot, excused };
  } catch (error) {
    return failed((error as Error).message.replace('bots[0].', ''));
  }
}

export const renamed = (entry: Entry, name: string): Entry =>
  entry.bot ? entryOf({ ...entry, name, bot: entry.bot, error: undefined }) : { ...entry, name };

/** By code unit, so that it is the same in every language. */
export const byName = (a: Entry, b: Entry): number =>
  Number(a.name > b.name) - Number(a.name < b.name);
