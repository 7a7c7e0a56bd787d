// Robots in sessions, links, experiments and the package. One probe robot serves them all.
import { expect, onTestFinished, test, vi } from 'vitest';
import { createBattle, runBattle } from '../../../web/engine/battle.ts';
import { guardPrograms } from '../../../web/engine/programs.ts';
import { Pool } from '../../../web/experiments/pool.ts';
import { play } from '../../../web/experiments/worker.ts';
import { earlierCodeIn } from '../../../web/scene/earlier-code.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { decodeLink } from '../../../web/scene/link.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { starterScripts } from '../../../web/scene/script.ts';
import { sharedLink } from '../../../web/state/shared-link.ts';
import { reader } from '../state/reader.ts';

/** Its start energy chooses what goes wrong. */
const faults = { exception: 91, loop: 92, allocation: 93, longMessage: 94, noExecute: 95 };
const code = `package probe;

import java.awt.Color;
import java.io.*;
import robocode.*;

public class Probe extends AdvancedRobot {
  static int turns;
  static long[] huge;

  public void run() {
    double mode = getEnergy();
    File file = getDataFile("turns");
    while (true) {
      turns++;
      if (turns == 10) setBodyColor(Color.red);
      if (getTime() == 20 && mode == ${faults.exception}) throw new IllegalStateException("on purpose");
      while (getTime() >= 20 && mode == ${faults.loop}) turns++;
      if (getTime() == 20 && mode == ${faults.allocation}) huge = new long[2000000000];
      if (mode == ${faults.longMessage}) throw new RuntimeException(new String(new char[200000]));
      while (mode == ${faults.noExecute}) setTurnLeft(5);
      try (OutputStream stream = new RobocodeFileOutputStream(file.getPath(), true)) {
        stream.write(0);
      } catch (IOException e) {
        out.println(e);
      }
      out.println(turns + " " + file.length() + " " + Math.random());
      setTurnRight(20 * Math.random() - 5);
      setAhead(100);
      setFire(3);
      execute();
    }
  }
}
`;
const robotOf = (text) => ({ main: 'probe.Probe', files: { 'probe/Probe.java': text } });
const probe = { robot: robotOf(code) };
const lineOf = (text) => code.split('\n').findIndex((line) => line.includes(text)) + 1;
const hunter = { movement: { type: 'orbit' }, gun: { type: 'circular' } };
const sceneOf = (bots, seed = 1) => parseScene({ version: 1, mode: 'battle', seed, bots });
const printed = ({ session }, bot = 0) => session.robotOutput(bot).lines.map(({ text }) => text);

async function settled({ session }) {
  await session.pending;
  return session.summary.hash;
}

test('robots fight built-in bots, scripts, samples and each other, the same way on each run', async () => {
  const script = { movement: { type: 'script', source: starterScripts.movement } };
  const bots = [probe, probe, { robot: { main: 'sample.Walls' } }, hunter, script];
  const { player } = await reader(sceneOf(bots));
  await player.seek(300);
  const { summary, robotFaults } = player.session;
  expect(robotFaults).toEqual([]);
  expect(summary.bots.map(({ meanSpeed }) => meanSpeed > 1)).not.toContain(false);
  expect(printed(player, 0)[0]).not.toBe(printed(player, 1)[0]);

  const battle = await createBattle(sceneOf(bots));
  battle.step(300);
  expect(battle.summary).toEqual(summary);
  battle.dispose();
});

test('a robot’s random numbers follow the seed', async () => {
  const firstLine = async (seed) => {
    const lines = [];
    const onPrint = (_, text) => lines.push(text);
    await runBattle(sceneOf([probe, hunter], seed), { ticks: 2 }, { onPrint });
    return lines[0];
  };
  expect(await firstLine(1)).toBe(await firstLine(1));
  expect(await firstLine(1)).not.toBe(await firstLine(2));
});

test('a rewind shows the console and the colours of that tick', async () => {
  const { player } = await reader(sceneOf([probe, hunter]));
  await player.seek(5);
  const early = printed(player);
  await player.seek(50);
  expect(player.session.robotColors(0)).toEqual({ body: '#ff0000' });
  await player.seek(5);
  expect(printed(player)).toEqual(early);
  expect(player.session.robotColors(0)?.body).toBeUndefined();
});

