import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { UnpackError } from './errors.ts';
import { howToRunARobot, howToStudyABot } from './kind.ts';

/** What macOS and Windows add to a folder. */
const clutter = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)/;

/** Archives that are of no use when unpacked, by the name of a file in them. */
const refusals: [RegExp, string][] = [
  [
    /^(xl\/|content\.xml$|Index\/)/,
    'This is a spreadsheet. If it holds a gun log, save it as CSV.',
  ],
  [
    /^(word|ppt)\/.*\.xml$/,
    'This is an Office document. If it holds a scene, save that as plain text.',
  ],
  [
    /^META-INF\/MANIFEST\.MF$/i,
    `This is a Java archive (.jar), such as a packaged robot. ${howToRunARobot}`,
  ],
  [/\.(java|class|jar)$/i, `This is a zip archive of Java. ${howToRunARobot}`],
  [/\.(cs|py)$/i, `This is a zip archive of source code. ${howToStudyABot}`],
  [/\.dll$/i, `This is a zip archive of compiled code. ${howToStudyABot}`],
];

export const hasPassword = 'This is a zip archive with a password. Unpack it first.';

/** Reads only the archive's list. */
export async function filesIn(archive: Blob): Promise<FileEntry[]> {
  const zip = new ZipReader(new BlobReader(archive), { useWebWorkers: false, checkCrc32: true });
  const entries = await zip.getEntries().catch((cause: unknown) => {
    throw new UnpackError(cause);
  });
  return entries.flatMap((it) => (it.directory || clutter.test(it.filename) ? [] : it));
}

/** @throws an error for the user, unless the archive holds just one file */
export async function onlyFileIn(archive: Blob): Promise<Pick<Blob, 'size' | 'stream'>> {
  const files = await filesIn(archive);
  for (const [part, refusal] of refusals) {
    if (files.some(({ filename }) => part.test(filename))) throw new Error(refusal);
  }
  const [file] = files;
  if (!file || files.length > 1) {
    throw new Error(`This is a zip archive of ${files.length} files. Unpack it, and choose one.`);
  }
  if (file.encrypted) throw new Error(hasPassword);
  return {
    size: file.uncompressedSize,
    stream() {
      const { readable, writable } = new TransformStream();
      file
        .getData(writable)
        .catch((error: unknown) => writable.abort(error))
        // The stream has failed already, or its reader has left.
        .catch(() => {});
      return readable;
    },
  };
}
