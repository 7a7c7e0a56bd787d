import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { navigatorFile, navigatorForms, navigatorNotes } from '../../../web/export/navigator.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fixture, scratchFile } from '../command.ts';
import { hasRealEngine } from '../real-engine.ts';
import {
  compileJava,
  drivesAlike,
  filesIn,
  firstOfEach,
  has,
  java,
  puppetShow,
  rehearse,
  run,
} from './programs.ts';
import { write } from './write-files.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const botWith = (settings) => parseScene({ version: 1, bots: [settings] }).bots[0];
const textOf = (settings, form) => navigatorFile(botWith(settings), form).text;

const directions = ['counterclockwise', 'clockwise', 'nearest', 'orbit', 'away-from-enemy'];
const smoothings = [
  { smoothing: 'none' },
  ...['stepwise', 'exact'].flatMap((it) =>
    directions.map((direction) => ({ smoothing: it, direction })),
  ),
];
// Only a destination beyond the margin keeps smoothing busy, so most cases have no avoidance.
const wallSettings = ['none', 'none', 'none', 'clamp', 'project', 'reroll'].flatMap((avoidance) =>
  smoothings.map((smoothing) => ({ avoidance, ...smoothing })),
);

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((it) => it / 10);
const near = (x, y) => fc.record({ x: between(x - 70, x + 70), y: between(y - 70, y + 70) });
const chances = fc.record({
  start: fc.record({ x: between(20, 300), y: between(20, 680), heading: between(0, 360) }),
  movement: fc.record({
    waypoints: fc.tuple(near(860, 40), near(860, 660), near(40, 660), near(40, 40)),
    arrival: fc.constantFrom('stop', 'flow'),
    reverse: fc.boolean(),
    maxSpeed: fc.constantFrom(8, 8, 6.5),
  }),
  walls: fc.record({
    margin: between(18, 120),
    lookahead: between(20, 200),
    step: fc.constantFrom(0.5, 5, 12),
    guard: fc.boolean(),
  }),
});

async function casesUnder(rules) {
  const drawn = fc.sample(chances, { seed: 1, numRuns: wallSettings.length, unbiased: true });
  const cases = [];
  for (const [index, { start, movement, walls }] of drawn.entries()) {
    const bot = {
      start,
      movement: { type: 'goto', ...movement },
      walls: { ...walls, ...wallSettings[index] },
    };
    const bots = [bot, { start: { x: 450, y: 350 } }];
    const scene = parseScene({ version: 1, rules, arena: { width: 900, height: 700 }, bots });
    cases.push({ name: `case${index}`, scene, ticks: await rehearse(scene, 300) });
  }
  const movement = { type: 'goto', waypoints: [{ x: 700, y: 100 }] };
  const bots = [{ start: { x: 100, y: 100, heading: rules === 'classic' ? 90 : 0 }, movement }];
  const held = parseScene({ version: 1, rules, bots });
  const [first] = await rehearse(held, 3);
  return [
    ...cases,
    { name: 'pinned', scene: held, ticks: Array(100).fill(first) },
    // With no route of its own to follow, this one is only compiled.
    { name: 'routeless', scene: parseScene({ version: 1, bots: [{}] }), ticks: [] },
  ];
}

const inPackage = (name, text) => `package ${name};\n${text}`;
const tsc = inRepository('node_modules/.bin/tsc');