test('a branch has the static fields and the files of its tick, and so do Undo and a link', async () => {
  const scene = sceneOf([probe, hunter]);
  const moved = editScene(scene, ['bots', 0, 'start'], { x: 400, y: 300 });
  const direct = await reader(scene);
  await direct.player.seek(700);
  expect(direct.player.session.state.round).toBeGreaterThan(0);
  direct.doc.edit(moved);
  await direct.player.seek(760);

  const { player, doc } = await reader(scene);
  await player.seek(800);
  const untouched = await settled(player);
  await player.seek(700);
  doc.edit(moved);
  await player.seek(760);
  expect(await settled(player)).toBe(await settled(direct.player));
  expect(printed(player)).toEqual(printed(direct.player));
  const [turns, bytes] = printed(player).at(-1).split(' ').map(Number);
  expect([bytes, turns > 700]).toEqual([turns, true]);

  const playthrough = await decodeLink(sharedLink(player.playthrough).fragment);
  await direct.doc.open({ playthrough, title: 'A link' });
  expect(await settled(direct.player)).toBe(await settled(player));

  await doc.go('undo');
  await player.seek(800);
  expect(await settled(player)).toBe(untouched);
});

test('a robot that is dragged before its first tick starts from where it is put', async () => {
  const scene = sceneOf([probe, hunter]);
  const at = (x) => editScene(scene, ['bots', 0, 'start'], { x, y: 300 });
  const { player, doc } = await reader(scene);
  for (const x of [100, 200, 300]) doc.edit(at(x));
  await player.seek(30);
  const fresh = await reader(at(300));
  await fresh.player.seek(30);
  expect(player.session.state.bots[0]).toEqual(fresh.player.session.state.bots[0]);
  expect(printed(player)).toEqual(printed(fresh.player));
});

test.each([
  ['exception', 'on purpose'],
  ['loop', 'while (getTime()'],
  ['allocation', 'new long'],
])('a robot’s %s costs only that robot, and is told once with its line', async (fault, text) => {
  const told = [];
  const scene = sceneOf([{ ...probe, energy: faults[fault] }, hunter]);
  const summary = await runBattle(scene, { rounds: 2 }, { onFault: (it) => told.push(it) });
  expect(summary.bots.map(({ wins }) => wins)).toEqual([0, 2]);
  expect(told).toMatchObject([{ bot: 0, line: lineOf(text) }]);
  expect(told[0].description).toMatch(
    /^Probe had an error in .*Probe\.java, line \d+, on tick 2\d: /,
  );
});

test('a loop that forgets execute() is told to call it', async () => {
  const told = [];
  const scene = sceneOf([{ ...probe, energy: faults.noExecute }, hunter]);
  await runBattle(scene, { ticks: 2 }, { onFault: (it) => told.push(it) });
  expect(told).toMatchObject([
    { line: lineOf('setTurnLeft'), message: expect.stringMatching(/^It called setXX.*execute/) },
  ]);
});

test('only the start of an exception’s long message is told', async () => {
  const told = [];
  const scene = sceneOf([{ ...probe, energy: faults.longMessage }, hunter]);
  await runBattle(scene, { ticks: 2 }, { onFault: ({ message }) => told.push(message) });
  expect(told).toEqual([expect.stringMatching(/^java\.lang\.RuntimeException: .{900,1000}…$/)]);
});

test('the page gets a turn between slow robots, and an edit then waits for them all', async () => {
  const scene = sceneOf([probe, probe, probe]);
  const moved = editScene(scene, ['bots', 2, 'start'], { x: 400, y: 300 });
  const quick = await reader(scene);
  await quick.player.seek(11);
  quick.doc.edit(moved);
  await quick.player.seek(30);

  const { player, doc } = await reader(scene);
  await player.seek(10);
  let now = performance.now();
  const slowClock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  player.session.step();
  slowClock.mockRestore();
  expect(printed(player, 2)).toHaveLength(printed(player, 0).length - 1);
  doc.edit(moved);
  await player.seek(30);
  expect(await settled(player)).toBe(await settled(quick.player));
  expect(printed(player, 2)).toEqual(printed(quick.player, 2));
});

