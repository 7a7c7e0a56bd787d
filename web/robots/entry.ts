// From the files that somebody has to a scene's robot.
import type { Robot } from '../scene/robot.ts';

/** A `File` will do for `blob`. Only the files that matter are read. */
export interface EntryFile {
  /** With its folders, parted by `/`. */
  path: string;
  blob: Blob;
}

/** Give one of its `mains` to the function that threw it. */
export class SeveralRobotsError extends Error {
  readonly mains: string[];

  constructor(mains: string[]) {
    super(`There are ${mains.length} robots here: ${mains.join(', ')}.`);
    this.mains = mains;
  }
}

const absent = () => new Error('Robots cannot be read yet.');

export const holdsRobot = (_files: EntryFile[]): Promise<boolean> => Promise.reject(absent());

export const readRobot = (_files: EntryFile[], _main?: string): Promise<Robot> =>
  Promise.reject(absent());

export function robotOfSource(_files: Record<string, string>, _main?: string): Robot {
  throw absent();
}
