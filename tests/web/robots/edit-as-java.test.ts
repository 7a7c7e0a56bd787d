import { expect, test } from 'vitest';
import { createBattle, runBattle } from '../../../web/engine/battle.ts';
import { robotOfBot } from '../../../web/export/as-robot.ts';
import { compileJava } from '../../../web/robots/build.ts';
import { robotOfSource } from '../../../web/robots/entry.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { firstDifference } from '../traces.ts';

const duelOf = (bot, enemy) => parseScene({ version: 1, mode: 'battle', bots: [bot, enemy] });

function asJava(scene) {
  const { robot } = robotOfBot(scene, 0);
  return parseScene({ ...scene, bots: scene.bots.with(0, { ...scene.bots[0], robot }) });
}

async function posesIn(scene, ticks) {
  const battle = await createBattle(scene);
  const poses = Array.from({ length: ticks }, () => {
    battle.step();
    const { x, y, heading, gunHeading, energy } = battle.state.bots[0];
    return { x, y, heading, gunHeading, energy };
  });
  expect(battle.robotFaults).toEqual([]);
  battle.dispose();
  return poses;
}

test('a bot that uses no random numbers drives, aims and fires the same as Java, on every tick', async () => {
  const scene = duelOf(
    { start: { x: 200, y: 300 }, movement: { type: 'perimeter' }, gun: { type: 'circular' } },
    { start: { x: 400, y: 300 }, movement: { type: 'circle' }, gun: { type: 'head-on' } },
  );
  const builtIn = await posesIn(scene, 300);
  expect(new Set(builtIn.map(({ energy }) => energy)).size).toBeGreaterThan(10);
  expect(firstDifference(builtIn, await posesIn(asJava(scene), 300))).toBeUndefined();
});

test('the champion as Java has no fault, and wins as the built-in one does', async () => {
  const scene = duelOf(
    {
      movement: { type: 'surf', preset: 'champion' },
      gun: { type: 'clustering', preset: 'champion' },
    },
    { movement: { type: 'orbit' }, gun: { type: 'linear' } },
  );
  const faults = [];
  const outcomeOf = async (played) => {
    const { bots } = await runBattle(played, { rounds: 5 }, { onFault: (it) => faults.push(it) });
    return {
      wins: bots[0].wins,
      wallHits: bots[0].wallHits,
      share: bots[0].score / (bots[0].score + bots[1].score),
    };
  };
  const [builtIn, java] = [await outcomeOf(scene), await outcomeOf(asJava(scene))];
  expect(faults).toEqual([]);
  expect(java).toEqual({ ...builtIn, share: expect.closeTo(builtIn.share, 1) });
});

test('a script’s text comes along as a comment, which cannot become Java', async () => {
  const source = 'function tick() {}\r/* \\u000a */ const smile = "\\u{1F600}\\\\u";';
  const scene = parseScene({
    version: 1,
    bots: [{ name: 'Teal', gun: { type: 'script', source } }],
  });
  const { robot, notes } = robotOfBot(scene, 0);
  expect(notes).toEqual([expect.stringMatching(/^Gun .* cannot be exported.*gun-script\.js/)]);
  expect(robot.files['tealbot/gun-script.js.java']).toContain(
    '// function tick() {}\n// /* \\\\u000a */',
  );
  expect(robotOfSource(robot.files)).toEqual(robot);
  expect((await compileJava(robot.files)).problems).toEqual([]);
});
