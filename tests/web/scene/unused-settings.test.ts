import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScene } from '../../../web/scene/edit.ts';
import { readSceneFile, writeSceneFile } from '../../../web/scene/file.ts';
import { gunSchema } from '../../../web/scene/gun.ts';
import { parseGun } from '../../../web/scene/gun-file.ts';
import { movementSchema, wallsSchema } from '../../../web/scene/movement.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { presets } from '../../../web/scene/presets.ts';
import { radarSchema } from '../../../web/scene/radar.ts';
import { settingsOf } from '../../../web/scene/setting.ts';

async function read(text) {
  const warnings = [];
  const scene = await readSceneFile(new Blob([text]), (it) => warnings.push(it));
  return { scene, warnings };
}
const warningsOf = async (text) => (await read(text)).warnings;
const withBot = (bot) => JSON.stringify({ version: 1, bots: [bot] });
const saved = readFileSync(new URL('../../fixtures/v1/saved-duel.json', import.meta.url), 'utf8');

function edited(edit) {
  const scene = JSON.parse(saved);
  edit(scene.bots);
  return JSON.stringify(scene);
}

test('a new preset in a saved file changes nothing, and the warning’s advice works', async () => {
  const { scene, warnings } = await read(
    edited(([{ gun }]) =>
      Object.assign(gun, { preset: 'champion', meleeGun: false, shield: false }),
    ),
  );
  const { gun: written } = JSON.parse(saved).bots[0];
  expect(scene.bots[0].gun).toEqual({
    ...written,
    preset: 'champion',
    meleeGun: false,
    shield: false,
  });
  expect(warnings).toEqual([
    expect.stringMatching(/^bots\[0\]\.gun\.preset does nothing, .*left out/),
  ]);

  const mended = await read(
    edited(([{ gun }]) => {
      gun.preset = 'champion';
      for (const key of /delete (.*)\.$/.exec(warnings[0])[1].split(', ')) delete gun[key];
    }),
  );
  expect([mended.scene.bots[0].gun, mended.warnings]).toEqual([
    parseGun({ preset: 'champion' }),
    [],
  ]);
});

test.each([
  [
    { movement: { type: 'surf', pathSearch: true } },
    'bots[0].movement.pathSearch does nothing, because movement has no preset, which means "textbook". The preset would have to be "champion".',
  ],
  [
    { gun: { type: 'linear', k: 5, kernel: 'box' } },
    'bots[0].gun.k and kernel do nothing, because gun.type is "linear". The type would have to be "clustering".',
  ],
  [{ gun: { preset: 'champion', firePower: 3 } }, /gun\.firePower .* means "adaptive"/],
  [{ walls: { smoothing: 'none', lookahead: 90 } }, /walls\.lookahead .*smoothing is "none"/],
  [{ gun: { type: 'clustering', castShadows: true } }, /gun\.castShadows .*movement is "surf"/],
  [{ gun: { type: 'linear', fireBest: true } }, /gun\.fireBest .*virtualGuns is empty/],
  [{ radar: { gunHeatLock: true } }, /gunHeatLock .* one of spin, oldest/],
  [{ movement: { type: 'orbit', waypoints: [] } }, /movement\.waypoints .*"goto"/],
  [{ gun: { type: 'linear', virtualGuns: [{ segments: 'none' }] } }, /virtualGuns\[0\]\.segments/],
])('%j gets one warning', async (bot, warning) => {
  const expected = typeof warning === 'string' ? warning : expect.stringMatching(warning);
  expect(await warningsOf(withBot(bot))).toEqual([expected]);
});

test('a setting that is changed in a saved file, and does nothing, is the only one named', async () => {
  const text = edited(([teal, foe]) => {
    Object.assign(teal.movement, { type: 'surf', pathSearch: false });
    foe.gun.k = 80;
  });
  expect((await warningsOf(text)).map((it) => it.split(' ')[0])).toEqual([
    'bots[0].movement.pathSearch',
    'bots[1].gun.k',
  ]);
});

test('code, destinations or weights that are added to a saved file without their type are named', async () => {
  const source = 'function tick() {}';
  const text = edited(([teal, foe]) => {
    Object.assign(teal.movement, { source, waypoints: [{ x: 100, y: 100 }] });
    foe.gun.features = { distance: 3 };
  });
  const { scene, warnings } = await read(text);
  expect(warnings.map((it) => it.split(' ')[0])).toEqual([
    'bots[0].movement.source',
    'bots[0].movement.waypoints',
    'bots[1].gun.features',
  ]);
  const again = writeSceneFile(scene);
  expect([await warningsOf(again), again.split(source).length]).toEqual([[], 2]);
});

test('a key that is written twice is named with its lines, and the later one counts', async () => {
  const { scene, warnings } = await read(saved.replace('"k": 25,', '"k": 9,\n"k": 25,'));
  expect([scene, warnings]).toEqual([
    parseScene(JSON.parse(saved)),
    [expect.stringMatching(/^bots\[0\]\.gun\.k is written twice, on lines 61 and 62\./)],
  ]);
});

test('a gun’s own file gets the same warnings', () => {
  const warnings = [];
  parseGun({ type: 'linear', k: 5 }, (it) => warnings.push(it));
  expect(warnings).toEqual([expect.stringMatching(/^gun\.k does nothing/)]);
});

test('settings that work together give no warning', async () => {
  const bot = {
    movement: { preset: 'champion', distance: 400 },
    gun: { preset: 'champion', antiSurfer: false },
  };
  expect(await warningsOf(withBot(bot))).toEqual([]);
});

test('the files that the first release saved give no warning', async () => {
  const folder = new URL('../../fixtures/v1/', import.meta.url);
  for (const name of readdirSync(folder).filter((it) => /^(scene|saved).*\.json$/.test(it))) {
    expect(await warningsOf(readFileSync(new URL(name, folder))), name).toEqual([]);
  }
});

test('whatever was chosen on the page, the saved file opens the same and with no warning', async () => {
  const groups = {
    movement: movementSchema,
    walls: wallsSchema,
    gun: gunSchema,
    radar: radarSchema,
  };
  const edits = Object.entries(groups).flatMap(([group, schema]) =>
    settingsOf(schema).flatMap(([key, it]) => {
      const values = {
        choice: Object.keys(it.options ?? {}),
        switch: [true, false],
        number: [it.min],
      };
      return (values[it.kind] ?? []).map((value) => [['bots', 0, group, key], value]);
    }),
  );
  const choices = [fc.constantFrom(...presets), fc.array(fc.constantFrom(...edits))];
  const property = fc.asyncProperty(...choices, async (preset, chosen) => {
    const scene = chosen.reduce((it, edit) => editScene(it, ...edit), parseScene(preset.scene));
    expect(await read(writeSceneFile(scene))).toEqual({ scene, warnings: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a stored scene that is damaged is saved as it is', () => {
  for (const scene of ['half a sce', null, [1], { version: 9, bots: [{ gun: 3, wings: {} }] }]) {
    expect(JSON.parse(writeSceneFile(scene))).toEqual(scene);
  }
});

test('a switch that the rest of the bot gives work to gets no warning', async () => {
  const gun = { type: 'clustering', castShadows: true, fireBest: true };
  const bot = {
    movement: { type: 'surf', preset: 'champion' },
    gun: { ...gun, virtualGuns: [{ type: 'linear' }] },
  };
  expect(await warningsOf(withBot(bot))).toEqual([]);
});
