import { unzipSync } from 'fflate/browser';
import { RobotBuildError } from './built.ts';
import type { Files } from './pack.ts';

/** Several times the largest robot in the RoboRumble. */
const mostBytes = 20e6;

/** The class files in a jar, given in base64. Nothing is unpacked past the limit. */
export function classesInJar(jar: string): Files {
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
    if (!name.endsWith('.class') || name.startsWith('META-INF/')) return false;
    bytes += Math.max(originalSize, size);
    if (bytes > mostBytes) {
      throw new RobotBuildError(
        `This jar’s classes are over the limit of ${mostBytes / 1e6} MB once unpacked.`,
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
