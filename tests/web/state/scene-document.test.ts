import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { presetOrigin } from '../../../web/state/origin.ts';
import { reader } from './reader.ts';

const of = (bot, ...keys) => [['bots', bot, ...keys]];
const margin = of(0, 'walls', 'margin');
const marginIn = ({ scene }) => scene.bots[0].walls.margin;

async function at(tick, scene = undefined) {
  const state = await reader(scene);
  await state.player.seek(tick);
  return state;
}

describe('moving through time', () => {
  test('leaves the document as it is, and shows the settings of that tick beside it', async () => {
    const { doc, player, battle } = await at(81);
    doc.set(of(0, 'name'), 'Mine');
    doc.set(margin, 90);
    await player.seek(80);
    expect([marginIn(doc), marginIn(battle)]).toEqual([90, 60]);
    expect([doc.scene.bots[0].name, battle.scene.bots[0].name]).toEqual(['Mine', 'Mine']);
    await doc.reset();
    expect([marginIn(doc), marginIn(battle), battle.frame.tick]).toEqual([90, 90, 0]);
  });

  test('and then changing a setting keeps the code that was written later', async () => {
    const version = (n) => `function tick(bot) { bot.goTo(${n}00, 300); }`;
    const scene = { version: 1, bots: [{ movement: { type: 'script', source: version(1) } }] };
    const { doc, player, battle } = await at(353, scene);
    doc.set(of(0, 'movement', 'source'), version(2));
    await player.seek(328);
    doc.set(margin, 90);
    await player.seek(340);
    expect([doc, battle].map((it) => it.scene.bots[0].movement.source)).toEqual([
      version(2),
      version(2),
    ]);
  });

  test('and then changing a setting does not move a bot that was dragged later', async () => {
    const { doc, player, battle } = await at(100);
    doc.set(of(0, 'start'), { x: 400, y: 300, heading: 0 });
    await player.seek(50);
    const { x, y } = battle.state.bots[0];
    doc.set(margin, 90);
    expect(battle.state.bots[0]).toMatchObject({ x, y });
    await player.seek(120);
    const copy = await reader();
    await copy.doc.open({ playthrough: await decodeLink(await encodeLink(player.playthrough)) });
    expect(copy.battle.summary.hash).toBe(battle.summary.hash);
  });

  test('and then choosing the other game, or a name, cuts nothing', async () => {
    const { doc, player, battle } = await at(200);
    await player.seek(50);
    const { heading } = battle.state.bots[0];
    doc.set([['rules']], 'tank-royale');
    doc.set(of(1, 'name'), 'Other');
    expect([player.session.latest, battle.scene.rules]).toEqual([200, 'tank-royale']);
    expect(battle.state.bots[0].heading).toBeCloseTo((450 - heading) % 360);
    expect(player.session.scene.rules).toBe('classic');
    await player.seek(200);
    expect(player.session.scene).toBe(doc.scene);
  });

  test('and then sharing gives the later work and the old path too', async () => {
    const { doc, player } = await at(300);
    await player.seek(100);
    doc.set(margin, 90);
    await player.seek(60);
    const copy = await reader();
    await copy.doc.open({ playthrough: await decodeLink(await encodeLink(player.playthrough)) });
    expect([copy.doc.scene, copy.battle.state]).toEqual([doc.scene, player.session.state]);
    const [sent, got] = [player, copy.player].map(({ session }) => session.branch.paths[0]);
    expect([got.length, got.at(-3), got.at(-2)]).toEqual([
      603,
      ...[-3, -2].map((i) => Math.round(sent.at(i))),
    ]);
  });
});

