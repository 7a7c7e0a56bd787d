// Reading the files and numbers that a command is given.
import { createReadStream, openAsBlob, statSync } from 'node:fs';
import { ReadableStream } from 'node:stream/web';
import { InvalidArgumentError } from 'commander';
import type { FileSource } from '../files/open.ts';
import { reasonOf } from './system-errors.ts';

/** Does something with a file, and puts its name before whatever goes wrong. */
export async function withFile<Result>(
  path: string,
  use: (file: FileSource) => Promise<Result>,
): Promise<Result> {
  // Readable.toWeb can throw, where nothing can catch it, when a reader gives up early.
  const stream = () => ReadableStream.from(createReadStream(path)) as ReturnType<Blob['stream']>;
  try {
    return await use({
      stream,
      get size() {
        return statSync(path).size;
      },
      get asBlob() {
        return statSync(path).isFile() ? () => openAsBlob(path) : undefined;
      },
    });
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`, { cause: error });
  }
}

/** Parses an option's value for Commander, which names the option. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
