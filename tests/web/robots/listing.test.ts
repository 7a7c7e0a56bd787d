import { expect, test } from 'vitest';
import { compileJava } from '../../../web/robots/build.ts';
import { readRobot } from '../../../web/robots/entry.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { playthroughOf } from '../../../web/scene/playthrough.ts';
import { listingScene } from '../../../web/state/open-listing.ts';
import {
  body,
  cSharp,
  furthestApart,
  inJava,
  javaClass,
  played,
  python,
  typeScript,
} from '../scripting/listings.ts';

const method = `${inJava} ${body(0, 'double')}`;
const errorsIn = async (text) => {
  const files = listingScene({ 'Pasted.java': text })?.bots[0].robot.files ?? { 'A.java': text };
  expect(Object.values(files)).toEqual([text]);
  return (await compileJava(files)).problems.filter(({ severity }) => severity === 'error');
};

test('a class drives as the same listing in TypeScript does, and its lookahead changes its path', async () => {
  const long = await played(javaClass(150));
  expect(long.call()).toMatchObject({ convention: 0, lookahead: 150, isAssumed: false });
  expect([long.wallHits, long.session.robotOutput(0).lines]).toEqual([0, []]);
  expect(furthestApart(long, await played(typeScript(150)))).toBeLessThan(1);
  long.session.seek(50);
  expect(Math.cos(long.call().desired - long.session.frame.bots[0].motion.heading)).toBeCloseTo(
    1,
    9,
  );

  const short = await played(
    `double REACH = 30;\nprivate ${inJava} ${body(3, 'double')} // The end`,
  );
  expect(short.call()).toMatchObject({ convention: 3, lookahead: 30 });
  expect(short.wallHits).toBeGreaterThan(0);
  expect(furthestApart(short, long)).toBeGreaterThan(100);
});

test('an answer that is no number is blamed on the method’s line', async () => {
  const { session } = await played(`package my;\nclass A {\n  ${inJava} { return 0 / 0.0; }\n}`, 2);
  expect(session.robotFaults).toMatchObject([
    { line: 3, message: expect.stringContaining('not NaN') },
  ]);
});

test.each([
  `package a.b;\nimport static java.lang.Math.*;\nstatic final double REACH = PI;\nstatic ${method}`,
  `/** A class of { angles. */\nclass A { private A() {} int REACH = 9;\n@Deprecated private ${method} }`,
  `class A { static class B { static int REACH = 9; static ${method} } }`,
  `interface A { int REACH = 9; static ${method} }`,
  `float smoothHeading(float a, float x, float y, int w, int h, final int m) { return (float) Utils.normalRelativeAngle(a); }`,
  javaClass().replaceAll('\n', '\r\n'),
])('listing %# compiles as it is', async (text) => {
  expect(await errorsIn(text)).toEqual([]);
});

test('an error is marked at its own place in what was pasted', async () => {
  const text = `static ${method}`;
  const [{ line, from, to }] = await errorsIn(text);
  expect([line, text.slice(from, to)]).toEqual([4, 'REACH']);
  expect(await errorsIn(javaClass().replace('return angle;', 'return angle'))).toMatchObject([
    { line: 8 },
  ]);
  expect(
    await errorsIn('class A {\n  double smoothHeading(double a) { return a; }\n}'),
  ).toMatchObject([
    { line: 2, message: expect.stringContaining('It must take desiredHeading, x, y') },
  ]);
});

test.each([
  ['Python', python],
  ['C#', cSharp],
  ['JavaScript', 'function tick(bot) {}'],
])('%s in place of Java is named', async (language, text) => {
  const [{ message }, ...others] = await errorsIn(text);
  expect([message.startsWith(`This looks like ${language}`), others]).toEqual([true, []]);
});

test('a listing’s file is an entry, and a robot with a smoothHeading stays a robot', async () => {
  const mainOf = async (text) =>
    (await readRobot([{ path: 'Smoother.java', blob: new Blob([text]) }])).main;
  expect(await mainOf(javaClass())).toBe('ListingTank');
  expect(await mainOf(javaClass().replace('Smoother', 'Smoother extends robocode.Robot'))).toBe(
    'Smoother',
  );
});

test.each([javaClass(), typeScript()])('a link holds listing %# as it was pasted', async (text) => {
  const scene = listingScene({ 'Pasted.java': `${text}// Tanklab: margin 60\n` });
  expect((await decodeLink(encodeLink(playthroughOf(scene)))).scene).toEqual(scene);
});
