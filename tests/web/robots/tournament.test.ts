// `tanklab tournament` with pupils' Java, from the zip to the file that replays it.
import { readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test, vi } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Session } from '../../../web/engine/session.ts';
import { TournamentPage } from '../../../web/panels/tournament/tournament-page.ts';
import { buildRobot, classesOfRobot, linkClasses } from '../../../web/robots/build.ts';
import { linkTogether } from '../../../web/robots/link-together.ts';
import { memberOf } from '../../../web/robots/shared-module.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { sceneVersion } from '../../../web/scene/schema.ts';
import { entryOf } from '../../../web/tournaments/entry.ts';
import { readTournamentFile } from '../../../web/tournaments/file.ts';
import { rankingOf } from '../../../web/tournaments/report.ts';
import { Runner } from '../../../web/tournaments/runner.ts';
import { sceneOf } from '../../../web/tournaments/schedule.ts';
import { Tournament } from '../../../web/tournaments/tournament.ts';
import { answer } from '../../../web/tournaments/worker.ts';
import { scratchFile, tanklab } from '../command.ts';
import { poolOf } from '../experiments/workers.ts';

const robot = (name, onScan, head = '') => `${head} import robocode.*;
public class ${name} extends Robot {
  static int scans;
  public void run() { while (true) { ahead(40 + 9 * getNumRounds() * Math.random()); turnRight(60); turnGunRight(360); } }
  public void onScannedRobot(ScannedRobotEvent e) { scans++; ${onScan} }
}`;

const handedIn = {
  Ada: robot('MyRobot', 'fire(1 + new Object().hashCode() % 2 * 0.5 + scans % 2);'),
  Bo: robot('MyRobot', ''),
  Cy: robot('Dart', 'fire(3);', 'package cy;'),
  Di: robot('Typo', 'fire(3)'),
  Ed: robot('Late', 'fire(3); if (getRoundNum() == 1) throw new IllegalStateException("late");'),
  Flo: robot('Stuck', 'while (scans > 0) scans |= 1;'),
  Gus: robot('Slow', '').replace(
    'while (true) {',
    'while (true) { for (int i = 0; i < 9_000_000; i++) scans += i % 3; doNothing(); if (scans != 1) continue;',
  ),
};

const [zip, saved, csv] = ['class.zip', 'saved.json', 'table.csv'].map((it) => scratchFile(it));
let ranking: { name: string; share: number }[];
let notes: string;

