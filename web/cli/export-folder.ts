// The folder that an export goes into, and which of its files are still as an export wrote them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SourceFile } from '../export/files.ts';
import { naming } from './system-errors.ts';
import { type FileToWrite, writeWholeFiles } from './whole-files.ts';

export type OutputFile = Omit<SourceFile, 'text'> & { text: string | Uint8Array };

/** It holds a checksum for each file that was exported beside it. */
const checksumsName = '.tanklab-export';

const checksumOf = (content: string | Uint8Array): string =>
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
  /** Those that go into it. */
  readonly files: OutputFile[];
  readonly #checksums: Map<string, unknown>;

  static open(path: string, files: OutputFile[] = []): Promise<ExportFolder> {
    return naming(path, () => new ExportFolder(path, files));
  }

  /** One for each folder that these files go into. A robot may have several packages. */
  static openAll(out: string, files: OutputFile[]): Promise<ExportFolder[]> {
    const folders = [...new Set(files.map(({ path }) => dirname(path)))];
    const inside = (folder: string) => files.filter(({ path }) => dirname(path) === folder);
    return Promise.all(folders.map((it) => ExportFolder.open(join(out, it), inside(it))));
  }

  private constructor(path: string, files: OutputFile[]) {
    this.path = path;
    this.files = files;
    this.names = existsSync(path) ? readdirSync(path) : [];
    this.#checksums = checksumsIn(path);
  }

  pathOf(file: OutputFile): string {
    return join(this.path, basename(file.path));
  }

  /** Whether that file is just as an export wrote it, or else holds this text. */
  isUntouched(name: string, text?: OutputFile['text']): boolean {
    const path = join(this.path, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    const checksum = checksumOf(readFileSync(path));
    return checksum === this.#checksums.get(name) || checksum === (text && checksumOf(text));
  }

  /** The names of its files that would replace somebody's work. */
  get inTheWay(): string[] {
    return this.files
      .filter((file) => existsSync(this.pathOf(file)))
      .filter(({ path, text }) => !this.isUntouched(basename(path), text))
      .map(({ path }) => basename(path));
  }

  /** Its files and their checksums, without those of the `old` paths. */
  #toWrite(old: string[]): FileToWrite[] {
    const kept = [...this.#checksums].filter(([name]) => !old.includes(join(this.path, name)));
    const checksums = new Map(kept);
    for (const { path, text } of this.files) checksums.set(basename(path), checksumOf(text));
    const list = {
      path: checksumsName,
      text: `${JSON.stringify(Object.fromEntries(checksums))}\n`,
    };
    return [...this.files, list].map((it) => ({ ...it, path: this.pathOf(it), text: [it.text] }));
  }

  /** Writes all or none, and then removes the files at the `old` paths. Gives the paths written. */
  static async writeAll(folders: ExportFolder[], old: string[]): Promise<string[]> {
    const all = folders.flatMap((folder) => folder.#toWrite(old));
    for (const { path } of folders) await naming(path, () => mkdirSync(path, { recursive: true }));
    await writeWholeFiles(all);
    for (const path of old) await naming(path, () => rmSync(path));
    return all.map(({ path }) => path);
  }
}
