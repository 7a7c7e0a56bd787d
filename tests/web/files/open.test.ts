import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openFile, wholeText } from '../../../web/files/open.ts';
import { readGunLog } from '../../../web/recorded/gun-log/read.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import { readSceneFile } from '../../../web/scene/file.ts';
import { fixture } from '../command.ts';
import { fileOf, packedRecord } from '../records.ts';

const bytesOf = (name) => readFileSync(fixture(name));
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])));
const scene = '{"version":1,"bots":[{"name":"Zoë"}]}';

const readers = {
  'a scene': readSceneFile,
  'a battle record or a replay': readGameFile,
  'a gun log': (file) => readGunLog(file).next(),
};

describe.each(Object.entries(readers))('the reader of %s', (wanted, read) => {
  const others = [
    ['a scene', scene],
    ['a classic Robocode battle record', packedRecord('team')],
    ['a Tank Royale replay', bytesOf('replays/late.battle.gz')],
    ['a gun log', bytesOf('gun-logs/walls-1.csv.gz')],
    ['a trace', bytesOf('traces/classic/ramming.json')],
    ['Robocode’s binary record (.br)', bytesOf('records/binary.br')],
    ['Robocode’s CSV record', 'version,battleId,roundIndex,turnIndex,robotIndex\n1.9,x,0,0,0'],
    ['Robocode’s set-up for a battle (.battle)', '#Battle\nrobocode.battleField.width=800\n'],
    ['a web page or other XML', '<!doctype html><html></html>'],
    ['a file in the PNG format', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['an empty file', ''],
    ['an empty file', '\uFEFF\r\n'],
  ].filter(([name]) => !wanted.split(' or ').some((it) => name.endsWith(it.slice(2))));

  test.each(others)('names %s', async (name, contents) => {
    await expect(read(fileOf(contents))).rejects.toThrow(`This is ${name}, not ${wanted}.`);
  });

  test.each([
    ['This is a spreadsheet', zipOf({ '[Content_Types].xml': '', 'xl/workbook.xml': '' })],
    ['a zip archive of 2 files', zipOf({ 'a.xml': '', 'b.xml': '' })],
    ['cannot be unpacked', zipOf({ 'a.json': scene }).subarray(0, 60)],
    ['not text in UTF-8, or in UTF-16 with a byte-order mark', Buffer.from(scene, 'utf16le')],
  ])('says “%s”', async (message, contents) => {
    await expect(read(fileOf(contents))).rejects.toThrow(message);
  });
});

test.each([
  ['with a byte-order mark', `\uFEFF${scene}`],
  ['in UTF-16', Buffer.from(`\uFEFF${scene}`, 'utf16le')],
  ['gzipped', gzipSync(scene)],
  ['in a zip archive from macOS', zipOf({ 'my/a.json': scene, '__MACOSX/my/._a.json': '' })],
])('a file saved %s gives the same text', async (_, contents) => {
  const wanted = { name: 'a scene', kinds: ['scene'], mostBytes: 1000 };
  expect(await wholeText(await openFile(fileOf(contents), wanted))).toBe(scene);
});

test('a scene in Windows-1252 is refused, and not garbled', async () => {
  await expect(readSceneFile(fileOf(Buffer.from(scene, 'latin1')))).rejects.toThrow(
    /not valid UTF-8.*Windows-1252/,
  );
});

test('a zip archive is refused by the size that it declares', async () => {
  const archive = zipOf({ 'a.json': scene + ' '.repeat(2e6) });
  await expect(readSceneFile(fileOf(archive))).rejects.toThrow('limit of 1 MB once unpacked');
});
