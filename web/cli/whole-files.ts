// The one way that a command writes a file: beside its place first, and then renamed into it.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  createWriteStream,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { onExit } from 'signal-exit';
import { naming } from './system-errors.ts';

export type Text = Iterable<string> | AsyncIterable<string>;

export interface FileToWrite {
  path: string;
  text: Text | Iterable<string | Uint8Array>;
  executable?: boolean;
}

/** Renaming over a link would replace the link, and not the file that it leads to. */
function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Where a file goes, and its permissions if it is there. A device or a pipe has no such place. */
function placeOf(path: string): { target: string; mode: number | undefined } | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error(`${path} is a folder. Name a file.`);
  if (stats && !stats.isFile()) return undefined;
  const target = behindLinks(path);
  // A rename needs only the folder's permission, so it would replace a read-only file.
  if (stats) accessSync(target, constants.W_OK);
  accessSync(dirname(target), constants.W_OK);
  return { target, mode: stats?.mode };
}

/** For work that takes long: a path that cannot be written is better found before it. */
export async function checkWritable(path: string): Promise<void> {
  await naming(path, () => placeOf(path));
}

/**
 * No file takes its place until all are whole. After a failure or a signal, the old ones are as
 * they were. Their folders must exist.
 */
export async function writeWholeFiles(files: readonly FileToWrite[]): Promise<void> {
  const drafts: { path: string; draft: string; target: string }[] = [];
  const removeDrafts = (): void => {
    for (const { draft } of drafts) rmSync(draft, { force: true });
  };

  async function writeDraft({ path, text, executable }: FileToWrite): Promise<void> {
    const place = placeOf(path);
    if (!place) return pipeline(text, createWriteStream(path));
    const { target, mode } = place;
    const draft = join(dirname(target), `.tanklab-${randomUUID()}.part`);
    const fd = openSync(draft, 'wx', executable ? 0o777 : 0o666);
    drafts.push({ path, draft, target });
    if (mode !== undefined) chmodSync(draft, executable ? mode | 0o100 : mode);
    await pipeline(text, createWriteStream(draft, { fd, flush: true }));
  }

  const stopListening = onExit(removeDrafts);
  try {
    for (const file of files) await naming(file.path, () => writeDraft(file));
    // Signals are heard only between turns of the event loop, so none comes between two renames.
    for (const { path, draft, target } of drafts) {
      await naming(path, () => renameSync(draft, target));
    }
  } finally {
    removeDrafts();
    stopListening();
  }
}
