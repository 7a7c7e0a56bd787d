import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onChange } from '../../../web/engine/signals.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset, presets } from '../../../web/scene/presets.ts';
import { presetOrigin } from '../../../web/state/origin.ts';
import { memoryStore, originOf, visit } from './reader.ts';

const margin = [['bots', 0, 'walls', 'margin']];
const listed = ({ scenes }) =>
  scenes.library.entries.map(({ title, scene }) => [title, scene.bots[0].walls.margin]);

test('a preset, a link or a file becomes an entry once it is edited, and replaces none', async () => {
  const page = await visit(memoryStore());
  const { doc } = page;
  expect(listed(page)).toEqual([]);
  doc.set(margin, 70);
  await doc.open(originOf({ version: 1, bots: [{}] }, 'From a link'));
  expect(listed(page)).toEqual([['Curve and learn', 70]]);
  doc.set(margin, 80);
  await doc.open(presetOrigin(findPreset('welcome')));
  doc.set(margin, 90);
  expect(listed(page)).toEqual([
    ['Curve and learn (2)', 90],
    ['From a link', 80],
    ['Curve and learn', 70],
  ]);
});

test('Undo goes back through other scenes, each to its own entry', async () => {
  const page = await visit(memoryStore());
  page.doc.set(margin, 70);
  await page.doc.open(presetOrigin(findPreset('orbit')));
  page.doc.set(margin, 80);
  page.scenes.rename(page.scenes.current, 'Kept, though its edit is undone');
  for (let step = 0; step < 2; step++) await page.doc.go('undo');
  page.doc.set(margin, 75);
  expect(listed(page).map(([, value]) => value)).toEqual([75, 20]);
});

test('two tabs on one scene both keep their work, and each comes back to its own', async () => {
  const [store, tabs] = [memoryStore(), [memoryStore(), memoryStore()]];
  const first = await visit(store, tabs[0]);
  first.doc.set(margin, 70);
  const second = await visit(store, tabs[1]);
  let forks = 0;
  for (const { scenes } of [first, second])
    onChange(
      () => scenes.forks.value,
      () => forks++,
    );
  second.doc.set(margin, 80);
  first.doc.set(margin, 90);
  second.doc.set(margin, 81);
  expect([listed(first).sort(), forks]).toEqual([
    [
      ['Curve and learn (2)', 90],
      ['Curve and learn', 81],
    ],
    1,
  ]);
  const again = [await visit(store, tabs[0]), await visit(store, tabs[1])];
  expect(again.map(({ doc }) => doc.scene.bots[0].walls.margin)).toEqual([90, 81]);
});

test('a title given in another tab outlasts further edits', async () => {
  const page = await visit(memoryStore());
  page.doc.set(margin, 70);
  page.scenes.library.put({ ...page.scenes.current, title: 'Laps' });
  page.doc.set(margin, 80);
  expect(listed(page)).toEqual([['Laps', 80]]);
});

test('typed text outlasts a reload: a box is applied, and code waits in its editor', async () => {
  const store = memoryStore();
  const { doc } = await visit(store);
  const source = [['bots', 1, 'gun', 'source']];
  doc.set([['bots', 1, 'gun', 'type']], 'script');
  const working = doc.scene.bots[1].gun.source;
  doc.type(source, 'if (n) {');
  doc.type([['bots', 0, 'name']], ' Half a na');
  doc.type(margin, '75');
  const again = await visit(store);
  expect(again.doc.scene.bots).toMatchObject([
    { name: 'Half a na', walls: { margin: 75 } },
    { gun: { source: working } },
  ]);
  expect([again.doc.draftOf(source), again.view.editedBot, again.view.editing]).toEqual([
    'if (n) {',
    1,
    'gun',
  ]);
});

test('a reload on an untouched preset stays there, with the last work one Undo away', async () => {
  const [store, tab] = [memoryStore(), memoryStore()];
  const { doc } = await visit(store, tab);
  doc.set([['rules']], 'tank-royale');
  const work = doc.scene;
  await doc.open(presetOrigin(findPreset('melee'), work.rules));
  const again = await visit(store, tab);
  expect(again.doc.scene).toEqual(doc.scene);
  await again.doc.go('undo');
  expect(again.doc.scene).toEqual(work);
});