describe('Undo', () => {
  test('takes back a whole drag at once, and the battle goes on', async () => {
    const { doc, player, battle } = await at(100);
    const drag = {};
    for (const value of [70, 80, 90]) {
      doc.set(margin, value, drag);
      await player.seek(battle.frame.tick + 10);
    }
    await doc.go('undo');
    expect([marginIn(doc), marginIn(battle), battle.frame.tick]).toEqual([60, 60, 130]);
    await doc.go('redo');
    expect([marginIn(doc), marginIn(battle)]).toEqual([90, 90]);
  });

  test('while rewound takes back the last edit, and cuts nothing', async () => {
    const { doc, player } = await at(100);
    doc.set(margin, 70);
    await player.seek(200);
    doc.set(margin, 80);
    await player.seek(50);
    const seen = [];
    for (const direction of ['undo', 'undo', 'redo', 'redo']) {
      await doc.go(direction);
      seen.push([marginIn(doc), player.session.tick, player.session.latest]);
    }
    expect(seen).toEqual([70, 60, 70, 80].map((value) => [value, 50, 200]));
  });

  test('brings back a future that was cut off, with what its guns had learned', async () => {
    const { doc, player, battle, shot } = await at(1200, findPreset('inside-the-gun').scene);
    const [{ hash }, { records }] = [battle.summary, shot.current.report];
    await player.seek(300);
    doc.set(of(0, 'gun', 'k'), 3);
    expect(player.session.latest).toBe(300);
    await doc.go('undo');
    expect([player.session.tick, player.session.latest, player.session.branch]).toEqual([
      300,
      1200,
      undefined,
    ]);
    await player.seek(1200);
    expect([battle.summary.hash, shot.current.report.records]).toEqual([hash, records]);
  });

  test('puts a dragged bot back where it was, moving as it was', async () => {
    const { doc, battle } = await at(100);
    const before = battle.state;
    doc.set(of(0, 'start'), { x: 400, y: 300, heading: 0 });
    const dropped = battle.state;
    await doc.go('undo');
    expect(battle.state).toEqual(before);
    await doc.go('redo');
    expect(battle.state).toEqual(dropped);
  });

  test('takes back steering by hand, and the cut that it made', async () => {
    const { doc, player, battle } = await at(200);
    const { hash } = battle.summary;
    await player.seek(100);
    doc.steer(0, { mode: 'keys', throttle: -1, turn: 1 }, {});
    await player.seek(150);
    await doc.go('undo');
    await player.seek(player.session.latest);
    expect(battle.summary.hash).toBe(hash);
  });

  test.each(['a preset', 'a reset'])(
    'brings back the very battle that %s replaced',
    async (what) => {
      const { doc, player, battle } = await at(100);
      doc.set(margin, 90);
      await player.seek(200);
      const { state } = battle;
      await (what === 'a reset' ? doc.reset() : doc.open(presetOrigin(findPreset('melee'))));
      await doc.go('undo');
      expect([battle.state, marginIn(doc)]).toEqual([state, 90]);
    },
  );

  test('followed by a reset still leaves the edit to Redo', async () => {
    const { doc, battle } = await at(100);
    doc.set(margin, 90);
    await doc.go('undo');
    await doc.reset();
    await doc.go('redo');
    expect([marginIn(doc), marginIn(battle)]).toEqual([90, 90]);
  });
});

test('a refused value changes nothing, and refused code stays as a draft', async () => {
  const { doc, notices } = await at(100);
  const before = doc.scene;
  doc.set(margin, 300);
  expect(notices.current.message).toMatch(/margin must be from 18 to 299/i);
  const [source, long] = [of(0, 'movement', 'source'), ';'.repeat(200_000)];
  doc.type(source, long);
  doc.applyDrafts();
  expect([doc.scene, doc.canGo('undo'), doc.draftOf(source)]).toEqual([before, false, long]);
});

test('shrinking the arena brings starts, destinations and margins inside it', async () => {
  const { doc } = await at(100);
  doc.set(of(1, 'walls', 'margin'), 250);
  doc.set([['arena', 'width']], 400);
  const [first, second] = doc.scene.bots;
  expect([first.start.x, second.start.x, second.walls.margin]).toEqual([230, 382, 199]);
  expect(first.movement.waypoints.map(({ x }) => x)).toEqual([390, 390, 10, 10]);
});

describe('one gesture', () => {
  const width = [['arena', 'width']];

  test('that narrows the arena and widens it again squeezes nothing', async () => {
    const { doc } = await at(100);
    const { bots } = doc.scene;
    doc.hold();
    for (const value of [600, 400, 790, 900]) doc.set(width, value, 'width');
    doc.release();
    expect([doc.scene.arena.width, doc.scene.bots]).toEqual([900, bots]);
  });

  test('that ends where it began leaves the battle as it was, and nothing to undo', async () => {
    const { doc, battle } = await at(100);
    const { state } = battle;
    doc.hold();
    for (const value of [400, 800]) doc.set(width, value, 'width');
    doc.release();
    expect([battle.state, doc.modified, doc.canGo('undo')]).toEqual([state, false, false]);
  });

  test('is one step of Undo however long it rests, and the next is another however soon', async () => {
    const { doc } = await at(100);
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    for (const values of [[70, 80], [90]]) {
      doc.hold();
      for (const value of values) {
        vi.advanceTimersByTime(value === 80 ? 5000 : 1);
        doc.set(margin, value, 'margin');
      }
      doc.release();
    }
    await doc.go('undo');
    expect(marginIn(doc)).toBe(80);
    await doc.go('undo');
    expect([marginIn(doc), doc.canGo('undo')]).toEqual([60, false]);
  });
});

test('after a restart with another scene, reverting still gives the one that was opened', async () => {
  const { doc, battle } = await at(100);
  const { scene } = doc;
  await doc.restartWith({ ...scene, seed: 9 });
  expect([battle.scene.seed, battle.frame.tick, doc.modified]).toEqual([9, 0, true]);
  await doc.revert();
  expect(doc.scene).toBe(scene);
});

test('reverting gives the scene as it was opened, at its first tick', async () => {
  const { doc, battle } = await at(100);
  const { scene } = doc;
  doc.restart = { tick: 40, onEdit: false };
  doc.set(of(0, 'movement', 'waypoints'), []);
  await doc.revert();
  expect([doc.scene, doc.modified, battle.frame.tick]).toEqual([scene, false, 40]);
});

test('a player that is stopped and started again is where it was', async () => {
  const { player, battle } = await at(100);
  const { state } = battle;
  player.stop();
  await player.start();
  expect(battle.state).toEqual(state);
});
