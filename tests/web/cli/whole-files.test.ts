import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkWritable, writeWholeFiles } from '../../../web/cli/whole-files.ts';
import { commandPath, scratchFile } from '../command.ts';

/** A new folder that holds one file, `keep`. */
function folderWithWork(name) {
  const folder = scratchFile(name);
  mkdirSync(folder);
  const keep = join(folder, 'keep');
  writeFileSync(keep, 'my work');
  const contents = () =>
    Object.fromEntries(
      readdirSync(folder).map((it) => [it, readFileSync(join(folder, it), 'utf8')]),
    );
  return { folder, keep, contents };
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'a command that %s ends while it writes leaves the old file, and nothing else',
  async (signal) => {
    const { folder, keep, contents } = folderWithWork(signal);
    const scene = scratchFile('four.json', {
      version: 1,
      mode: 'practice',
      bots: [{}, {}, {}, {}],
    });
    const args = ['run', scene, '--ticks', '100000', '--trace', keep];
    const child = spawn(process.execPath, [commandPath, ...args]);
    await expect.poll(() => readdirSync(folder), { interval: 5 }).toHaveLength(2);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(contents()).toEqual({ keep: 'my work' });
  },
);

test('if one of several files fails, none takes its place', async () => {
  const { folder, keep, contents } = folderWithWork('several');
  function* failing() {
    yield 'a start';
    throw new Error('damaged');
  }
  const files = [
    { path: keep, text: ['new'] },
    { path: join(folder, 'other'), text: failing() },
  ];
  await expect(writeWholeFiles(files)).rejects.toThrow('damaged');
  expect(contents()).toEqual({ keep: 'my work' });
});

test('a file that is replaced keeps its permissions, and a link to it stays a link', async () => {
  const { folder, keep, contents } = folderWithWork('linked');
  const link = join(folder, 'link');
  symlinkSync('keep', link);
  chmodSync(keep, 0o600);
  await writeWholeFiles([{ path: link, text: ['new ', 'text'] }]);
  expect(contents()).toEqual({ keep: 'new text', link: 'new text' });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(keep).mode & 0o777).toBe(0o600);
});

test('checking a path writes nothing, and names what is wrong with it', async () => {
  const { folder, keep, contents } = folderWithWork('checked');
  await checkWritable(keep);
  await checkWritable(join(folder, 'new'));
  expect(contents()).toEqual({ keep: 'my work' });
  await expect(checkWritable(folder)).rejects.toThrow(`${folder} is a folder`);
  const lost = join(folder, 'missing/new');
  await expect(checkWritable(lost)).rejects.toThrow(`${lost}: no such file or directory`);
});
