// A class's files as one tree. Each zip is a folder in it, and so is each pupil that a course site names.
import { checkSize, TooLargeError } from '../files/errors.ts';
import { headBytes, kindOf } from '../files/kind.ts';
import { limits } from '../scene/limits.ts';
import { type Pupil, pupilIn } from './course-sites.ts';
import { bytesOf, type EntryFile, filesInArchive, isClutter } from './entry-files.ts';
import { decodeJava, type Source, sourceOf } from './source-entry.ts';

/** Its `path` leads through any zips. */
export type HandedIn = EntryFile & { name: string } & (
    | { kind: 'source'; source: Source }
    | { kind: 'unreadable'; why: string }
    | { kind: 'class' | 'jar' | 'bot' | 'other' }
  );

export interface Folder {
  name: string;
  path: string;
  pupil?: Pupil | undefined;
  isZip?: boolean;
  files: HandedIn[];
  folders: Map<string, Folder>;
}

const most = { files: 100_000, zipsDeep: 4, zipBytes: 500_000_000, bytes: 2_000_000_000 };
const mostJava = { files: 10_000, bytes: 100_000_000 };

/** It refuses the whole lot, where any other error costs only one entry. */
class TooMuchError extends TooLargeError {}

export function checkEntryCount(count: number): void {
  if (count <= limits.entries) return;
  throw new TooMuchError(
    `There are more than ${limits.entries} entries, and that is the limit. Split them into groups.`,
  );
}

export const filesUnder = ({ files, folders }: Folder): HandedIn[] => [
  ...files,
  ...[...folders.values()].flatMap(filesUnder),
];

/** Such as Robocode's own jars, which a project needs in order to compile. */
const isLibrary = (path: string): boolean =>
  /(^|\/)(libs?\/.*|robocode([.-][^/]*)?|[^/]*-wrapper)\.jar$/i.test(path);

/** A mail program or a course site may take only some kinds of file, so people rename them. */
const mayBeRenamed = (name: string): boolean =>
  /^[^.]*$|\.(txt|text|jav|download)$|\.(java|jar|zip)[^.]+$/i.test(name);

const isCompiledRobot = (files: EntryFile[]): boolean =>
  files.some(({ path }) => path === 'META-INF/MANIFEST.MF') &&
  files.some(({ path }) => path.endsWith('.class'));

const holdsBot = (text: string): boolean => /"(bots?|robot|movement|gun)"\s*:/.test(text);

const byPath = (a: EntryFile, b: EntryFile): number => (a.path < b.path ? -1 : 1);

function subfolder(parent: Folder, key: string, made: Pick<Folder, 'name'> & Partial<Folder>) {
  const path = `${parent.path}${made.name}/`;
  const folder = parent.folders.get(key) ?? { path, files: [], folders: new Map(), ...made };
  parent.folders.set(key, folder);
  return folder;
}

class TreeReader {
  #files = 0;
  #bytes = 0;
  readonly #java = { files: 0, bytes: 0 };

  async add(root: Folder, files: EntryFile[], zipsDeep = 0): Promise<void> {
    this.#files += files.length;
    if (this.#files > most.files) {
      throw new TooMuchError(`There are over ${most.files} files here. Choose a smaller folder.`);
    }
    const placed = files.toSorted(byPath).map((file) => ({ file, ...this.#place(root, file) }));
    // Before anything is unpacked.
    const pupils = placed.flatMap(({ pupil }) => pupil?.id ?? []);
    checkEntryCount(new Set(pupils).size);
    for (const { file, folder, name } of placed) {
      const named = { name, path: folder.path + name, blob: file.blob };
      const isChosen = zipsDeep === 0 && folder === root;
      const read = await this.#read(named, folder, isChosen, zipsDeep).catch((error: Error) => {
        if (error instanceof TooMuchError) throw error;
        return { ...named, kind: 'unreadable', why: error.message } as const;
      });
      if (read) folder.files.push(read);
    }
  }

  #place(root: Folder, { path }: EntryFile) {
    const parts = path.normalize().split('/').filter(Boolean);
    let [folder, name] = [root, ''];
    let pupil: Pupil | undefined;
    for (const [index, part] of parts.entries()) {
      const found = pupil ? undefined : pupilIn(part);
      if (found) {
        ({ pupil } = found);
        folder = subfolder(folder, `/${pupil.id}`, { name: pupil.name, pupil });
      }
      name = found ? found.rest : part;
      if (name && index < parts.length - 1) folder = subfolder(folder, name, { name });
    }
    return { folder, name, pupil };
  }

