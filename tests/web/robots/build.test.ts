import { readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  buildRobot,
  compileJava,
  RobotBuildError,
  sampleNames,
  sampleSource,
} from '../../../web/robots/build.ts';
import { decompress, pack, unpack } from '../../../web/robots/pack.ts';
import { remembered } from '../../../web/robots/remember.ts';
import { checkSupport } from '../../../web/robots/support.ts';

const built = (name) => new URL(`../../../build/java/${name}.bin`, import.meta.url);
const robotWith = (body) => ({
  'my/Bot.java': `package my;\npublic class Bot extends robocode.Robot {\n${body}\n}\n`,
});
/** A class file's version is 44 more than its Java's. */
const javaOf = ({ classes }) => classes['my/Bot.class'][7] - 44;
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

/** Its list says that a class of a megabyte has ten bytes. */
function understatedJar() {
  const jar = Buffer.from(zipSync({ 'A.class': new Uint8Array(1e6) }));
  for (const at of [22, jar.indexOf('PK\x01\x02') + 24]) jar.writeUInt32LE(10, at);
  return jar;
}

describe('compiling', () => {
  test('plain source gives classes for Java 8, with no warnings of style', async () => {
    const compiled = await compileJava(
      robotWith(
        'java.util.List raw; private int unused; class Inner {} Runnable später = () -> ahead(1);',
      ),
    );
    expect(compiled.problems).toEqual([]);
    expect(Object.keys(compiled.classes).sort()).toEqual(['my/Bot$Inner.class', 'my/Bot.class']);
    expect(javaOf(compiled)).toBe(8);
  });

  test.each([
    [
      'void f() { /* é 😀 */ ahed(1); }',
      'ahed',
      'The method ahed(int) is undefined for the type Bot',
    ],
    ['void f() { int a = 1 }', '1', 'Syntax error, insert ";" to complete BlockStatements'],
    ['void f() { int a = 1.5; }', '1.5', 'Type mismatch: cannot convert from double to int'],
    [
      '} /* } */ public void late(int a) { fire(1);',
      'public void late(int a)',
      expect.stringContaining('This is outside the class.'),
    ],
    [
      'String a = "“a”"; /* – */ int b = –1;',
      '–',
      'Java does not allow this dash. Type a plain minus.',
    ],
    ['String a = “b";', '“', 'Java does not allow a curly quote. Type a straight one.'],
    ['\u00a0\u00a0int a;', '\u00a0\u00a0', expect.stringContaining('special space')],
    [
      '} @SuppressWarnings({"a"}) class B { B(int a) { a(); }',
      'a',
      'The method a() is undefined for the type B',
    ],
    ['Colour c;', 'Colour', 'Colour cannot be resolved to a type'],
    ['void f() { var a = 1; b(); }', 'b', 'The method b() is undefined for the type Bot'],
  ])('%s has one error, at its place', async (body, marked, message) => {
    const files = robotWith(body);
    const { classes, problems } = await compileJava(files);
    expect(problems).toMatchObject([{ file: 'my/Bot.java', line: 3, severity: 'error', message }]);
    expect(files['my/Bot.java'].slice(problems[0].from, problems[0].to)).toBe(marked);
    expect(classes).toEqual({});
  });

  test.each([
    [11, 'void f() { var a = 1; }'],
    [11, 'Object a = java.util.List.of(1);'],
    [
      17,
      'record P(int x) {} String s = """\n a"""; int f(int a) { return switch (a) { default -> 1; }; }',
    ],
    [21, 'int f(Object o) { return switch (o) { case String s -> 1; default -> 2; }; }'],
  ])('Java %i is chosen, with a warning, for %s', async (java, body) => {
    const compiled = await compileJava(robotWith(body));
    expect(compiled.problems).toMatchObject([{ line: 3, severity: 'warning' }]);
    expect(compiled.problems[0].message).toContain(`needs Java ${java}.`);
    expect(javaOf(compiled)).toBe(java);
  });

  test('old source may use names that newer Java keeps for itself', async () => {
    expect(
      javaOf(await compileJava(robotWith('class record {} int _; void yield() { yield(); }'))),
    ).toBe(8);
  });

  test('files see each other from any folder, and a byte order mark is no error', async () => {
    const { classes, problems } = await compileJava({
      'src/A.java': '\uFEFFpackage a; import b.*; public class A extends B {}',
      'B.java': 'package b; public class B {}',
    });
    expect(problems).toEqual([]);
    expect(Object.keys(classes)).toEqual(['a/A.class', 'b/B.class']);
  });

  test('source cut off anywhere gives errors inside the file', async () => {
    const text = (await sampleSource('sample.Target'))['sample/Target.java'];
    for (let end = text.indexOf('public class') + 1; end < text.lastIndexOf('}'); end += 47) {
      const { problems } = await compileJava({ 'Target.java': text.slice(0, end) });
      expect(problems.length).toBeGreaterThan(0);
      expect(Math.max(...problems.map(({ to }) => to))).toBeLessThanOrEqual(end);
    }
  });

  test('source nested too deeply gets a plain message, and the compiler works afterwards', async () => {
    const deep = robotWith(`int a = ${'-('.repeat(50_000)}1${')'.repeat(50_000)};`);
    await expect(compileJava(deep)).rejects.toThrow('too deeply nested');
    expect((await compileJava(robotWith('int a;'))).problems).toEqual([]);
  });
});

