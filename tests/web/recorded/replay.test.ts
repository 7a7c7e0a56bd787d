import { constants, gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clockAt } from '../../../web/recorded/battle.ts';
import { readBattleFile, readGameFile } from '../../../web/recorded/read-file.ts';
import { limits } from '../../../web/scene/limits.ts';
import { fileOf } from '../records.ts';
import { packedReplay, replayLines, replayNames } from '../replays.ts';
import { study } from './study.ts';

const read = (contents) => readGameFile(fileOf(contents));
const messagesOf = (name) => replayLines(name).map((line) => JSON.parse(line));
const ofType = (items, type) => items.filter((item) => item.type === type);
const ticksOf = (name) =>
  ofType(messagesOf(name), 'TickEventForObserver').sort(
    (a, b) => a.roundNumber - b.roundNumber || a.turnNumber - b.turnNumber,
  );
const short = replayLines('aborted');
const textOf = (lines) => `${lines.join('\n')}\n`;

describe.each(replayNames)('%s', (name) => {
  const ticks = ticksOf(name);
  const ids = ticks[0].botStates.map(({ id }) => id).sort();

  test('has every turn, with the bots and bullets where the server had them', async () => {
    const view = await study(packedReplay(name));
    expect(view.battle.ticks).toBe(ticks.length);
    const firedHere = new Set();
    let [checked, worst] = [0, 0];
    for (const [tick, { botStates, bulletStates, events }] of ticks.entries()) {
      view.seek(tick);
      const { bots, bullets } = view.state;
      for (const { id, x, y, direction, energy } of botStates) {
        const bot = bots[ids.indexOf(id)];
        const turn = Math.sin(((bot.heading - direction) * Math.PI) / 360);
        worst = Math.max(worst, Math.hypot(bot.x - x, bot.y - y, turn, bot.energy - energy));
      }
      // A late recording does not show where the bullets already in the air came from.
      for (const { bullet } of tick > 0 ? ofType(events, 'BulletFiredEvent') : []) {
        firedHere.add(bullet.bulletId);
      }
      const flying = bulletStates.filter(({ bulletId }) => firedHere.has(bulletId));
      expect(bullets, `tick ${tick}`).toHaveLength(flying.length);
      for (const { x, y } of flying) {
        worst = Math.max(worst, Math.min(...bullets.map((it) => Math.hypot(it.x - x, it.y - y))));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(100);
    expect(worst).toBeLessThan(1e-6);
  });

  test('has the server’s shots, hits and wall hits', async () => {
    const view = await study(packedReplay(name));
    const events = ticks
      .slice(1)
      .flatMap(({ events, roundNumber }) => events.map((event) => ({ ...event, roundNumber })));
    const bulletOf = ({ roundNumber, bullet }) => `${roundNumber} ${bullet.bulletId}`;
    const fired = ofType(events, 'BulletFiredEvent');
    const teamOf = (id) => view.battle.bots[ids.indexOf(id)].team;
    const onEnemies = ofType(events, 'BulletHitBotEvent')
      .filter(({ bullet, victimId }) => teamOf(bullet.ownerId) !== teamOf(victimId))
      .map(bulletOf);
    const walls = ofType([...ticks[0].events, ...events], 'BotHitWallEvent');
    for (const [bot, id] of ids.entries()) {
      const own = fired.filter(({ bullet }) => bullet.ownerId === id);
      expect(view.totalsOf(bot)).toMatchObject({
        shots: own.length,
        hits: own.filter((shot) => onEnemies.includes(bulletOf(shot))).length,
        wallHits: walls.filter(({ victimId }) => victimId === id).length,
      });
    }
  });

  test('has the scores and first places of the game’s own results', async () => {
    const { results } = messagesOf(name).findLast((message) => message.results);
    const view = await study(packedReplay(name));
    view.seek(view.end);
    const shown = new Set(view.summary.bots.map(({ score, wins }) => `${score} ${wins}`));
    expect(shown).toEqual(new Set(results.map((it) => `${it.totalScore} ${it.firstPlaces}`)));
    for (const { name: bot, totalScore } of results) {
      const scores = view.summary.bots.filter((it) => it.name.startsWith(bot));
      if (scores.length > 0) expect(scores.map(({ score }) => score)).toContain(totalScore);
    }
  });
});

test('copies of a bot are numbered, and only team-mates share a team', async () => {
  const melee = await read(packedReplay('melee'));
  expect(melee.bots.map(({ name }) => name)).toContain('Track Fire (2)');
  expect(new Set(melee.bots.map(({ team }) => team)).size).toBe(5);
  const teams = await read(packedReplay('teams'));
  expect([teams.bots.length, new Set(teams.bots.map(({ team }) => team)).size]).toEqual([6, 2]);
});

test('an aborted game says so', async () => {
  expect((await read(packedReplay('aborted'))).warnings).toEqual([
    'The game was aborted. Its scores are those of the rounds that ended.',
  ]);
});

test('stopping a game that has ended does not abort it', async () => {
  const lines = [...replayLines('melee'), '{"type":"GameAbortedEvent"}'];
  expect((await read(textOf(lines))).warnings).toEqual([]);
});

test('a late recording says so, and its arena is worked out', async () => {
  const battle = await read(packedReplay('late'));
  expect(battle.arena).toEqual({ width: 600, height: 500 });
  expect(clockAt(battle, 0).round).toBe(1);
  expect(battle.warnings.join(' ')).toMatch(/began late, on turn \d+ of round 2.*worked out/);
});

const withMoreKeys = (line) => line.replaceAll('{"', '{"later":[{}],"');

test.each(
  Object.entries({
    unpacked: textOf(short),
    'with CRLF and a byte-order mark': `\uFEFF${short.join('\r\n')}`,
    'in UTF-16': Buffer.from(`\uFEFF${textOf(short)}`, 'utf16le'),
    'with empty lines': `\n${short.join('\n\n')}\n\n`,
    'with unknown keys': textOf(short.map(withMoreKeys)),
    'with an unknown message': textOf(short.toSpliced(5, 0, '{"type":"TpsChangedEvent"}')),
    'with two turns swapped': textOf(short.toSpliced(9, 2, short[10], short[9])),
    'with a turn twice': textOf(short.toSpliced(9, 0, short[9])),
  }),
)('a replay %s reads the same', async (_, contents) => {
  expect(await read(contents)).toEqual(await read(packedReplay('aborted')));
});

test('a replay that is cut short opens as far as it goes, and says so', async () => {
  const packed = packedReplay('duel').subarray(0, 20_000);
  const text = gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
  for (const contents of [packed, text]) {
    const battle = await read(contents);
    expect(battle.ticks).toBe(text.match(/"TickEventForObserver".*\n/g).length);
    expect(battle.warnings[0]).toMatch(/^The replay is cut short after turn \d+ of round \d+\./);
  }
});

const changed = (line, from, to) => textOf(short.with(line, short[line].replace(from, to)));

test.each([
  [changed(9, '{', '{{'), 'as line 10 shows: it is not valid JSON'],
  [changed(9, /"x":[^,]+/, '"x":"9"'), /line 10 .*botStates\[0\]\.x must be/],
  [changed(9, /"x":[^,]+/, '"x":501'), /line 10 .*outside the arena of 500 × 400/],
  [changed(0, '"arenaWidth":500', '"arenaWidth":9000'), 'Its arena is 9000 × 400'],
  [textOf(short.toSpliced(9, 1)), /turns are missing after turn \d+ of round 1/],
  [textOf(short.slice(0, 1)), 'holds no turns'],
  [`${short[0]}\n${' '.repeat(8_100_000)}`, 'Line 2 is over 8 MB long'],
])('fault %# is named', async (contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test('of two games in one file, the first is read', async () => {
  const battle = await read(textOf([...short, ...short]));
  expect(battle.ticks).toBe(ticksOf('aborted').length);
  expect(battle.warnings[0]).toContain('more than one game');
});

test('a replay has the limits and the progress that a record has', async () => {
  const shares = [];
  await readBattleFile(fileOf(packedReplay('duel')), (share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));

  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(limits, 'recordedPoses', 'get').mockReturnValue(200);
  const start = await read(packedReplay('duel'));
  expect([start.ticks, start.warnings[0]]).toEqual([100, expect.stringContaining('too long')]);
  vi.restoreAllMocks();
  vi.spyOn(limits, 'logBytes', 'get').mockReturnValue(1_000_000);
  await expect(read(packedReplay('duel'))).rejects.toThrow('limit of 1 MB once unpacked');
});
