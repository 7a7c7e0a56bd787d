import { expect, test } from 'vitest';
import { enginesHeading } from '../../../web/arena/overlays/listing.ts';
import { loadCore } from '../../../web/engine/core.ts';
import { languageOf } from '../../../web/files/language.ts';
import { optionsOf, withOptions } from '../../../web/scripting/listing-options.ts';
import { listingScene } from '../../../web/state/open-listing.ts';
import { logOf, sceneWith, script, tallyOf } from './battles.ts';
import {
  body,
  cSharp,
  furthestApart,
  plain,
  played,
  python,
  typed,
  typeScript,
} from './listings.ts';

const reach = 'const REACH = 150;';

test.each([
  `${reach} function ${plain} ${body()}`,
  `${reach} function ${plain} ${body()}\nmodule.exports = { smoothHeading };`,
  `${reach} module.exports = { ${plain} ${body()} };`,
  `import { Bot } from 'api';\n${reach} export const smoothHeading = ${plain.slice(13)} => ${body()}`,
  `${reach} export default function ${typed} ${body()}`,
  `${reach} export default class { ${plain} ${body()} }`,
  `${reach} function ${typed} ${body()}\nexport { smoothHeading };`,
  `${reach}\nclass A {\n  private static readonly N = 1;\n  public static ${typed} ${body()} }`,
  `class A { constructor(private reach = 150) {} ${typed} ${body().replaceAll('REACH', 'this.reach')} }`,
  `\uFEFF// Call it on each tick.\r\n${typeScript().replaceAll('\n', '\r\n')}`,
])('listing %# laps the arena as the plain function does', async (text) => {
  const { session, path, wallHits, meanSpeed } = await played(text);
  expect(session.fault).toBeUndefined();
  expect(path).toEqual((await played(typeScript())).path);
  expect([wallHits, meanSpeed > 7]).toEqual([0, true]);
});

test.each([0, 1, 2, 3])(
  'convention %i and the lookahead are told from the answers',
  async (convention) => {
    for (const lookahead of [8, 30, 150, 250]) {
      const { call } = await played(typeScript(lookahead, convention), 1);
      expect(call()).toMatchObject({ convention, lookahead, isAssumed: false });
    }
    expect(
      furthestApart(await played(typeScript(150, convention)), await played(typeScript())),
    ).toBeLessThan(1);
  },
);

test('a listing that never turns is taken to use the tutorial’s angles, and says so', async () => {
  const { call } = await played(`function ${plain} { return wanted; }`, 1);
  expect(call()).toMatchObject({ convention: 0, lookahead: 0, isAssumed: true });
});

test('a short lookahead gives another path, into the walls, whatever help the bot is set to have', async () => {
  const [short, long] = [await played(typeScript(30)), await played(typeScript(150))];
  expect(furthestApart(short, long)).toBeGreaterThan(100);
  const helped = sceneWith({
    movement: script(typeScript(30)),
    walls: { guard: true, smoothing: 'exact' },
    ghost: true,
  });
  expect((await tallyOf(helped, 300)).wallHits).toBeGreaterThan(0);
});

test('the reader’s choice of angles and margin is a last line, which goes when it is taken back', async () => {
  const chosen = withOptions(typeScript(), { convention: 3, margin: 60 });
  expect(chosen).toBe(`${typeScript()}// Tanklab: degrees from north, margin 60\n`);
  const { call, wallHits } = await played(chosen);
  expect(call()).toMatchObject({ convention: 3, margin: 60 });
  expect(wallHits).toBeGreaterThan(0);
  expect(withOptions(chosen, optionsOf(''))).toBe(typeScript());
});

test('on every rewound tick, the engine’s heading is within a step of a sound listing’s', async () => {
  const core = await loadCore();
  const { session, call } = await played(typeScript());
  let turned = 0;
  for (let tick = 300; tick >= 0; tick -= 3) {
    session.seek(tick);
    const engine = enginesHeading(core, session.state.bots[0], session.scene.arena, call());
    expect(Math.cos(engine - call().heading)).toBeGreaterThan(Math.cos(Math.PI / 35));
    turned += Number(Math.cos(engine - call().desired) < 0.999);
  }
  expect(turned).toBeGreaterThan(20);
});

test.each([
  [typeScript().replace('Math.cos', 'Math.coss'), 6, 'Did you mean Math.cos?'],
  [typeScript().replace('return angle;', 'return angle +;'), 8, 'SyntaxError'],
  [
    typeScript().replace('return angle;', 'return;'),
    3,
    'must return a finite number, not undefined',
  ],
  [`\nfunction ${typed} {\n  while (true) x++;\n}`, 3, 'endless loop'],
  [
    `\nimport { turn } from './turn';\nfunction ${plain} { return turn(x); }`,
    2,
    "cannot import './turn'",
  ],
  [`\nfunction ${plain.replace(')', ', reach)')} {}`, 2, 'Give any other parameter a default'],
])('error %# points at the reader’s own line', async (text, line, cause) => {
  const { fault } = (await played(text, 1)).session;
  expect(fault.message).toContain(cause);
  expect(fault.fault.line).toBe(line);
});

test.each([
  ['Python', python],
  ['C#', cSharp],
])('a listing in %s is named, with the ways on', async (language, text) => {
  expect([languageOf(text), listingScene({ 'Pasted.java': text })]).toEqual([language, undefined]);
  await expect(logOf(text)).rejects.toThrow(/Export code downloads.*Watch a game/);
});

test('a script may be TypeScript, with sliders, and keeps its lines', async () => {
  const source = `interface Tank {\n  x: number;\n}\nenum Side { Left, Right }
let gap: number = slider(5, { min: 0, max: 9 });
export function tick(bot: Tank): void {\n  console.log(bot.x! + gap, Side.Right as number);\n}`;
  expect(await logOf(source)).toEqual(['205 1']);
  await expect(logOf(source.replace('log', 'lug'))).rejects.toThrow('at line 7');
});

test('JavaScript that TypeScript would read differently stays JavaScript, and keeps its own tick', async () => {
  const source = `function ${plain} {}\nconst [a, b, c] = [1, 2, 0];\nfunction tick() { console.log(a<b>(c)); }`;
  expect(await logOf(source)).toEqual(['true']);
});

test('types that would take years to strip are refused', async () => {
  const nested = `let f: number = ${'(a = '.repeat(60)}1${') => 1'.repeat(60)};`;
  await expect(logOf(nested)).rejects.toThrow('nested too deeply');
  const long = Array.from(
    { length: 1700 },
    (_, n) => `const f${n} = (a: number): number => Math.abs(a) + 1;`,
  );
  expect(await logOf(`${long.join('\n')}\nfunction tick() { console.log(f9(1)); }`)).toEqual(['2']);
});
