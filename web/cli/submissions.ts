// The entries that a command's arguments name. A folder or a zip may hold a whole class.
import { existsSync, openAsBlob, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { pupilIn } from '../robots/course-sites.ts';
import { checkEntryCount } from '../robots/handed-in.ts';
import { decodeJava } from '../robots/source-entry.ts';
import { entryName, readSubmissions, type Submission } from '../robots/submissions.ts';
import { isBotLink } from '../scene/bot-file.ts';
import { limits } from '../scene/limits.ts';
import { botOf, loadEntry } from './entry.ts';
import { withFile } from './input.ts';
import { filesInFolder } from './robot-files.ts';
import { reasonOf } from './system-errors.ts';

interface Found {
  /** The argument that it came by. */
  text: string;
  submission: Submission;
}

const isFile = (text: string): boolean => existsSync(text) && statSync(text).isFile();

/** A course site may give one pupil's files side by side, each with the pupil's name in its own. */
function ownerOf(text: string): string | undefined {
  const pupil = isFile(text) ? pupilIn(basename(text))?.pupil : undefined;
  return pupil && join(dirname(text), pupil.id);
}

async function readFiles(paths: string[]): Promise<Submission[]> {
  const files = paths.map(async (path) => ({ path: basename(path), blob: await openAsBlob(path) }));
  return readSubmissions(await Promise.all(files));
}

async function submissionsAt(
  text: string,
  texts: string[],
  mayBeMissing: boolean,
): Promise<Submission[]> {
  const owner = ownerOf(text);
  if (owner !== undefined) {
    const own = texts.filter((it) => ownerOf(it) === owner);
    return own[0] === text ? withFile(text, () => readFiles(own)) : [];
  }
  if (existsSync(text) && statSync(text).isDirectory()) {
    const found = await withFile(text, async () => readSubmissions(await filesInFolder(text)));
    return found.length > 0
      ? found
      : [{ name: basename(resolve(text)), path: text, error: 'This folder is empty.' }];
  }
  if (isFile(text) && !/\.(java|json|gz)$/i.test(text))
    return withFile(text, () => readFiles([text]));
  const stem = basename(text).replace(/(\.(java|bot|json|gz))+$/i, '');
  try {
    const bot = botOf(await loadEntry(text));
    const isUnnamed = /^Bot \d$/.test(bot.name) && isFile(text);
    const whose = isUnnamed || /\.java$/i.test(text) ? stem : bot.name;
    const name = isUnnamed || whose.includes(bot.name) ? whose : `${whose} (${bot.name})`;
    return [{ name, path: isBotLink(text) ? '' : text, bot }];
  } catch (error) {
    const isThere = existsSync(text);
    if (!isThere && !mayBeMissing) throw error;
    const reason = reasonOf(error);
    return [{ name: stem, path: text, error: isThere ? reason.replace(`${text}: `, '') : reason }];
  }
}

/** `*.java` names the files that a robot uses, too. */
function withoutHelpers(found: Found[]): Found[] {
  const used = new Set(
    found.flatMap(({ submission }) => Object.values(submission.bot?.robot?.files ?? {})),
  );
  const isHelper = ({ text, submission }: Found): boolean =>
    !submission.bot &&
    /\.java$/i.test(text) &&
    isFile(text) &&
    statSync(text).size <= limits.robotSourceBytes &&
    used.has(decodeJava(readFileSync(text)));
  return found.filter((it) => !isHelper(it));
}

/** The first folder of its path that is not in every other's. */
function ownFolder(text: string, others: string[]): string | undefined {
  const folderOf = (it: string): string => dirname(resolve(it));
  const steps = others.filter(existsSync).map((it) => relative(folderOf(it), folderOf(text)));
  const own = steps.map((it) => it.split(sep).filter((part) => part && part !== '..'));
  return existsSync(text)
    ? own.sort((a, b) => a.length - b.length).find((it) => it[0])?.[0]
    : undefined;
}

/**
 * In the order given. Those that share a name are told apart by their folders.
 * A bad file is an entry with an `error`. With `mayBeMissing`, so is an argument that names nothing.
 * @throws for such an argument otherwise, or if there are too many entries
 */
export async function loadSubmissions(
  texts: string[],
  { mayBeMissing = false } = {},
): Promise<Submission[]> {
  const all: Found[] = [];
  for (const text of texts) {
    for (const submission of await submissionsAt(text, texts, mayBeMissing))
      all.push({ text, submission });
    checkEntryCount(all.filter(({ submission }) => submission.bot).length);
  }
  const found = withoutHelpers(all);
  checkEntryCount(found.length);
  const named: Submission[] = [];
  for (const { text, submission } of found) {
    const rivals = found.filter((it) => it.submission.name === submission.name);
    const folder = ownFolder(
      text,
      rivals.map((it) => it.text),
    );
    const name = entryName(folder ? `${folder} (${submission.name})` : submission.name, named);
    const { bot } = submission;
    named.push(bot ? { ...submission, name, bot: { ...bot, name } } : { ...submission, name });
  }
  return named;
}
