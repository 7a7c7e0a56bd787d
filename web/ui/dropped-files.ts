export interface ChosenFile {
  /** With its folders, if it came in one. */
  path: string;
  blob: File;
}

/** Such as .git, which may hold many thousands of files and never a robot. */
const isSkipped = ({ name }: FileSystemEntry): boolean =>
  name.startsWith('.') || name === 'node_modules';

/** A dropped file, or all that are in a dropped folder. */
export async function filesIn(item: FileSystemEntry | File): Promise<ChosenFile[]> {
  if (item instanceof File) return [{ path: item.webkitRelativePath || item.name, blob: item }];
  if (item.isFile) {
    const blob = await new Promise<File>((...ends) => (item as FileSystemFileEntry).file(...ends));
    return [{ path: item.fullPath.slice(1), blob }];
  }
  const reader = (item as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // Each read gives only some of them.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.filter((it) => !isSkipped(it)).map(filesIn))).flat());
  }
}

export function fileOrFolder(item: DataTransferItem): FileSystemEntry | File | [] {
  const entry = item.webkitGetAsEntry();
  return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
}
