// The folder that an export goes into, and which of its files are still as an export wrote them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SourceFile } from '../export/files.ts';
import { naming } from './system-errors.ts';
import { writeWholeFiles } from './whole-files.ts';

/** It holds a checksum for each file that was exported beside it. */
const checksumsName = '.tanklab-export';

const checksumOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');

/** Without a list that can be read, every file counts as somebody's own. */
function checksumsIn(folder: string): Map<string, unknown> {
  try {
    return new Map(Object.entries(JSON.parse(readFileSync(join(folder, checksumsName), 'utf8'))));
  } catch {
    return new Map();
  }
}

export class ExportFolder {
  readonly path: string;
  /** Of all that is in it. */
  readonly names: string[];
  readonly #checksums: Map<string, unknown>;

  static open(path: string): Promise<ExportFolder> {
    return naming(path, () => new ExportFolder(path));
  }

  private constructor(path: string) {
    this.path = path;
    this.names = existsSync(path) ? readdirSync(path) : [];
    this.#checksums = checksumsIn(path);
  }

  pathOf(file: SourceFile): string {
    return join(this.path, basename(file.path));
  }

  /** Whether that file is just as an export wrote it, or else holds this text. */
  isUntouched(name: string, text?: string): boolean {
    const path = join(this.path, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    const checksum = checksumOf(readFileSync(path));
    return checksum === this.#checksums.get(name) || checksum === (text && checksumOf(text));
  }

  /** The names of those files that would replace somebody's work. */
  inTheWayOf(files: SourceFile[]): string[] {
    return files
      .filter((file) => existsSync(this.pathOf(file)))
      .filter(({ path, text }) => !this.isUntouched(basename(path), text))
      .map(({ path }) => basename(path));
  }

  /** Writes all or none, and then removes the files of the `old` names. Gives the paths written. */
  async write(files: SourceFile[], old: string[]): Promise<string[]> {
    const checksums = new Map(this.#checksums);
    for (const name of old) checksums.delete(name);
    for (const { path, text } of files) checksums.set(basename(path), checksumOf(text));
    const list = {
      path: checksumsName,
      text: `${JSON.stringify(Object.fromEntries(checksums))}\n`,
    };
    const all = [...files, list].map((it) => ({ ...it, path: this.pathOf(it), text: [it.text] }));

    await naming(this.path, () => mkdirSync(this.path, { recursive: true }));
    await writeWholeFiles(all);
    for (const name of old) await naming(name, () => rmSync(join(this.path, name)));
    return all.map(({ path }) => path);
  }
}
