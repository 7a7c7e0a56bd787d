import { fromBase64 } from '@exodus/bytes/base64.js';
import { RobotBuildError } from './built.ts';
import { filesInArchive, readAll, searchLimits } from './entry-files.ts';
import type { Files } from './pack.ts';

/** The class files in a jar, given in base64. */
export const classesInJar = (jar: string): Promise<Files> =>
  filesInJar(jar, 'classes', (path) => path.endsWith('.class') && !path.startsWith('META-INF/'));

/** The files that a robot finds in its data folder when a battle starts, by name. */
export async function dataInJar(jar: string, main: string): Promise<Files> {
  const folder = `${main.replaceAll('.', '/')}.data/`;
  const isData = (path: string) => path.startsWith(folder) && /^[^/]+$/.test(nameOf(path));
  const nameOf = (path: string) => path.slice(folder.length);
  const files = Object.entries(await filesInJar(jar, 'data files', isData));
  return Object.fromEntries(files.map(([path, content]) => [nameOf(path), content]));
}

function damaged(cause: unknown): never {
  throw new RobotBuildError('This jar is damaged or cut short, and cannot be unpacked.', [], {
    cause,
  });
}

/** Nothing is unpacked past the limits, or past the size that the jar declares for it. */
async function filesInJar(
  jar: string,
  kind: string,
  isWanted: (path: string) => boolean,
): Promise<Files> {
  const list = async () => filesInArchive(new Blob([fromBase64(jar)]));
  const wanted = (await list().catch(damaged)).filter(({ path }) => isWanted(path));
  const { files, bytes } = searchLimits;
  if (wanted.length > files || wanted.reduce((sum, { blob }) => sum + blob.size, 0) > bytes) {
    throw new RobotBuildError(
      `This jar’s ${kind} are over the limit of ${bytes / 1e6} MB once unpacked, in ${files} files.`,
    );
  }
  return Object.fromEntries(await readAll(wanted).catch(damaged));
}
