import { expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { scoreShare } from '../../../web/engine/measures.ts';
import { readTournamentFile, writeTournamentFile } from '../../../web/tournaments/file.ts';
import { hashOf, rankingOf } from '../../../web/tournaments/report.ts';
import { Runner } from '../../../web/tournaments/runner.ts';
import { sceneOf } from '../../../web/tournaments/schedule.ts';
import { usualSettings } from '../../../web/tournaments/settings.ts';
import { scoresOf, sharesIn } from '../../../web/tournaments/standings.ts';
import { Tournament, withArrivals } from '../../../web/tournaments/tournament.ts';
import { answer } from '../../../web/tournaments/worker.ts';
import { poolOf } from '../experiments/workers.ts';
import { entry } from './entries.ts';

const field = ['circle', 'random', 'perimeter', 'oscillate'].map((type) =>
  entry(type, { movement: { type }, gun: { type: 'linear' } }),
);
const settings = { ...usualSettings, rounds: 2 };

async function played(entries, pool = poolOf(1, answer), changes = {}) {
  const tournament = new Tournament(entries, { ...settings, ...changes });
  await new Runner(tournament, pool).run();
  return tournament;
}

const plain = await played(field);

test('a result is that of its scene, played by itself', async () => {
  const [battle] = plain.field.battles;
  const { hash, bots } = await runBattle(sceneOf(battle), { rounds: 2 });
  const scores = scoresOf(battle, plain.results);
  expect(scores.hash).toBe(hash);
  expect(sharesIn(scores)).toEqual(bots.map((it) => expect.closeTo(scoreShare(it, bots), 12)));
});

test('the order of entries, the number of workers and a worker that fails change nothing', async () => {
  const failing = (request, worker) =>
    worker === 1 ? Promise.reject(new Error('gone')) : answer(request);
  expect(rankingOf(await played(field.toReversed(), poolOf(3, failing)))).toEqual(rankingOf(plain));
});

test('an entry that comes in the middle plays only its own battles, to the same table', async () => {
  const runner = new Runner(new Tournament(field.slice(1), settings), poolOf(1, answer));
  let battles = 0;
  const arrive = () => {
    if (++battles === 2)
      runner.tournament = new Tournament(field, settings, runner.tournament.results);
  };
  await runner.run({ played: arrive });
  expect([battles, rankingOf(runner.tournament)]).toEqual([6, rankingOf(plain)]);
});

test('each pair of copies of one robot has luck of its own', () => {
  const copies = ['Ada', 'Bo', 'Cy', 'Di'].map((name) =>
    entry(name, { movement: { type: 'random' } }),
  );
  const { battles } = new Tournament(copies, settings).field;
  expect(new Set(battles.map(({ seed }) => seed)).size).toBe(6);
});

test('a script that throws forfeits alone', async () => {
  const broken = entry('Ada', {
    movement: { type: 'script', source: 'function move() { oops(); }' },
  });
  const ranking = rankingOf(await played([broken, ...field]));
  expect(ranking.slice(0, 4)).toEqual(rankingOf(plain));
  expect(ranking[4].reason).toMatch(/^Its movement script stopped/);
});

test('among scripts that cannot start, none is left to win', async () => {
  const broken = (name) => entry(name, { movement: { type: 'script', source: 'oops();' } });
  const { standings, forfeits } = await played([broken('Ada'), broken('Bo')]);
  expect([standings.length, forfeits.length]).toEqual([0, 2]);
});

test('a bot’s file cannot give it more energy', () => {
  expect(entry('Ada', { energy: 1000 }).bot.energy).toBe(100);
});

test('the file replays every battle, and says what is wrong with it', async () => {
  const text = writeTournamentFile(plain);
  const read = (it) => readTournamentFile(new Blob([it]));
  const { entries, settings, hash } = await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(hashOf(await played(entries, undefined, settings))).toBe(hash);
  await expect(read(text.replace('"rounds": 2', '"rounds": 0'))).rejects.toThrow(
    'Line 5: settings.rounds must be',
  );
  await expect(read(text.replace('"linear"', '"laser"'))).rejects.toThrow(
    'entries[0].bot.gun.type',
  );
  await expect(read(text.replace('"tournament": 1', '"tournament": 2'))).rejects.toThrow('newer');
});

test('a class that is given again adds the late, and replaces only a pupil’s own older work', () => {
  const of = (name, owner, type) =>
    entry(name, { movement: { type } }, { owner, path: `${owner}.json` });
  const before = [of('Ada', 'ada 1', 'circle'), of('Bo', 'bo', 'circle')];
  const { entries, added, replacing } = withArrivals(before, [
    of('Ada', 'ada 2', 'orbit'),
    of('Ada', 'ada 1', 'circle'),
    of('Bo', 'bo', 'random'),
  ]);
  const listed = (some) => some.map(({ name, bot }) => `${name} ${bot.movement.type}`);
  expect([entries, added, replacing].map(listed)).toEqual([
    ['Ada circle', 'Ada (2) orbit', 'Bo random'],
    ['Ada (2) orbit'],
    ['Bo random'],
  ]);
});

test('a robot’s seeds do not depend on how its file was saved', () => {
  const saved = (text) => entry('Ada', { robot: { main: 'A', files: { 'A.java': text } } }).draw;
  expect(saved('class A {\r\n\t// é\r\n}')).toBe(saved('class A {\n  // é\n}\n'));
  expect(saved('class A { int b; }')).not.toBe(saved('class A { int c; }'));
});
