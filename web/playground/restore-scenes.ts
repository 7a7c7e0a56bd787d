import { readBackup } from '../state/scene-backup.ts';
import type { SceneLibrary } from '../state/scene-library.ts';
import { count, plural, wordFor } from '../text/numbers.ts';

/**
 * Adds the scenes of a file that Download all wrote, and says what happened.
 * @throws an error for the user, and then changes nothing
 */
export async function restoreScenes(library: SceneLibrary, file: File): Promise<string> {
  const entries = await readBackup(file).catch((cause: Error) => {
    throw new Error(`${cause.message} Nothing was restored.`, { cause });
  });
  const added = library.restore(entries);
  const known = entries.length - added.length;
  const unstored = added.filter(({ id }) => !library.isStored(id)).length;
  return [
    `Restored ${plural(added.length, 'scene')} to My scenes.`,
    known > 0 && `${count(known)} ${wordFor(known, 'was', 'were')} already there.`,
    unstored > 0 && `The browser could not store ${count(unstored)} of them, so keep the file.`,
  ]
    .filter(Boolean)
    .join(' ');
}
