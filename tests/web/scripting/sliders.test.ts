import { expect, test } from 'vitest';
import { checkPicked, readControls } from '../../../web/element/attributes.ts';
import { Player } from '../../../web/engine/player.ts';
import { Session } from '../../../web/engine/session.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { SearchSpace } from '../../../web/experiments/search-space.ts';
import { Sweep } from '../../../web/experiments/sweep.ts';
import { editScene, valueAt } from '../../../web/scene/edit.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { withPageWording } from '../../../web/scene/page-wording.ts';
import { slidersOf } from '../../../web/scene/sliders.ts';
import { logOf, sceneWith, script } from './battles.ts';

const source = `let wayAhead = slider(1, { min: -3, max: 3, step: 0.5 }); // In radians.
const top = slider(8, { max: 8, min: 0 });
let runs = 0;
function tick(bot) {
  bot.drive(wayAhead + runs / 100, top);
  console.log(wayAhead, top, ++runs);
}`;
const scene = sceneWith({ name: 'Violet', movement: script(source) });
const slider = (name) => ['bots', 0, 'movement', 'sliders', name];

async function slide(session, name, value) {
  session.edit(editScene(session.scene, slider(name), value));
  await session.pending;
}

test.each(['\n', '\r\n'])(
  'a declaration gives a label, a range, a step and a line of help',
  (end) => {
    expect(slidersOf(source.replaceAll('\n', end))).toMatchObject([
      {
        value: 1,
        setting: { label: 'Way ahead', min: -3, max: 3, step: 0.5, help: 'In radians.' },
      },
      { value: 8, setting: { label: 'Top', min: 0, max: 8, step: 0.1 } },
    ]);
  },
);

test('moving a slider rewrites its number in the code, and nothing else', () => {
  const moved = editScene(scene, slider('wayAhead'), -2.5);
  expect(moved.bots[0].movement.source).toBe(source.replace('slider(1,', 'slider(-2.5,'));
  expect(valueAt(moved, slider('wayAhead'))).toBe(-2.5);
});

test.each([9, Number.NaN])('the value %d is refused by the slider’s label', (value) => {
  expect(() => withPageWording(scene, (it) => editScene(it, slider('top'), value))).toThrow(
    'Top must be a number from 0 to 8.',
  );
});

test('a script keeps its memory when a let slides, and starts afresh when a const does', async () => {
  const session = await Session.create(scene);
  session.seek(50);
  await slide(session, 'wayAhead', 2);
  session.seek(60);
  expect(session.notes[0].log).toEqual(['2 8 61']);
  await slide(session, 'top', 4);
  session.seek(70);
  expect(session.notes[0].log).toEqual(['2 4 11']);
});

test('a slide while rewound keeps the memory of that tick, and a link replays it', async () => {
  const session = await Session.create(scene);
  session.seek(200);
  session.seek(80);
  await slide(session, 'wayAhead', 3);
  await slide(session, 'wayAhead', -1);
  session.seek(150);
  expect(session.notes[0].log).toEqual(['-1 8 151']);
  const player = new Player(await decodeLink(await encodeLink(session.playthrough)));
  await player.start();
  expect(player.session.summary).toEqual(session.summary);
});

test('a slider can mend a script that has stopped', async () => {
  const faulty = source.replace('runs / 100', '(runs > 9 ? 0 / (wayAhead - 1) : 0)');
  const session = await Session.create(sceneWith({ movement: script(faulty) }));
  session.seek(50);
  expect(session.fault).toBeDefined();
  await slide(session, 'wayAhead', 2);
  session.seek(50);
  expect([session.tick, session.fault]).toEqual([50, undefined]);
});

test.each([
  'let a = slider(1);',
  'let a = slider(5, { min: 0, max: 2 });',
  'let a = slider(1, { min: 0, max: Math.PI });',
  'let a = slider(1, { min: 0, max: 2, stop: 1 });',
  'let a = 2 * slider(1, { min: 0, max: 2 });',
])('%s stops the script, and shows how to write it', async (line) => {
  await expect(logOf(`\n${line}\nfunction tick() {}`)).rejects.toThrow(
    /line 2.*a slider needs .* slider\(350, \{ min/,
  );
});

test('a script may still have a slider of its own making', async () => {
  const own = 'const slider = (n) => 2 * n;\nfunction tick() { console.log(slider(2)); }';
  expect(await logOf(own)).toEqual(['4']);
});

test('a figure picks a slider by name, and is told of one that no script declares', () => {
  const check = (name) => () => checkPicked(scene, readControls(name).settings[0]);
  expect(check('Violet:movement.sliders.wayAhead')).not.toThrow();
  expect(check('gun.sliders.top')).toThrow(
    'Its sliders are movement.sliders.wayAhead, movement.sliders.top.',
  );
});

test('an experiment sweeps and tunes a slider, on its steps and within its range', () => {
  const setting = 'movement.sliders.wayAhead';
  const axes = [{ setting, from: 0, to: 1.1, steps: 3 }];
  const sweep = new Sweep(parseExperiment({ kind: 'sweep', a: scene, axes }));
  expect(sweep.variants.map((it) => valueAt(it, slider('wayAhead')))).toEqual([0, 0.5, 1]);
  expect(sweep.nameOf(1)).toBe('Way ahead 0.5');
  const misspelt = [{ ...axes[0], setting: 'gun.sliders.top' }];
  expect(() => new Sweep(parseExperiment({ kind: 'sweep', a: scene, axes: misspelt }))).toThrow(
    'They have movement.sliders.wayAhead, movement.sliders.top.',
  );
  const space = new SearchSpace(parseExperiment({ kind: 'tune', a: scene, settings: [setting] }));
  expect(valueAt(space.sceneAt([100]), slider('wayAhead'))).toBe(3);
});