beforeAll(() => {
  // So that every run links them anew.
  vi.stubEnv('XDG_CACHE_HOME', scratchFile('cache'));
  const files = Object.entries(handedIn).map(([pupil, source], id) => [
    `${pupil}_${id}_assignsubmission_file_/robot.java`,
    strToU8(source),
  ]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const run = tanklab('tournament', zip, '--rounds', '3', '--save', saved, '--csv', csv);
  expect(run.stderr).toContain('Checking 7 entries');
  ({ ranking } = JSON.parse(run.stdout));
  notes = run.stderr;
});

test('those that do not compile, throw, hang or crawl come last, each with its reason', () => {
  const noteOn = (name) => notes.split('\n').find((it) => it.includes(`${name} forfeits`));
  expect(ranking.slice(2).map(({ name }) => [name, noteOn(name)])).toEqual([
    ['Bo (MyRobot)', undefined],
    ['Di (Typo)', expect.stringMatching(/does not compile\. Typo\.java, line 5/)],
    ['Ed (Late)', expect.stringMatching(/Late\.java, line 5.*IllegalStateException: late/)],
    ['Flo (Stuck)', expect.stringMatching(/Stuck\.java, line 5.*too long without ending its turn/)],
    ['Gus (Slow)', expect.stringContaining('far too long over its turns')],
  ]);
  expect(readFileSync(csv, 'utf8')).toMatch(
    /^,Di \(Typo\),0,0,0,0,0,"Forfeits\. It does not compile/m,
  );
});

async function replay(change) {
  const { entries, settings } = await readTournamentFile(new Blob([readFileSync(saved)]));
  const tournament = new Tournament(change(entries), settings);
  await new Runner(tournament, poolOf(1, answer)).run();
  return tournament;
}

const only = (initials) => (entries) => entries.filter(({ name }) => initials.includes(name[0]));

test('the others have the very shares that they have without them', async () => {
  expect(rankingOf(await replay(only('ABC')))).toEqual(ranking.slice(0, 3));
});

test('an entry that is excused plays on after its error', async () => {
  const excused = (entries) => only('BE')(entries).map((it) => entryOf({ ...it, excused: true }));
  const [first] = rankingOf(await replay(excused));
  expect(first).toMatchObject({ name: 'Ed (Late)', share: expect.closeTo(1, 0) });
});

test('a forfeit is kept for the next visit, unless it was the worker that failed', async () => {
  const kept = [];
  const store = { write: async () => {}, addResult: async (_id, _key, it) => kept.push(it) };
  const failOnCy = (request) =>
    request.build?.bots[0].name.startsWith('Cy')
      ? Promise.reject(new Error('out of memory'))
      : answer(request);
  const page = new TournamentPage({ pool: poolOf(1, failOnCy), store, draw() {}, drawSoon() {} });
  const file = await readTournamentFile(new Blob([readFileSync(saved)]));
  page.begin({ ...file, entries: only('CD')(file.entries) });
  await expect.poll(() => page.running.work).toBeUndefined();
  expect(page.tournament.forfeits).toHaveLength(2);
  expect(kept.map(({ fault }) => fault.reason)).toEqual([expect.stringContaining('Typo.java')]);
});

test('a battle is the same on a page, and with a robot that was linked alone', async () => {
  const { field, results } = await replay(only('AC'));
  const scene = sceneOf(field.battles[0]);
  const { hash } = results.get(field.battles[0].key);
  const session = await Session.create(scene);
  while (session.tick < session.end) await (session.pending ?? session.step(1000));
  expect(session.summary).toMatchObject({ hash, rounds: 3 });
  session.dispose();

  const built = await Promise.all(scene.bots.map((it) => buildRobot(it.robot)));
  const [one, other] = built.map(({ wasm }) => memberOf(wasm));
  expect([one.code.length, one.member === other.member]).toEqual([other.code.length, false]);
  const bot = scene.bots.findIndex(({ name }) => name.startsWith('Ada'));
  const { robot: ada } = scene.bots[bot];
  const { wasm } = await linkClasses(await classesOfRobot(ada), ada.main);
  const alone = built.with(bot, { ...built[bot], wasm });
  expect((await runBattle(scene, { rounds: 3 }, { built: alone })).hash).toBe(hash);
});

test('robots of one name share a module, and each keeps its own code, names and lines', async () => {
  const robots = ['', 'my'].flatMap((pkg) =>
    ['first', 'second'].map((word) => {
      const source = `/* package wrong; */ ${pkg && `package ${pkg};`}
public class MyRobot extends robocode.Robot {
  static class Oops extends RuntimeException { Oops(String text) { super(text); } }
  public void run() {
    throw new Oops(String.join(" ", "${word}", getClass().getName(), getClass().getSimpleName(),
        Oops[].class.getName(), new Error().getStackTrace()[0].toString()));
  }
}`;
      const path = `${pkg && `${pkg}/`}MyRobot.java`;
      return { word, main: `${pkg && `${pkg}.`}MyRobot`, files: { [path]: source } };
    }),
  );
  await linkTogether(robots);
  const built = await Promise.all(robots.map((it) => buildRobot(it)));
  expect(built.map(({ wasm }) => memberOf(wasm).member)).toEqual([0, 1, 2, 3]);

  const bots = robots.map(({ word: _, ...robot }) => ({ robot }));
  const faults = [];
  const onFault = (fault) => faults.push(fault);
  await runBattle(parseScene({ version: sceneVersion, bots }), { ticks: 2 }, { onFault });
  expect(faults).toMatchObject(
    robots.map(({ word, main }) => ({
      message: `${main}$Oops: ${word} ${main} MyRobot [L${main}$Oops; ${main}.run(MyRobot.java:6)`,
      file: 'MyRobot.java',
      line: 5,
    })),
  );
});