describe('building', () => {
  test('a compile error names its file and line, and comes with every problem', async () => {
    const error = await buildRobot({ main: 'my.Bot', files: robotWith('A a;\nB b;') }).catch(
      (it) => it,
    );
    expect(error).toBeInstanceOf(RobotBuildError);
    expect(error.message).toBe('my/Bot.java:3: A cannot be resolved to a type');
    expect(error.problems.map(({ line }) => line)).toEqual([3, 4]);
  });

  test.each([
    ['no class my.Other in this robot’s files', { main: 'my.Other', files: robotWith('') }],
    ['no class my.Bot in this robot’s jar', { main: 'my.Bot', jar: base64(zipSync({})) }],
    ['damaged or cut short', { main: 'my.Bot', jar: base64('not a jar') }],
    ['This jar is damaged', { main: 'A', jar: base64(understatedJar()) }],
    [
      'over the limit of 20 MB',
      { main: 'A', jar: base64(zipSync({ 'A.class': new Uint8Array(21e6) })) },
    ],
    ['no sample sample.Wals. The samples are sample.Corners', { main: 'sample.Wals' }],
  ])('it says: %s', async (message, robot) => {
    await expect(buildRobot(robot)).rejects.toThrow(message);
  });

  test('the samples are numbered as the build numbered them, and need no compiler', async () => {
    const files = Object.keys(unpack(await decompress(readFileSync(built('samples')))));
    expect(files.filter((it) => it.endsWith('.java'))).toEqual(
      sampleNames.map((it) => `${it.replace('.', '/')}.java`),
    );
    const onProgress = vi.fn();
    const { wasm, missing } = await buildRobot({ main: 'sample.Walls' }, onProgress);
    expect(WebAssembly.validate(wasm)).toBe(true);
    expect(missing).toEqual([]);
    expect(onProgress).not.toHaveBeenCalled();
  });

  test('all of Java is a download of at most 8 MB', () => {
    const sizes = ['compiler', 'classes', 'samples'].map((name) => statSync(built(name)).size);
    expect(sizes[0] + sizes[1] + sizes[2]).toBeLessThan(8e6);
  });

  test('an old Node or browser is told the versions needed', () => {
    onTestFinished(() => {
      vi.restoreAllMocks();
    });
    vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
    const builtIn = vi
      .spyOn(process, 'getBuiltinModule')
      .mockReturnValue({ setFlagsFromString() {} });
    expect(checkSupport).toThrow('need Node 22 or later');
    builtIn.mockReturnValue(undefined);
    expect(checkSupport).toThrow('Chrome or Edge 137, Firefox 131 or Safari 18.4');
  });
});

test('files of any length come out of a pack as they went in', () => {
  const files = {
    '': new Uint8Array(),
    é: Uint8Array.of(1, 2, 3),
    four: Uint8Array.of(4, 5, 6, 7),
  };
  expect(unpack(pack(files))).toEqual(files);
});

test('work is done once for all who ask, each hears its progress, and a failure is tried again', async () => {
  const once = remembered(1);
  const progress = { stage: 'linking', message: 'Linking' };
  const work = vi
    .fn(async (report) => report(progress))
    .mockRejectedValueOnce(new Error('offline'));
  const listeners = [vi.fn(), vi.fn()];
  await expect(once('a', vi.fn(), work)).rejects.toThrow('offline');
  await Promise.all(listeners.map((listener) => once('a', listener, work)));
  expect(work).toHaveBeenCalledTimes(2);
  for (const listener of listeners) expect(listener.mock.calls).toEqual([[progress]]);
});
