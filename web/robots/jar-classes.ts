import { unzipSync } from 'fflate/browser';
import { RobotBuildError } from './built.ts';
import type { Files } from './pack.ts';

/** Several times the largest robot in the RoboRumble. */
const mostBytes = 20e6;

/** The class files in a jar, given in base64. */
export const classesInJar = (jar: string): Files =>
  filesInJar(jar, 'classes', (name) => name.endsWith('.class') && !name.startsWith('META-INF/'));

/** The files that a robot finds in its data folder when a battle starts, by name. */
export function dataInJar(jar: string, main: string): Files {
  const folder = `${main.replaceAll('.', '/')}.data/`;
  const isData = (path: string) => path.startsWith(folder) && /^[^/]+$/.test(nameOf(path));
  const nameOf = (path: string) => path.slice(folder.length);
  const files = Object.entries(filesInJar(jar, 'data files', isData));
  return Object.fromEntries(files.map(([path, content]) => [nameOf(path), content]));
}

/** Nothing is unpacked past the limit. */
function filesInJar(jar: string, kind: string, isWanted: (path: string) => boolean): Files {
  let bytes = 0;
  function filter({
    name,
    originalSize,
    size,
  }: {
    name: string;
    originalSize: number;
    size: number;
  }): boolean {
    if (!isWanted(name)) return false;
    bytes += Math.max(originalSize, size);
    if (bytes > mostBytes) {
      throw new RobotBuildError(
        `This jar’s ${kind} are over the limit of ${mostBytes / 1e6} MB once unpacked.`,
      );
    }
    return true;
  }
  try {
    return unzipSync(
      Uint8Array.from(atob(jar), (character) => character.charCodeAt(0)),
      { filter },
    );
  } catch (cause) {
    if (cause instanceof RobotBuildError) throw cause;
    throw new RobotBuildError('This jar is damaged or cut short, and cannot be unpacked.', [], {
      cause,
    });
  }
}