test('the page tells of a fault once, and the console keeps it', async () => {
  const { player, doc, notices } = await reader(
    sceneOf([{ ...probe, energy: faults.exception }, hunter]),
  );
  await player.seek(40);
  expect(notices.current.message).toContain('on purpose');
  notices.dismiss();
  await doc.reset();
  await player.seek(40);
  expect(notices.current).toBeUndefined();
  expect(player.session.robotOutput(0).lines.filter(({ fault }) => fault)).toHaveLength(1);
  await player.seek(10);
  expect(player.session.robotFaults).toEqual([]);
});

test('code that does not compile stops the battle and is kept, and no link holds the code before it', async () => {
  const { player, doc } = await reader(sceneOf([probe, hunter]));
  await player.seek(20);
  const broken = robotOf(code.replace('setAhead(100);', 'setAhead(100)'));
  doc.set([['bots', 0, 'robot']], broken);
  await player.seek(20);
  const { tick, fault } = player.session;
  expect([tick, doc.scene.bots[0].robot]).toEqual([0, broken]);
  expect(fault.problems).toMatchObject([{ severity: 'error', line: lineOf('setAhead') }]);
  const message = `Probe does not compile. probe/Probe.java, line ${lineOf('setAhead')}: `;
  expect(fault.message).toContain(message);
  await expect(createBattle(doc.scene)).rejects.toThrow(message);
  const linked = await decodeLink(sharedLink(player.playthrough).fragment);
  expect([JSON.stringify(linked).includes('setAhead(100);'), earlierCodeIn(linked).size]).toEqual([
    false,
    0,
  ]);

  await doc.go('undo');
  expect([player.session.tick, player.session.fault]).toEqual([20, undefined]);
});

test('a robot whose last run never returned is not started', async () => {
  const running = [];
  guardPrograms({
    running: (source) => running.push(source),
    neverReturned: async (source) => running.includes(source),
  });
  onTestFinished(() => guardPrograms(undefined));
  const { player, doc } = await reader(sceneOf([probe, hunter]));
  await player.seek(5);
  await doc.reset();
  expect(player.session.fault.message).toContain('the page stopped answering');
});

test('an experiment hands its workers built robots, and tells of a fault once', async () => {
  const jobs = [];
  const spawn = ({ reply }) => ({
    postMessage(job) {
      jobs.push(job);
      play(structuredClone(job)).then(reply);
    },
    terminate() {},
  });
  const length = { ticks: 60 };
  const scenes = [1, 2, 3].map((seed) =>
    sceneOf([hunter, { ...probe, energy: faults.exception }], seed),
  );
  const [hashes, warnings] = [[], []];
  const tasks = scenes.map((scene, at) => ({
    job: () => ({ scene, length }),
    done: ({ hash }) => hashes.push([at, hash]),
  }));
  await new Pool(spawn, 2).run(tasks, { warn: (it) => warnings.push(it) });
  expect(jobs.map(({ built }) => built[1].main)).toEqual(Array(3).fill('probe.Probe'));
  expect(hashes).toContainEqual([2, (await runBattle(scenes[2], length)).hash]);
  expect(warnings).toEqual([expect.stringMatching(/^Seed \d: Probe had an error.*on purpose/)]);
});

test('an experiment says that it is building a robot, and when that is over', async () => {
  const spawn = ({ reply }) => ({ postMessage: (job) => play(job).then(reply), terminate() {} });
  const stages = [];
  // No cache holds one that does not compile.
  const run = (robot) =>
    new Pool(spawn, 1).run(
      [{ job: () => ({ scene: sceneOf([{ robot }, hunter]), length: { ticks: 1 } }), done() {} }],
      { building: (progress) => stages.push(progress?.stage) },
    );
  await run(probe.robot);
  expect(stages.slice(-1)).toEqual([undefined]);
  await expect(run(robotOf('class Unfinished {'))).rejects.toThrow('does not compile');
  expect(stages.at(-1)).toBe('compiling');
});
