import type { Bot } from '../scene/schema.ts';
import type { EntryFile } from './entry-files.ts';
import { readSubmissions } from './submissions.ts';

/** Every robot and bot among some files, and a line for each that could not be read. */
export async function botsInFiles(files: EntryFile[]): Promise<{ bots: Bot[]; faults: string[] }> {
  const found = await readSubmissions(files);
  return {
    bots: found.flatMap(({ bot }) => bot ?? []),
    faults: found.flatMap(({ path, error }) => (error === undefined ? [] : `${path}: ${error}`)),
  };
}
