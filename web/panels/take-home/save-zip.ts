import { strToU8, type ZipOptions, zipSync } from 'fflate/browser';
import type { SourceFile } from '../../export/files.ts';
import { download } from '../../ui/download.ts';

/** Unix's mode 755, without which the game's booter cannot start a launch file. */
const executable: ZipOptions = { os: 3, attrs: 0o100755 << 16 };

export function saveZip(name: string, files: SourceFile[]): void {
  const entries = files.map((file) => [
    file.path,
    [strToU8(file.text), file.executable ? executable : {}],
  ]);
  const zip = zipSync(Object.fromEntries(entries));
  download(new Blob([zip], { type: 'application/zip' }), `${name}.zip`);
}
