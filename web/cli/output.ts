// All that a command prints or writes.
import { createWriteStream, existsSync, fstatSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stripVTControlCharacters } from 'node:util';
import { type Command, Option } from 'commander';
import { naming } from './system-errors.ts';
import { type Text, writeWholeFiles } from './whole-files.ts';

/** One line on standard error. Names and messages come from files, and must not drive the terminal. */
export function printNote(text: string): void {
  console.error(stripVTControlCharacters(text).replace(/\p{Cc}+/gu, ' '));
}

export const outOption = (): Option =>
  new Option('--out <file>', 'write to this file, in UTF-8, in place of standard output');

/** The same for every name of one file, whether by a link or in another letter case. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return resolve(path);
  const stats = statSync(path, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** @throws if an output is one of the inputs, or the same as another output */
export function refuseToOverwrite(inputs: string[], outputs: string[]): void {
  const taken = new Map(inputs.map((path) => [identityOf(path), `the input ${path}`]));
  for (const path of outputs) {
    const identity = identityOf(path);
    const other = identity && taken.get(identity);
    if (other) throw new Error(`${path} would overwrite ${other}. Choose another name.`);
    taken.set(identity, 'the other output');
  }
}

/** The same, for the files that a command's arguments and options name. */
export function refuseOverwriting(command: Command): void {
  const { gun, out, trace, csv, save } = command.opts<Record<string, string | undefined>>();
  const outputs = [out, trace, csv, save].filter((it) => it !== undefined);
  refuseToOverwrite([...command.args, gun ?? ''].filter(existsSync), outputs);
}

async function* inBlocks(text: Text): AsyncGenerator<string> {
  let block = '';
  for await (const part of text) {
    block += part;
    if (block.length < 65_536) continue;
    yield block;
    block = '';
  }
  yield block;
}

/** Where standard output is a file, Node's own stream drops whatever a full disk did not take. */
function standardOutput(): Writable {
  if (!fstatSync(1).isFile()) return process.stdout;
  return createWriteStream('', { fd: 1, autoClose: false });
}

/** Writes text as it is made: to a file, whole or not at all, or else to standard output. */
export function writeText(text: Text, path?: string): Promise<void> {
  if (path !== undefined) return writeWholeFiles([{ path, text: inBlocks(text) }]);
  return naming('Standard output', () => pipeline(inBlocks(text), standardOutput()));
}

export function writeJson(value: unknown, path?: string): Promise<void> {
  // JSON escapes only the first 32 control characters by itself.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  return writeText([escaped, '\n'], path);
}