test('what the first release stored becomes the first entry, once', async () => {
  const text = readFileSync(new URL('../../fixtures/v1/scene.json', import.meta.url), 'utf8');
  const store = memoryStore({ 'tanklab.scene': text, 'tanklab.preset': 'orbit' });
  await visit(store);
  const { doc, scenes } = await visit(store);
  expect([doc.scene, doc.origin.preset.name]).toEqual([parseScene(JSON.parse(text)), 'orbit']);
  expect(scenes.library.entries).toHaveLength(1);
});

test('with no room, the old slot is left alone, and the work lasts as long as the page', async () => {
  const old = JSON.stringify({ version: 1, bots: [{}] });
  const store = memoryStore({ 'tanklab.scene': old }, 0);
  const page = await visit(store);
  let failures = 0;
  onChange(
    () => page.scenes.library.failures.value,
    () => failures++,
  );
  page.doc.set(margin, 70);
  expect([listed(page), failures, store.get('tanklab.scene')]).toEqual([
    [['My scene', 70]],
    1,
    old,
  ]);
});

test.each([
  ['damaged', '{"title": "Cut', /“Damaged scene” could not be opened/],
  ['from a newer Tanklab', '{"title":"Next","scene":{"version":9}}', /“Next”.*newer Tanklab/],
])('an entry that is %s is said to be, and is never written over', async (_, text, message) => {
  const store = memoryStore({ 'tanklab.scenes.1': text });
  const { doc, notices, scenes } = await visit(store);
  expect(notices.current.message).toMatch(message);
  doc.set(margin, 70);
  expect([store.get('tanklab.scenes.1'), scenes.library.entries.length]).toEqual([text, 2]);
});

test('switching games and back leaves no copy of any preset', async () => {
  const page = await visit(memoryStore());
  for (const preset of presets) {
    await page.doc.open(presetOrigin(preset, 'classic'));
    for (const rules of ['tank-royale', 'classic']) page.doc.set([['rules']], rules);
  }
  expect(listed(page)).toEqual([]);
});

test('a copy of a preset goes when it is changed back after a reload, and Undo brings it back', async () => {
  const [store, tab] = [memoryStore(), memoryStore()];
  (await visit(store, tab)).doc.set([['rules']], 'tank-royale');
  const page = await visit(store, tab);
  page.doc.set([['rules']], 'classic');
  expect(listed(page)).toEqual([]);
  await page.doc.go('undo');
  expect(page.scenes.library.entries.map(({ scene }) => scene.rules)).toEqual(['tank-royale']);
});

test('a stored scene with a name, or one that was saved unchanged, stays after a reload', async () => {
  const [store, tab] = [memoryStore(), memoryStore()];
  (await visit(store, tab)).scenes.save();
  for (const title of ['Curve and learn', 'Laps']) {
    const page = await visit(store, tab);
    if (title === 'Laps') page.doc.set([['rules']], 'classic');
    else for (const rules of ['tank-royale', 'classic']) page.doc.set([['rules']], rules);
    expect(listed(page)).toEqual([[title, 60]]);
    page.doc.set([['rules']], 'tank-royale');
    page.scenes.rename(page.scenes.current, 'Laps');
  }
});

test('a scene that was given a name has it as its title, and stays when it is changed back', async () => {
  const page = await visit(memoryStore());
  page.doc.set(margin, 70);
  page.scenes.rename(page.scenes.current, 'Laps');
  await page.doc.go('undo');
  expect([page.doc.title, listed(page)]).toEqual(['Laps', [['Laps', 60]]]);
  await page.doc.open(presetOrigin(findPreset('orbit')));
  expect(page.doc.title).toBe(findPreset('orbit').title);
  await page.doc.go('undo');
  expect(page.doc.title).toBe('Laps');
});
