import { expect, test } from 'vitest';
import { withOpponents } from '../../../web/experiments/draft.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import {
  decodeForm,
  encodeForm,
  experimentOf,
  formOf,
  withChanges,
} from '../../../web/experiments/form.ts';
import { Grid } from '../../../web/experiments/grid.ts';
import {
  decodeBotLink,
  encodeBotLink,
  readBotFile,
  sceneAround,
  writeBotFile,
} from '../../../web/scene/bot-file.ts';
import { addBots } from '../../../web/state/adding-bots.ts';
import {
  builtInChoices,
  choiceOf,
  ownChoices,
  sampleChoices,
} from '../../../web/state/bot-choices.ts';
import { reader } from '../state/reader.ts';

const botWith = (settings) => sceneAround(settings).bots[0];
const read = (value, warn?) =>
  readBotFile(new Blob([typeof value === 'string' ? value : JSON.stringify(value, null, 1)]), warn);
const ann = botWith({
  name: 'Ann',
  movement: { type: 'orbit' },
  gun: { type: 'clustering', k: 7 },
});
const script = { type: 'script', source: 'function tick(bot) {}' };

test.each([
  ['settings', ann],
  ['a script', botWith({ gun: script })],
  ['a robot', botWith({ robot: { main: 'A', files: { 'A.java': 'class A {}' } } })],
  ['a wide margin', botWith({ walls: { margin: 900 } })],
  ['a value kept from another gun', { ...ann, gun: { ...ann.gun, type: 'linear' } }],
])('a bot with %s comes back whole from its file and its link', async (_, bot) => {
  const warnings = [];
  expect(await read(writeBotFile(bot), (it) => warnings.push(it))).toEqual(bot);
  expect(warnings).toEqual([]);
  expect(await decodeBotLink(` https://example.org/#${encodeBotLink(bot)}.`)).toEqual(bot);
});

test('a saved bot leaves behind its start, and code that it does not run', async () => {
  const bot = {
    ...ann,
    start: { x: 790, y: 50, heading: 0 },
    gun: { ...ann.gun, source: '// Secret' },
  };
  expect(await read(writeBotFile(bot))).toEqual(ann);
});

test.each([
  [{ version: 1, bot: { gun: { type: 'clustering', k: 0 } } }, 'Line 6: bot.gun.k must be'],
  [{ gun: { type: 'clustering', k: 0 } }, 'Line 4: gun.k must be'],
  [{ version: 2, bot: {} }, 'from a newer Tanklab'],
  [{ version: 1, bot: {}, seed: 3 }, 'seed is not part of a bot’s file'],
  [{ version: 1, bot: 5 }, 'bot must be an object'],
])('the bot file %j is refused in its own words', async (value, message) => {
  await expect(read(value)).rejects.toThrow(message);
});

test('bots join the reader’s scene in one step of Undo, named apart and fitted to its arena', async () => {
  const state = await reader({ version: 1, rules: 'tank-royale', seed: 9, bots: [ann] });
  const { doc } = state;
  const { scene, origin } = doc;
  const wide = botWith({ walls: { margin: 900 } });
  const far = botWith({ movement: { type: 'goto', waypoints: [{ x: 3000, y: 100 }] } });
  addBots(state, [ann, wide, far]);
  expect(doc.origin).toBe(origin);
  expect(doc.scene).toMatchObject({ rules: 'tank-royale', seed: 9 });
  expect(doc.scene.bots.map(({ name }) => name)).toEqual(['Ann', 'Ann (2)', 'Bot 1', 'Bot 1 (2)']);
  expect(doc.scene.bots[2].walls.margin).toBe(299);
  expect(doc.scene.bots[3].movement.waypoints[0].x).toBeLessThan(800);
  await doc.go('undo');
  expect(doc.scene).toEqual(scene);
  expect(() => addBots(state, Array(40).fill(ann))).toThrow(
    'at most 40 bots, and this would make 41',
  );
  expect(doc.scene).toEqual(scene);
});

test('My scenes offer each of the reader’s bots once, with the Java that was typed last', () => {
  const robot = (text) => ({ main: 'A', files: { 'A.java': text } });
  const drafts = [{ paths: [['bots', 1, 'robot']], text: JSON.stringify(robot('new')) }];
  const bots = [ann, { robot: robot('old') }, { robot: { main: 'sample.Walls' } }];
  const [only, ...others] = ownChoices([
    { title: 'Latest', scene: { version: 1, bots }, drafts },
    { title: 'Damaged', scene: 'oops', drafts: [] },
    { title: 'Older', scene: { version: 1, bots: [ann] }, drafts: [] },
  ]);
  expect([only.title, others]).toEqual(['Latest', []]);
  expect(only.choices.map(({ bots: [it] }) => it.robot ?? it.name)).toEqual(['Ann', robot('new')]);
});

test('an experiment keeps the opponents that were brought, in its link too, until they are taken out', async () => {
  const a = { version: 1, rules: 'tank-royale', bots: [{ gun: { type: 'linear' } }] };
  const empty = formOf(parseExperiment({ kind: 'compare', a, opponents: [] }));
  const walls = sampleChoices.find(({ label }) => label === 'Walls');
  const lookalike = { ...ann, name: 'champion' };
  const joining = [walls, choiceOf(lookalike), builtInChoices[0]];
  const form = withChanges(empty, withOpponents(empty.draft, joining));
  const experiment = experimentOf(await decodeForm(await encodeForm(form)));
  expect(experiment).toEqual(experimentOf(form));
  expect(experiment.opponents).toEqual(['circle', 'sample.Walls', 'champion (2)']);
  const grid = new Grid(experiment, [experiment.a]);
  const met = (opponent) => grid.match({ variant: 0, opponent, seed: 1 }).scene;
  expect(met('sample.Walls')).toMatchObject({ rules: 'classic', bots: [{}, walls.bots[0]] });
  expect(met('champion (2)').bots[1]).toEqual(lookalike);
  expect(withChanges(form, { opponents: ['circle'] }).draft).not.toHaveProperty('entries');
  expect(() => parseExperiment({ kind: 'sweep', a, opponents: ['nobody'] })).toThrow(
    'opponents[0] must be one of',
  );
});
