// The entries that a command's arguments name. A folder or a zip may hold a whole class.
import { existsSync, openAsBlob, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { pupilIn } from '../robots/course-sites.ts';
import { checkEntryCount } from '../robots/handed-in.ts';
import { entryName, readSubmissions, type Submission } from '../robots/submissions.ts';
import { botOf, loadEntry } from './entry.ts';
import { withFile } from './input.ts';
import { filesInFolder } from './robot-files.ts';
import { reasonOf } from './system-errors.ts';

async function submissionsAt(text: string): Promise<Submission[]> {
  const stats = existsSync(text) ? statSync(text) : undefined;
  const path = basename(text);
  if (stats?.isDirectory()) {
    return withFile(text, async () => readSubmissions(await filesInFolder(text)));
  }
  if (stats?.isFile() && !/\.(java|json|gz)$/i.test(text)) {
    return withFile(text, async () => readSubmissions([{ path, blob: await openAsBlob(text) }]));
  }
  const pupil = pupilIn(path)?.pupil.name;
  try {
    const bot = botOf(await loadEntry(text));
    const stem = path.replace(/\.\w+$/, '');
    const isRenamed = /\.java$/i.test(text) && stem !== bot.name;
    const whose = pupil ?? (isRenamed || /^Bot \d$/.test(bot.name) ? stem : bot.name);
    const isSaid = whose.includes(bot.name) || /^Bot \d$/.test(bot.name);
    return [{ name: isSaid ? whose : `${whose} (${bot.name})`, path: text, bot }];
  } catch (error) {
    // A name that is mistyped is the user's to mend, and no pupil's.
    if (!stats) throw error;
    const name = pupil ?? path.replace(/\.\w+$/, '');
    return [{ name, path: text, error: reasonOf(error).replace(`${text}: `, '') }];
  }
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
 * @throws if an argument names nothing, or there are too many. A bad file is an entry with an `error`.
 */
export async function loadSubmissions(texts: string[]): Promise<Submission[]> {
  checkEntryCount(texts.length);
  const found: { text: string; submission: Submission }[] = [];
  for (const text of texts) {
    for (const submission of await submissionsAt(text)) found.push({ text, submission });
    checkEntryCount(found.length);
  }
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
