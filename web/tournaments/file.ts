// One file that replays a whole tournament: its settings, and every entry's code.
import * as z from 'zod/mini';
import type { FileSource } from '../files/open.ts';
import { sceneAround } from '../scene/bot-file.ts';
import { readJsonFile } from '../scene/json-file.ts';
import { limits } from '../scene/limits.ts';
import { freeName } from '../scene/names.ts';
import { parseWith, SceneError } from '../scene/parse.ts';
import type { Bot } from '../scene/schema.ts';
import { group, list, mustBe, ranged } from '../scene/setting.ts';
import { type Entry, entryOf } from './entry.ts';
import { hashOf } from './report.ts';
import { type Settings, settingsSchema } from './settings.ts';
import type { Tournament } from './tournament.ts';

const version = 1;

const text = z.string(mustBe('text'));
const nameRefusal = mustBe(`text of 1 to ${limits.nameLength} characters`);

const schema = group({
  tournament: z.literal(version, mustBe(String(version))),
  settings: settingsSchema,
  hash: z.optional(text),
  entries: list(
    group({
      name: z
        .string(nameRefusal)
        .check(z.minLength(1, nameRefusal), z.maxLength(limits.nameLength, nameRefusal)),
      path: z._default(text, ''),
      owner: z.optional(text),
      draw: z.optional(ranged(0, limits.seed, true)),
      excused: z.optional(z.boolean(mustBe('true or false'))),
      error: z.optional(text),
      bot: z.optional(z.unknown()),
    }),
    { max: limits.entries, of: 'entries' },
  ),
});

export interface SavedTournament {
  entries: Entry[];
  settings: Settings;
  /** Of its battles, if all had been played. */
  hash?: string | undefined;
}

function botAt(index: number, written: unknown): Bot {
  try {
    return sceneAround(written).bots[0] as Bot;
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    throw new SceneError(['entries', index, 'bot', ...error.path.slice(2)], error.problem);
  }
}

/** @throws an error that names the field */
export function parseTournament(written: unknown): SavedTournament {
  const { tournament } = Object(written);
  if (tournament > version) {
    const problem = `is ${tournament}, from a newer Tanklab: this one reads version ${version}`;
    throw new SceneError(['tournament'], problem);
  }
  const { settings, hash, entries: stored } = parseWith(schema, written);
  const names: string[] = [];
  const entries = stored.map(({ bot, error, ...rest }, index) => {
    const name = freeName(rest.name, names);
    names.push(name);
    return entryOf(error ? { ...rest, name, error } : { ...rest, name, bot: botAt(index, bot) });
  });
  return { entries, settings, hash };
}

export const readTournamentFile = (file: FileSource): Promise<SavedTournament> =>
  readJsonFile(
    file,
    { name: 'a tournament', kinds: ['tournament'], mostBytes: 400_000_000 },
    parseTournament,
  );

/** What the file holds, and the browser too. */
export function storedTournament({
  entries,
  settings,
  hash,
}: Omit<SavedTournament, 'entries'> & { entries: readonly Entry[] }): object {
  const stored = entries.map(({ id: _, bot, ...rest }) => ({
    ...rest,
    bot: bot?.robot ? { robot: bot.robot } : bot,
  }));
  return { tournament: version, settings, hash, entries: stored };
}

export function writeTournamentFile(tournament: Tournament): string {
  const { entries, settings, finished } = tournament;
  const hash = finished ? hashOf(tournament) : undefined;
  return `${JSON.stringify(storedTournament({ entries, settings, hash }), null, 2)}\n`;
}

export const replayDiffers =
  'The battles did not play as they did when the file was saved. The file has been changed, or is from another release of Tanklab.';
