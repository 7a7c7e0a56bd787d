import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

export function writeFiles(folder, files) {
  for (const file of files) {
    write(folder, file.path, file.text);
    if (file.executable) chmodSync(join(folder, file.path), 0o755);
  }
}
