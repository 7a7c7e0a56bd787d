import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { farRange, faults } from '../../../web/diagnosis/faults.ts';
import { findingsOf, verdictOf } from '../../../web/diagnosis/findings.ts';
import { diagnoseScene } from '../../../web/diagnosis/play.ts';
import { Session } from '../../../web/engine/session.ts';
import { builtInOpponent } from '../../../web/experiments/opponents.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { diagnosisOf } from '../../../web/state/diagnosed.ts';
import { createReaderState } from '../../../web/state/reader-state.ts';
import { duel, findingsIn } from './planted.ts';
import { scriptedBot } from './planted-scripts.ts';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const faultsOf = (findings) => findings.map(({ numbers }) => numbers.fault);
const [orbiter] = builtInOpponent('orbit').bots;
const sound = { ...orbiter, gun: { type: 'linear' } };
const reckless = { ...sound, walls: { smoothing: 'none', guard: false } };

async function opened(path) {
  const battle = await readGameFile(new Blob([read(`tests/fixtures/${path}`)]));
  const view = await RecordedView.create(battle, presetGunSchema.parse({}));
  onTestFinished(() => view.dispose());
  return view;
}

test('the record of Hobby shows its two bugs, on ticks where they happen', async () => {
  const view = await opened('records/hobby-vs-crazy.xml.gz');
  const [walls, aim, ...others] = findingsOf(view.diagnose(0));
  expect(others).toEqual([]);
  expect(view.totalsOf(0).wallHits).toBe(496);
  expect(walls.text).toMatch(
    /^It crashed 19 times, mostly on the north \(11\) and east \(5\) walls/,
  );
  expect(aim.text).toMatch(
    /counter-clockwise, it leads to the wrong side: 4% .* 32% the other way/,
  );

  const did = (kind, tick) =>
    view.events(tick, tick).some((it) => it.kind === kind && it.bot === 0);
  expect(walls.ticks.map((tick) => did('wall', tick) && !did('wall', tick - 1))).toEqual(
    Array(6).fill(true),
  );
  expect(aim.ticks.map((tick) => did('shot', tick + 1))).toEqual(Array(6).fill(true));
});

test('in a record, a wall crawler has a habit and a spinner has another', async () => {
  const view = await opened('records/spinbot-vs-walls.xml.gz');
  expect(faultsOf(findingsOf(view.diagnose(0)))).toContain('hit-by-circular');
  expect(faultsOf(findingsOf(view.diagnose(1)))).toContain('hit-by-linear');
});

test('every bot of a Tank Royale replay is diagnosed from its own shots', async () => {
  for (const name of ['duel', 'melee', 'teams', 'late']) {
    const view = await opened(`replays/${name}.battle.gz`);
    for (const bot of view.scene.bots.keys()) {
      const diagnosis = view.diagnose(bot);
      expect(diagnosis.ticks).toBeGreaterThan(0);
      expect(diagnosis.shots).toBeLessThanOrEqual(view.totalsOf(bot).shots);
      for (const { text } of findingsOf(diagnosis)) expect(text).not.toMatch(/NaN|undefined/);
    }
  }
});

describe.each(['classic', 'tank-royale'])('under %s rules', (rules) => {
  const against = async (bot) => faultsOf(await findingsIn(duel(bot, 'orbit', 1, rules), 8));

  test.each(['random', 'orbit', 'surf', 'champion'])(
    'the built-in %s has no finding',
    async (name) => {
      expect(await against(builtInOpponent(name).bots[0])).toEqual([]);
    },
  );

  test.each([
    ['crashes', reckless],
    ['radar-spins', { ...sound, radar: { type: 'spin' } }],
    ['stands-still', { ...sound, movement: { type: 'still' } }],
    ['oscillates', { ...sound, movement: { type: 'oscillate' } }],
    ['hit-by-circular', { ...sound, movement: { type: 'circle' } }],
    ['heavy-shots', { ...sound, gun: { type: 'linear', firePower: 3 } }],
    ['aims-aside', scriptedBot('offByTen')],
  ])('a bot is told that it has this fault: %s', async (fault, bot) => {
    expect(await against(bot)).toContain(fault);
  });
});