/** Each builds a folder of cases, and gives the command that runs its puppet. */
const languages = {
  classic: {
    ready: hasRealEngine,
    wrap: inPackage,
    build(folder, cases) {
      cpSync(fixture('export/classic/Puppet.java'), join(folder, 'Puppet.java'));
      const bot = readFileSync(fixture('export/classic/PuppetBot.java'), 'utf8');
      for (const { name } of cases) write(folder, `${name}/PuppetBot.java`, inPackage(name, bot));
      compileJava(folder);
      return java('Puppet');
    },
  },
  java: {
    ready: has('javac', 'the take-home Java'),
    wrap: inPackage,
    build(folder) {
      cpSync(fixture('export/java'), folder, { recursive: true });
      compileJava(folder);
      return java('Puppet');
    },
  },
  python: {
    ready: has('python3', 'the take-home Python'),
    build(folder) {
      cpSync(fixture('export/python'), folder, { recursive: true });
      return ['python3', 'puppet.py'];
    },
  },
  csharp: {
    ready: has('mcs', 'the take-home C#'),
    wrap: (name, text) => `namespace ${name} {\n${text}}\n`,
    build(folder) {
      cpSync(fixture('export/csharp'), folder, { recursive: true });
      run(folder, ['mcs', '-warnaserror', '-out:puppet.exe', ...filesIn(folder, '.cs')]);
      return ['mono', 'puppet.exe'];
    },
  },
  typescript: {
    ready: true,
    build(folder) {
      const api = 'node_modules/@robocode.dev/tank-royale-bot-api';
      cpSync(fixture('export/typescript/api.d.ts'), join(folder, 'api.d.ts'));
      const options = ['--strict', '--noUnusedLocals', '--target', 'es2022', '--module', 'es2022'];
      run(folder, [tsc, ...options, ...filesIn(folder, '.ts')]);
      cpSync(fixture('export/typescript/bot-api.js'), join(folder, api, 'index.js'));
      cpSync(fixture('export/typescript/puppet.js'), join(folder, 'puppet.js'));
      for (const at of ['.', api])
        write(folder, `${at}/package.json`, '{ "type": "module", "main": "index.js" }');
      return ['node', 'puppet.js'];
    },
  },
};

const played = { classic: await casesUnder('classic'), royale: await casesUnder('tank-royale') };

describe.each(Object.keys(navigatorForms))('the %s Navigator', (form) => {
  const { ready, wrap = (_, text) => text, build } = languages[form];

  test.skipIf(!ready)(
    'gives the core’s orders, under every kind of setting, and frees itself',
    () => {
      const cases = form === 'classic' ? played.classic : played.royale;
      const folder = scratchFile(form);
      for (const { name, scene } of cases) {
        const { path, text } = navigatorFile(scene.bots[0], form);
        write(folder, `${name}/${path}`, wrap(name, text));
      }
      const ticks = puppetShow(folder, build(folder, cases), cases);
      expect(ticks.length).toBeGreaterThan(10_000);
      const unlike = ticks.filter((tick) => !drivesAlike(tick));
      expect(firstOfEach(unlike.filter(({ name }) => name !== 'pinned'))).toEqual([]);
      // Held in one place, it makes for the centre for a while, and then tries its route again.
      expect([unlike.length, unlike[0].tick]).toEqual([30, 59]);
      expect(Math.abs(unlike[0].ours.turn)).toBeCloseTo((Math.atan2(200, 300) * 180) / Math.PI);
    },
  );

  test('holds the reader’s values', () => {
    const movement = { type: 'goto', waypoints: [{ x: -12.5, y: 480 }], maxSpeed: 5.5 };
    const walls = { margin: 77, smoothing: 'stepwise', step: 2.5 };
    const text = textOf({ movement, walls }, form);
    for (const value of [/margin = 77\b/i, /step = 2\.5/i, /speed = 5\.5/i, /-12\.5, 480/]) {
      expect(text).toMatch(value);
    }
  });
});

test('the settings that a Navigator does not carry are named', () => {
  const notesOn = (settings) => navigatorNotes(botWith(settings));
  const notes = notesOn({ movement: { type: 'surf' }, gun: { type: 'linear' } });
  expect(notes.map(({ inFile }) => inFile.split(' ')[0])).toEqual(['movement.type', 'gun.type']);
  expect(notes[0].onPage).toMatch(/^Movement "Surf waves" is left out/);
  expect(notesOn({ movement: { type: 'goto' } })).toEqual([]);
});