  async #bytesOf(file: EntryFile): Promise<Uint8Array<ArrayBuffer>> {
    this.#bytes += file.blob.size;
    if (this.#bytes > most.bytes) {
      throw new TooMuchError(`It is over the limit of ${most.bytes / 1e9} GB once unpacked.`);
    }
    return bytesOf(file);
  }

  #source(file: EntryFile & { name: string }, bytes: Uint8Array): HandedIn {
    this.#java.files++;
    this.#java.bytes += bytes.length;
    if (this.#java.files > mostJava.files || this.#java.bytes > mostJava.bytes) {
      throw new TooMuchError('There is too much Java here. Choose a smaller folder.');
    }
    return { ...file, kind: 'source', source: sourceOf(file.path, decodeJava(bytes)) };
  }

  /** Nothing for a zip, whose files go into a folder of its name. */
  async #read(
    file: EntryFile & { name: string },
    folder: Folder,
    isChosen: boolean,
    zipsDeep: number,
  ): Promise<HandedIn | undefined> {
    const { name, path, blob } = file;
    const [, ending = ''] = /\.(\w+)$/.exec(name.toLowerCase()) ?? [];
    if (ending === 'class') return { ...file, kind: 'class' };
    if (ending === 'jar') return { ...file, kind: isLibrary(path) && !isChosen ? 'other' : 'jar' };
    if (/^(rar|7z|tar|tgz)$/.test(ending)) {
      throw new Error(`Tanklab cannot unpack a .${ending} archive. Unpack it, or ask for a zip.`);
    }
    const isGuess = !['java', 'zip', 'json'].includes(ending);
    if (isGuess && !((isChosen || mayBeRenamed(name)) && blob.size <= most.zipBytes)) {
      return { ...file, kind: 'other' };
    }
    if (ending === 'java') checkSize(blob.size, limits.robotSourceBytes, 'of Java');
    checkSize(blob.size, most.zipBytes);
    const bytes = await this.#bytesOf(file);
    if (ending === 'zip' || String.fromCharCode(...bytes.subarray(0, 3)) === 'PK\x03') {
      if (zipsDeep >= most.zipsDeep) throw new Error('It is a zip inside too many other zips.');
      const files = await filesInArchive(new Blob([bytes]));
      if (isCompiledRobot(files)) return { ...file, kind: 'jar' };
      const zip = subfolder(folder, name, { name, isZip: true });
      return void (await this.add(zip, files, zipsDeep + 1));
    }
    const head = decodeJava(bytes.subarray(0, headBytes));
    const kind = kindOf(head);
    const isJava = ending === 'java' ? kind !== 'binary' : kind === 'java';
    if (isJava && blob.size <= limits.robotSourceBytes) return this.#source(file, bytes);
    const isJson = ending === 'json' || /^\s*\{/.test(head);
    return { ...file, kind: isJson && (isChosen || holdsBot(head)) ? 'bot' : 'other' };
  }
}

/** @throws a TooLargeError. A single file that cannot be read is in the tree, with the reason. */
export async function treeOf(files: EntryFile[]): Promise<Folder> {
  const root: Folder = { name: '', path: '', files: [], folders: new Map() };
  // The folder that was chosen may itself be a hidden one.
  const wanted = files.filter(({ path }) => !isClutter(path.replace(/^\.[^/]*\//, '')));
  await new TreeReader().add(root, wanted);
  return root;
}
