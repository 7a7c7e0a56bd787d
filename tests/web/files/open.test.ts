import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../web/files/kind.ts';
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
const jar = bytesOf('other-files/demo.Pebble_1.0.jar');
const packaged = unzipSync(jar);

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
    ['a classic Robocode battle record (.br)', bytesOf('records/auto-recorded.zip.br')],
    [
      'data that a Java program saved',
      Buffer.from('\xac\xed\0\x05sr\0\x11java.util.HashMap', 'latin1'),
    ],
    ['Java source code', bytesOf('other-files/Pebble.java')],
    [
      'Java source code',
      '// Mine\r\npublic class Mine extends Robot {\r\n  double enemyHeading;\r\n}',
    ],
    ['compiled Java (.class)', packaged['demo/Pebble.class']],
    ['the file that describes a Robocode robot or team', packaged['demo/Pebble.properties']],
    ['the file that describes a Tank Royale bot or team', bytesOf('other-files/Pebble.json')],
    ['Python source code', '# Mine\nfrom robocode_tank_royale.bot_api import Bot\n'],
    ['C# source code', '\uFEFFusing Robocode.TankRoyale.BotApi;\r\n'],
    ['JavaScript source code', '// Mine\nfunction tick(bot) {}'],
    ['Markdown with a scene inside a code fence', `\`\`\`json\n${scene}\n\`\`\`\n`],
    ['Markdown with a scene inside a code fence', `Here it is:\r\n\r\n~~~\r\n${scene}\r\n~~~`],
    ['Markdown with a code fence', '# My bot\n```java\npackage demo;\n```'],
    ['Robocode’s table of results', bytesOf('records/tie.results.txt')],
    ['Robocode’s CSV record', 'version,battleId,roundIndex,turnIndex,robotIndex\n1.9,x,0,0,0'],
    ['Robocode’s set-up for a battle (.battle)', '#Battle\nrobocode.battleField.width=800\n'],
    ['a web page or other XML', '<!doctype html><html></html>'],
    ['a file in the PNG format', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['an empty file', ''],
    ['an empty file', '\uFEFF\r\n'],
  ].filter(
    ([name]) =>
      !wanted.split(' or ').some((it) => name.replace(' (.br)', '').endsWith(it.slice(2))),
  );

  test.each(others)('names %s', async (name, contents) => {
    await expect(read(fileOf(contents))).rejects.toThrow(`This is ${name}, not ${wanted}.`);
  });

  test.each([
    ['This is a spreadsheet', zipOf({ '[Content_Types].xml': '', 'xl/workbook.xml': '' })],
    ['a Java archive (.jar), such as a packaged robot. If it is a robot', jar],
    ['a zip archive of source code', zipOf({ 'my/Bot.py': '', 'my/Bot.json': '' })],
    ['a zip archive of Java', zipOf({ 'a.jar': '', 'b.jar': '' })],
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

test.each([
  ['a scene with a comment above it', `// Mine\n/* from class */\n${scene}`, 'json'],
  ['a scene whose script has a fence in it', '{"version":1,"bots":[{"name":"```"}]}', 'scene'],
  ['a gun log whose title reads like code', 'for my class:\nround,enemy_heading\n0,1\n', 'gun-log'],
])('%s is not taken for source code', (_, text, kind) => {
  expect(kindOf(text)).toBe(kind);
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
