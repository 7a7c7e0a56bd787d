import { mean, range, sum } from 'd3-array';
import { randomExponential, randomLcg } from 'd3-random';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { nextMatch, stagesOf } from '../../../web/tournaments/final.ts';
import { leftAlone, rankingOf, tournamentCsv } from '../../../web/tournaments/report.ts';
import { entries, entry, imagined } from './entries.ts';

const strength = (name) => 1 + Number(name.slice(1));
const namesOf = (tournament) => rankingOf(tournament).map(({ name }) => name);

test('a share is the mean of an entry’s shares of its battles', () => {
  const { standings } = imagined(entries(3), {}, strength);
  expect(
    standings.map(({ player, share, won, tooClose }) => [player.name, share, won, tooClose]),
  ).toEqual([
    ['E2', expect.closeTo((3 / 4 + 3 / 5) / 2, 9), 2, false],
    ['E1', expect.closeTo((2 / 3 + 2 / 5) / 2, 9), 1, false],
    ['E0', expect.closeTo((1 / 3 + 1 / 4) / 2, 9), 0, false],
  ]);
});

test.each([
  [2, { seeds: 1 }],
  [6, { seeds: 1 }],
  [3, { seeds: 5, rounds: 2 }],
  [4, { format: 'melee', seeds: 2 }],
])('among %i equals, the truth is in about 19 intervals of 20: %j', (count, settings) => {
  const luck = randomExponential.source(randomLcg(1))(1);
  const field = entries(count);
  const rows = range(2400 / count).map(() => imagined(field, settings, luck).standings);
  const truth = settings.format === 'melee' ? 1 / count : 0.5;
  const covered = mean(rows.flat(), ({ low, high }) => Number(low <= truth && truth <= high));
  expect(covered).toBeGreaterThan(0.92);
  expect(covered).toBeLessThan(0.99);
  // Every lead here is luck.
  expect(mean(rows, ([first]) => Number(first.tooClose))).toBeGreaterThan(0.92);
});

test('a pairing with a rare upset is not taken for certain when the upset has not come up', () => {
  const random = randomLcg(1);
  const upsets = (name) => (name === 'E0' ? 100 * Number(random() < 0.06) : 100);
  const rows = range(200).map(() => imagined(entries(2), {}, upsets).standings.at(-1));
  const truth = mean(rows, ({ share }) => share);
  expect(mean(rows, ({ share }) => Number(share === 0))).toBeGreaterThan(0.4);
  expect(mean(rows, ({ low, high }) => Number(low <= truth && truth <= high))).toBeGreaterThan(
    0.95,
  );
});

test('one round cannot tell anybody apart', () => {
  const [first] = imagined(entries(2), { rounds: 1 }, strength).standings;
  expect(first).toMatchObject({ low: 0, high: 1, tooClose: true });
});

test('an entry that throws only against one that forfeits keeps its place', () => {
  const throwing = { E1: 'E2', E2: 'E3' };
  const fault = (names) => names.findIndex((name) => names.includes(throwing[name]));
  const ranking = rankingOf(imagined(entries(4), {}, strength, fault));
  const without = entries(4).filter(({ name }) => name !== 'E2');
  expect(ranking.slice(0, 3)).toEqual(rankingOf(imagined(without, {}, strength)));
  expect(ranking[3]).toMatchObject({ name: 'E2', reason: 'It threw. That was against E3.' });
});

test('melees are played again without an entry that throws', () => {
  const melee = { format: 'melee', seeds: 3 };
  const ranking = rankingOf(imagined(entries(4), melee, strength, (names) => names.indexOf('E3')));
  expect(ranking.slice(0, 3)).toEqual(rankingOf(imagined(entries(3), melee, strength)));
  expect(ranking[3].name).toBe('E3');
});

test.each(['round-robin', 'melee'])('the last one left in a %s has played nobody', (format) => {
  const fault = (names) => names.findIndex((name) => name !== 'E1');
  const tournament = imagined(entries(3), { format }, strength, fault);
  expect(leftAlone(tournament).name).toBe('E1');
  expect(tournament.standings).toMatchObject([{ share: undefined, battles: 0 }]);
  expect(rankingOf(tournament)[0]).toEqual({ name: 'E1', share: 1, low: 0, high: 1 });
  const [first] = Papa.parse(tournamentCsv(tournament).trim(), { header: true }).data;
  expect(first).toMatchObject({ name: 'E1', share: '', low: '', high: '', battles: '0' });
  expect(first.note).toBe('It played nobody, since every other entry forfeits.');
});

test('the first entry to arrive has no share, and is not the last one left', () => {
  const tournament = imagined(entries(1), {}, strength);
  expect([tournament.standings[0].share, leftAlone(tournament)]).toEqual([undefined, undefined]);
});

test('83 entries are dealt into three melees, and a larger melee costs nobody', () => {
  const { field, standings } = imagined(entries(83), { format: 'melee', seeds: 2 }, () => 1);
  expect(field.battles.map(({ players }) => players.length)).toEqual([28, 28, 27, 28, 28, 27]);
  expect(field.battles[0].players).not.toEqual(field.battles[3].players);
  for (const { share, battles } of standings)
    expect([share, battles]).toEqual([expect.closeTo(3 / 83, 9), 2]);
});

test('names stay text in the CSV', () => {
  const names = ['=1+1', '@SUM(A1)', '007', '1-2', 'March 5', 'TRUE', 'Li, "Ada"', 'Zoë;Bo'];
  const tournament = imagined(
    names.map((name, draw) => entry(name, {}, { draw })),
    {},
    () => 1,
  );
  const { data } = Papa.parse(tournamentCsv(tournament).trim(), { header: true });
  expect(data.map(({ name }) => name)).toEqual(
    namesOf(tournament).map((name) => (names.indexOf(name) < 6 ? `'${name}` : name)),
  );
  expect(sum(data, (row) => Number(row['against 007']))).toBe(3.5);
});

test.each([
  [2, ['Final: E0 E1']],
  [3, ['Semi-final: E1 E2', 'Final: E0 E2']],
  [4, ['Semi-final 1: E0 E3', 'Semi-final 2: E1 E2', 'Final: E3 E2']],
  [5, ['Quarter-final: E3 E4', 'Semi-final 1: E0 E4', 'Semi-final 2: E1 E2', 'Final: E4 E2']],
])(
  'in a knockout of %i the best meet last, and go through when one is left over',
  (count, expected) => {
    const final = { format: 'knockout', finalists: entries(count), rounds: 3, seed: 1, scores: {} };
    const played = [];
    for (let match = nextMatch(final); match; match = nextMatch(final)) {
      played.push(`${match.title}: ${match.sides.map(({ name }) => name).join(' ')}`);
      final.scores[match.battle.key] = match.battle.players.map(({ name }) => strength(name));
    }
    expect(played).toEqual(expected);
    expect(stagesOf(final).at(-1)[0].winner.name).toBe(`E${count - 1}`);
  },
);