test('a gun that is turned clockwise by 0.17 radians aims 10° to the right', async () => {
  const [{ text }] = await findingsIn(duel(scriptedBot('offByTen'), 'random'), 8);
  expect(text).toMatch(/^It always aims about 10° too far to the right/);
});

test.each([
  ['wild-shots', 'bot.tick % 400 < 200 ? 0.1 : 1.5'],
  ['aims-aside', '0.17'],
])('a gun that misses a still enemy is not told of its lead, but of %s', async (fault, off) => {
  const source = `function tick(bot) { bot.aim(${off}, 1); }`;
  const bots = [
    { gun: { type: 'script', source }, start: { x: 200, y: 300, heading: 0 } },
    { movement: { type: 'still' }, start: { x: 600, y: 300, heading: 0 } },
  ].map((bot) => ({ movement: { type: 'still' }, ...bot }));
  const diagnosis = await diagnoseScene(parseScene({ version: 1, bots }), 0, { ticks: 1200 });
  expect(faultsOf(findingsOf(diagnosis).filter(({ kind }) => kind === 'aim'))).toEqual([fault]);
});

test('in a melee of 40, a spinning radar is no fault, but crashing is', async () => {
  const brawler = {
    movement: { type: 'random' },
    gun: { type: 'linear' },
    radar: { type: 'spin' },
  };
  const crasher = { ...reckless, energy: 1000 };
  const bots = [crasher, { ...brawler, energy: 1000 }, ...Array(38).fill(brawler)];
  const session = await Session.create(
    parseScene({ version: 1, mode: 'battle', arena: { width: 1200, height: 1200 }, bots }),
  );
  onTestFinished(() => session.dispose());
  session.seek(2500);
  expect(faultsOf(findingsOf(session.diagnose(0)))).toContain('crashes');
  expect(verdictOf(session.diagnose(1))).toMatch(/^No fault found/);
});

test('a battle on show has the diagnosis of the same battle with no display, even when rewound', async () => {
  const scene = duel(reckless, 'random');
  const session = await Session.create(scene);
  onTestFinished(() => session.dispose());
  session.seek(2000);
  session.seek(10);
  expect(session.diagnose(0).findings).not.toEqual([]);
  expect(session.diagnose(0)).toEqual(await diagnoseScene(scene, 0, { ticks: 2000 }));
});

test.each([0, 1, 100])('after %i ticks there is too little to judge by', async (ticks) => {
  const diagnosis = await diagnoseScene(duel({}, 'random'), 0, { ticks });
  expect(verdictOf(diagnosis)).toMatch(`There is too little to judge it by: only ${ticks} tick`);
});

test('once a bot is mended, what it did before is left out', async () => {
  const state = createReaderState();
  const { doc, player } = state;
  await player.start();
  onTestFinished(() => player.stop());
  const scene = parseScene({ version: 1, bots: [{ ...sound, radar: { type: 'spin' } }, orbiter] });
  doc.edit(scene);
  await player.seek(1200);
  expect(faultsOf(findingsOf(diagnosisOf(state, 0)))).toEqual(['radar-spins']);
  doc.set([['bots', 0, 'radar', 'type']], 'lock');
  await player.seek(2400);
  expect(verdictOf(diagnosisOf(state, 0))).toMatch(
    /^No fault found in 1,200 ticks .*since tick 1,200/,
  );
  expect(diagnosisOf(state, 1).from).toBe(0);
});

test('the lesson of every fault is a heading of the docs', () => {
  const anchorsOf = (page) =>
    [...String(read(`docs/${page}.md`)).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .match(/[a-z]+/g)
        .join('-'),
    );
  for (const { lesson } of Object.values(faults))
    expect(anchorsOf(lesson.page)).toContain(lesson.anchor);
});

test('the sentences and the core mean the same by far', () => {
  expect(String(read('cpp/battle/explain/diagnosis/diagnosis.hpp'))).toContain(
    `far = ${farRange};`,
  );
});
