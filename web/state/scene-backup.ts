// All of My scenes in one file, and back.
import * as z from 'zod/mini';
import type { FileSource } from '../files/open.ts';
import { readJsonFile } from '../scene/json-file.ts';
import { limits } from '../scene/limits.ts';
import { type Entry, storedEntry } from './scene-library.ts';

const version = 1;

const backup = z.object({ myScenes: z.int(), scenes: z.array(z.unknown()) });
/** Its scene is checked only when opened, as a stored one is. */
const backedUpEntry = z.extend(storedEntry, {
  id: z.string(),
  title: z.string(),
  drafts: storedEntry.shape.drafts.def.innerType,
  versions: storedEntry.shape.versions.def.innerType,
});

export const writeBackup = (entries: readonly Entry[]): string =>
  `${JSON.stringify({ myScenes: version, scenes: entries })}\n`;

function parseBackup(value: unknown): Entry[] {
  const { data } = backup.safeParse(value);
  if (!data) throw new Error('This is not a file that Download all wrote, or it is damaged.');
  if (data.myScenes > version) throw new Error('This file is from a newer Tanklab.');
  if (data.scenes.length > limits.backupScenes) {
    throw new Error(`It holds more than the limit of ${limits.backupScenes} scenes.`);
  }
  return data.scenes.map((written, index) => {
    const { data: entry, error } = backedUpEntry.safeParse(written);
    if (entry?.scene !== undefined) return entry;
    const field = String(error?.issues[0]?.path[0] ?? 'scene');
    throw new Error(`It is damaged: entry ${index + 1} has a missing or wrong "${field}".`);
  });
}

/** @throws an error for the user, unless the whole file is sound */
export function readBackup(file: FileSource): Promise<Entry[]> {
  const wanted = { name: 'a copy of My scenes', mostBytes: limits.backupBytes };
  return readJsonFile(file, { ...wanted, kinds: ['my-scenes'] }, parseBackup);
}
