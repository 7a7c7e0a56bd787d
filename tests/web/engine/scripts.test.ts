import { expect, test } from 'vitest';
import { createBattle } from '../../../web/engine/battle.ts';
import { Player } from '../../../web/engine/player.ts';
import { Session } from '../../../web/engine/session.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { examples } from '../../../web/scripting/examples.ts';
import { sceneWith, script, tallyOf } from '../scripting/battles.ts';

const east = script('function tick(bot) { bot.drive(0); }');
const counting = `let runs = 0;
function tick(bot) {
  bot.drive(Math.floor(runs / 40) + Math.random());
  bot.drawPoint({ x: ++runs, y: 0 });
}`;
const stateful = sceneWith(
  { movement: script(counting), gun: script(examples.clustering.source) },
  { movement: { type: 'orbit' } },
);
const source = ['bots', 0, 'movement', 'source'];
const runsShown = (session) => session.notes[0].lines[0];

async function edit(session, path, value) {
  session.edit(editScene(session.scene, path, value));
  await session.pending;
}

test('smoothing and the guard each work over a script', async () => {
  const tally = (walls) => tallyOf(sceneWith({ movement: east, walls }, { ghost: true }), 300);
  expect((await tally({ smoothing: 'none', guard: false })).wallHits).toBeGreaterThan(0);
  expect((await tally({ smoothing: 'none', guard: true })).wallHits).toBe(0);
  const battle = await createBattle(sceneWith({ movement: east, start: { x: 700, y: 300 } }));
  const { desired, adjusted } = battle.state.bots[0].steering;
  battle.dispose();
  // The safe rectangle ends 70 units east, and the probe is 140 long.
  expect([desired, Math.abs(adjusted - desired)]).toEqual([90, expect.closeTo(60, 6)]);
});

test('a script runs once a tick, and a rewind replays its orders and drawings', async () => {
  const session = await Session.create(stateful);
  session.seek(300);
  const { state } = session;
  session.seek(600);
  session.seek(300);
  expect([session.state, runsShown(session)]).toEqual([state, 301]);
  session.seek(700);
  expect(runsShown(session)).toBe(701);

  const headless = await createBattle(stateful);
  headless.step(700);
  expect(session.summary).toEqual(headless.summary);
});

test('a branch gives scripts the state that they had then', async () => {
  const [branched, straight] = [await Session.create(stateful), await Session.create(stateful)];
  branched.seek(500);
  for (const session of [branched, straight]) {
    session.seek(260);
    session.edit(editScene(session.scene, ['bots', 0, 'walls', 'margin'], 90));
    await edit(session, ['bots', 1, 'movement', 'distance'], 200);
    session.seek(600);
  }
  expect(runsShown(branched)).toBe(601);
  expect(branched.summary).toEqual(straight.summary);
});

test('a fault holds the battle until its code is changed, and a link replays the whole story', async () => {
  const faulty = counting.replace('bot.drive(', 'bot.drive(runs === 50 ? NaN : ');
  const session = await Session.create(editScene(stateful, source, faulty));
  session.seek(200);
  expect([session.tick, session.fault.fault.line]).toEqual([50, 3]);
  expect(session.scene.bots[0].movement.source).toBe(faulty);

  await edit(session, source, counting);
  session.seek(200);
  expect([session.fault, runsShown(session)]).toEqual([undefined, 151]);

  const player = new Player(await decodeLink(await encodeLink(session.playthrough)));
  await player.start();
  expect(player.session.summary).toEqual(session.summary);
});

test('a player pauses at a fault, and a seek beyond it stops there', async () => {
  const scene = sceneWith({
    movement: script('function tick(bot) { if (bot.tick === 3) oops(); }'),
  });
  const player = new Player({ scene, inputs: [], tick: 0 });
  await player.start();
  player.playing = true;
  for (let frame = 0; frame < 10; frame++) player.advance(100);
  expect([player.playing, player.session.tick]).toEqual([false, 3]);
  await player.seek(100);
  expect(player.session.tick).toBe(3);
});

test('choosing a script in a running battle starts one that works', async () => {
  const session = await Session.create(sceneWith({}));
  session.seek(40);
  await edit(session, ['bots', 0, 'gun', 'type'], 'script');
  session.seek(200);
  expect(session.summary.bots[0].hits).toBeGreaterThan(5);
});
