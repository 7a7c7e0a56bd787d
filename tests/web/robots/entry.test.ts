import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  filesOfRobot,
  holdsRobot,
  pathOfSource,
  readRobot,
  robotOfSource,
} from '../../../web/robots/entry.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const other = (name) =>
  readFileSync(new URL(`../../fixtures/other-files/${name}`, import.meta.url));
const pebble = other('Pebble.java').toString();
const pebbleJar = other('demo.Pebble_1.0.jar');
const inJar = unzipSync(pebbleJar);
const pebbleClass = inJar['demo/Pebble.class'];

const given = (files) =>
  Object.entries(files).map(([path, it]) => ({ path, blob: new Blob([it]) }));
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, it]) => [path, typeof it === 'string' ? strToU8(it) : it]),
    ),
  );
const robot = (name, body = '', base = 'Robot') =>
  `package my;\nimport robocode.*;\npublic class ${name} extends ${base} { ${body} }\n`;

async function read(files, main?) {
  const found = await readRobot(given(files), main);
  expect(parseScene({ version: 1, bots: [{ robot: found }] }).bots[0].robot).toEqual(found);
  return found;
}
const pathsIn = async (files, main?) => Object.keys((await read(files, main)).files).sort();

describe('Java source', () => {
  const accented = `// José’s café\n${pebble}`;
  test.each([
    ['CRLF', pebble.replaceAll('\n', '\r\n'), pebble.replaceAll('\n', '\r\n')],
    ['CR alone', accented.replaceAll('\n', '\r'), accented.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${pebble}`, pebble],
    ['Windows-1252', Buffer.from(`// Jos\xe9\x92s caf\xe9\n${pebble}`, 'latin1'), accented],
    ['UTF-16', Buffer.from(`\uFEFF${accented}`, 'utf16le'), accented],
  ])('a file saved with %s gives its own text', async (_, saved, text) => {
    expect(await read({ 'Pebble.java': saved })).toEqual({
      main: 'demo.Pebble',
      files: { 'demo/Pebble.java': text },
    });
  });

  test.each(['pebble (1).JAVA', 'Pebble.java.txt', 'work/src/main/java/other/Pebble.java'])(
    'a file called %s goes where its package and class say',
    async (path) => {
      expect(await holdsRobot(given({ [path]: pebble }))).toBe(true);
      expect(await pathsIn({ [path]: pebble })).toEqual(['demo/Pebble.java']);
    },
  );

  test('comments, strings, annotations and inner classes do not hide the robot', async () => {
    const text = `/* public class Old extends Robot { */ package a . b; // class No extends Robot
      @SuppressWarnings({"unused", "}"}) public final class
      Real<T extends Comparable<T>> extends robocode
        .AdvancedRobot implements Runnable { char c = '{'; char q = '"'; class In extends Robot {} }
      class Wave {}`;
    expect((await read({ 'x.java': text })).main).toBe('a.b.Real');
  });

  const project = {
    'p/src/my/Ace.java': robot('Ace', 'my.gun.Gun gun; Wave wave;', 'Base'),
    'p/src/my/Base.java': robot('Base', '', 'AdvancedRobot').replace('class', 'abstract class'),
    'p/src/my/parts.java': 'package my; class Wave {} class Log {}',
    'p/src/my/gun/Gun.java': 'package my.gun; import my.maths.*; public class Gun { Vec v; }',
    'p/src/my/maths/Vec.java': 'package my.maths; public record Vec(double x) {}',
    'p/src/module-info.java': 'module my {}',
    'p/test/my/AceTest.java': 'package my; import org.junit.Test; public class AceTest { Ace a; }',
    'p/old/Ace.java': robot('Ace', 'broken'),
    'p/bin/demo/Pebble.class': pebbleClass,
    'p/libs/robocode.jar': pebbleJar,
    'p/.history/my/Draft.java': robot('Draft'),
    '__MACOSX/p/src/my/._Ace.java': '\0\x05',
  };
  test.each([
    ['folder', project],
    ['zip', { 'p.zip': zipOf(project) }],
  ])(
    'a project’s %s gives the robot and the files that it uses, and no others',
    async (_, files) => {
      expect(await holdsRobot(given(files))).toBe(true);
      expect(await read(files)).toEqual({
        main: 'my.Ace',
        files: Object.fromEntries(
          Object.entries(project)
            .slice(0, 5)
            .map(([path, text]) => [path.replace('p/src/', ''), text]),
        ),
      });
    },
  );

  test('several robots are listed, unless one is asked for or stands out', async () => {
    const two = (folder) => ({
      [`${folder}/A.java`]: robot('A'),
      [`${folder}/B.java`]: robot('B'),
    });
    await expect(read(two('all'))).rejects.toMatchObject({
      message: 'There are 2 robots here: my.A, my.B.',
      mains: ['my.A', 'my.B'],
    });
    expect(await pathsIn(two('all'), 'my.B')).toEqual(['my/B.java']);
    expect((await read(two('b'))).main).toBe('my.B');
    expect((await read({ 'A.java': robot('A'), 'B.java': robot('B', '', 'A') })).main).toBe('my.B');
  });

  test('typed code keeps every file and its main class, even while it is broken', () => {
    const files = { 'my/A.java': robot('Renamed'), 'my/B.java': robot('B'), 'New.java': '' };
    expect(robotOfSource(files, 'my.B')).toEqual({
      main: 'my.B',
      files: { 'my/Renamed.java': robot('Renamed'), 'my/B.java': robot('B'), 'New.java': '' },
    });
    const twice = { 'Copy.java': robot('B', 'int i;'), 'my/B.java': robot('B') };
    expect(robotOfSource(twice).files).toEqual(twice);
    expect(robotOfSource({ 'A.java': robot('A', '{ "', 'Robbot') }).main).toBe('my.A');
    expect(robotOfSource({ 'A.java': 'pubic clas' }, 'my.A').main).toBe('my.A');
    expect(pathOfSource(pebble)).toBe('demo/Pebble.java');
  });
});

describe('compiled Java', () => {
  const whole = { main: 'demo.Pebble', jar: pebbleJar.toString('base64') };
  test.each([
    ['by itself', { 'demo.Pebble_1.0.jar': pebbleJar }],
    ['renamed', { download: pebbleJar }],
    ['in a zip', { 'a.zip': zipOf({ 'a/b.jar': pebbleJar, 'a/libs/c.jar': pebbleJar }) }],
  ])('a jar is kept as it is: %s', async (_, files) => {
    expect(await read(files)).toEqual(whole);
  });

  test.each([
    ['a class', { 'Pebble.class': pebbleClass }],
    ['a jar with no properties', { 'a.jar': zipOf({ 'bin/demo/Pebble.class': pebbleClass }) }],
  ])('the robot in %s is found by what it extends', async (_, files) => {
    const { main, jar } = await read(files);
    expect(main).toBe('demo.Pebble');
    expect(unzipSync(Buffer.from(jar, 'base64'))).toEqual({ 'demo/Pebble.class': pebbleClass });
  });

  test('a robot of a team fights alone only when it is asked for', async () => {
    const team = { 'demo.Pile_1.0.jar': zipOf({ ...inJar, 'demo/Pile.team': 'team.members=x' }) };
    await expect(read(team)).rejects.toThrow(/This is a team.*demo\.Pebble/);
    expect((await read(team, 'demo.Pebble')).main).toBe('demo.Pebble');
  });

  test('a jar gives the source that it includes, if any', async () => {
    expect(await filesOfRobot(whole)).toEqual({});
    const open = await read({ 'a.jar': zipOf({ ...inJar, 'demo/Pebble.java': pebble }) });
    expect(await filesOfRobot(open)).toEqual({ 'demo/Pebble.java': pebble });
  });
});

const royale = 'import dev.robocode.tankroyale.botapi.*;\npublic class A extends Bot {}';
const notARobot = Buffer.from(
  Buffer.from(pebbleClass).toString('latin1').replace('robocode/Robot', 'java/lang/Math'),
  'latin1',
);
const many = Array.from({ length: 500 }, (_, it) => `C${it}`);
test.each([
  ['This is a bot for Tank Royale', { 'A.java': royale }],
  ['This code is not Java', { 'a/A.py': 'import os', 'a/A.json': '{}' }],
  ['no class extends Robot', { 'A.java': 'public class A extends java.awt.Frame {}' }],
  ['no class extends Robot', { 'a.jar': zipOf({ 'demo/Pebble.class': notARobot }) }],
  ['no file is a .java', { 'a.jar': zipOf({ 'a.txt': '' }) }],
  ['my.A is abstract', { 'A.java': robot('A').replace('class', 'abstract class') }],
  ['This is an empty file, not a robot', { 'A.java': '' }],
  ['This is a web page', { 'A.java': '<!DOCTYPE html>' }],
  ['damaged or cut short', { 'a.jar': pebbleJar.subarray(0, 600) }],
  ['A.class is damaged', { 'A.class': pebbleClass.subarray(0, 99) }],
  ['There are 2 jars here', { 'a.jar': pebbleJar, 'b.jar': pebbleJar }],
  [
    'a/A.java and b/A.java both declare my.A',
    { 'a/A.java': robot('A'), 'b/A.java': robot('A', ';') },
  ],
  ['limit of 1 MB of Java', { 'A.java': robot('A', ' '.repeat(1e6)) }],
  [
    'limit of 2 MB for a jar',
    { 'a.jar': zipSync({ ...inJar, big: new Uint8Array(2e6) }, { level: 0 }) },
  ],
  ['limit of 20 MB', { 'a.zip': zipOf({ 'A.java': new Uint8Array(21e6) }) }],
  [
    'It has 501 Java files, and the limit is 500',
    Object.fromEntries([
      ['A.java', robot('A', many.join(' '))],
      ...many.map((it) => [`${it}.java`, `package my; class ${it} {}`]),
    ]),
  ],
])('what cannot play is refused: %s', async (message, files) => {
  await expect(read(files)).rejects.toThrow(message);
});

test('a scene or a record, zipped or not, is left to its own reader', async () => {
  expect(await holdsRobot(given({ 'a.json': '{"version":1,"bots":[]}' }))).toBe(false);
  expect(await holdsRobot(given({ 'a.zip': zipOf({ 'a.xml': '<record/>' }) }))).toBe(false);
});
