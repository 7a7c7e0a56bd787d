// The files of a folder or an archive, each read only if it is needed.
import { checkSize, TooLargeError, UnpackError } from '../files/errors.ts';
import { filesIn, hasPassword } from '../files/zip.ts';

/** A `File` will do for `blob`. */
export interface EntryFile {
  /** With its folders, parted by `/`. */
  path: string;
  blob: Pick<Blob, 'size' | 'arrayBuffer'>;
}

/** Of the Java, or the classes, that are searched for a robot. */
export const searchLimits = { files: 5000, bytes: 20_000_000 };

/** Hidden files and folders, such as `.git`, and what macOS puts beside each file. */
export const isClutter = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);

export const ofType = (files: EntryFile[], extension: string): EntryFile[] =>
  files.filter(({ path }) => path.toLowerCase().endsWith(`.${extension}`));

export const bytesOf = async ({ blob }: EntryFile): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await blob.arrayBuffer());

/** @throws before it reads anything, if they are past the limits */
export async function readAll(files: EntryFile[]): Promise<[path: string, bytes: Uint8Array][]> {
  if (files.length > searchLimits.files) {
    throw new TooLargeError(
      `It has over ${searchLimits.files} files of code. Choose the robot’s own folder.`,
    );
  }
  const size = files.reduce((sum, { blob }) => sum + blob.size, 0);
  checkSize(size, searchLimits.bytes, 'of code to search for a robot');
  const all: [string, Uint8Array][] = [];
  for (const file of files) all.push([file.path, await bytesOf(file)]);
  return all;
}

export async function filesInArchive(archive: Blob): Promise<EntryFile[]> {
  const files = (await filesIn(archive)).map((entry) => {
    async function arrayBuffer(): Promise<ArrayBuffer> {
      if (entry.encrypted) throw new Error(hasPassword);
      return entry.arrayBuffer().catch((cause: unknown) => {
        throw new UnpackError(cause);
      });
    }
    // Windows PowerShell packs paths with backslashes.
    const path = entry.filename.replaceAll('\\', '/');
    return { path, blob: { size: entry.uncompressedSize, arrayBuffer } };
  });
  return files.filter(({ path }) => !isClutter(path));
}
