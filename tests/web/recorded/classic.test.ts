import { readFileSync } from 'node:fs';
import { constants, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clockAt, poseAt } from '../../../web/recorded/battle.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import { limits } from '../../../web/scene/limits.ts';
import { fixture } from '../command.ts';
import { fileOf, packedRecord, pipeOf, recordNames, recordText } from '../records.ts';
import { study } from './study.ts';

const read = (contents) => readGameFile(fileOf(contents));
const duel = recordText('small-arena-console');
const occurrences = (text, pattern) => text.match(pattern)?.length ?? 0;
const turnsIn = (text) => occurrences(text, /<\/turn>/g);
const eventsOf = ({ events }, kind) => events.filter((event) => event.kind === kind);

describe.each(recordNames)('%s', (name) => {
  test('has every turn, wall hit and bullet that the engine wrote', async () => {
    const text = recordText(name);
    const view = await study(packedRecord(name));
    const { battle } = view;
    expect(battle.warnings).toEqual([]);
    expect(battle.ticks).toBe(turnsIn(text));
    // So no record like it is cut off before it reaches the limit on its size.
    const bytesPerPose = text.length / (battle.ticks * battle.bots.length);
    expect(limits.logBytes / bytesPerPose).toBeLessThan(limits.recordedPoses);
    expect(eventsOf(battle, 'wall')).toHaveLength(occurrences(text, /<robot [^>]*"HIT_WALL"/g));

    const flying = /<bullet id="(\d+)-\d+" state="MOVING" power="[^"]+" x="([^"]+)" y="([^"]+)"/g;
    const turns = text.split('</turn>').slice(0, -1);
    let [checked, worst] = [0, 0];
    for (const [tick, turn] of turns.entries()) {
      const written = [...turn.matchAll(flying)];
      view.seek(tick);
      const points = view.state.bullets;
      expect(points).toHaveLength(written.length);
      for (const [, , x, y] of written) {
        worst = Math.max(worst, Math.min(...points.map((it) => Math.hypot(it.x - x, it.y - y))));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(20);
    expect(worst).toBeLessThan(1e-6);
  });
});

test('rounds end with the winners and scores that the engine reported', async () => {
  const battle = await read(packedRecord('three-rounds'));
  expect(battle.bots.map(({ name }) => name)).toEqual(['SpinBot', 'Tracker']);
  expect(eventsOf(battle, 'round').map(({ bot }) => bot)).toEqual([0, 0, 0]);
  expect(battle.standings.at(-1).scores.map(Math.round)).toEqual([588, 186]);
  expect(clockAt(battle, battle.ticks - 1).round).toBe(2);
});

test('a team wins while several of its members live, and two copies of a bot are no team', async () => {
  const team = await read(packedRecord('team'));
  expect(team.bots.map((bot) => bot.team)).toEqual([0, 0, 0, 0, 0, 5]);
  expect(eventsOf(team, 'round')).toMatchObject([{ bot: 0 }]);
  const ten = await read(packedRecord('ten-bots'));
  expect(ten.bots.map((bot) => bot.team)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(ten.bots[eventsOf(ten, 'round')[0].bot].name).toBe('TrackFire (2)');
});

/** Robocode's own table: each robot's score and first places. */
function resultsOf(name) {
  const rows = readFileSync(fixture(`records/${name}.results.txt`), 'utf8')
    .trim()
    .split('\n');
  const cells = rows.slice(2).map((row) => row.split('\t'));
  return Object.fromEntries(
    cells.map((row) => [/\.(\w+)/.exec(row[0])[1], [Number.parseInt(row[1], 10), Number(row[8])]]),
  );
}

test.each(['sentry', 'tie'])(
  '%s has the scores and first places of Robocode’s table',
  async (name) => {
    const { bots, standings } = await read(packedRecord(name));
    const { scores, wins } = standings.at(-1);
    const ours = bots.map((bot, at) => [bot.name, [Math.round(scores[at]), wins[at]]]);
    expect(Object.fromEntries(ours)).toMatchObject(resultsOf(name));
  },
);

test('the blow that a leader’s death deals to its team is no shot', async () => {
  expect((await read(packedRecord('team-leader-dies'))).shots).toEqual([]);
});

test('an id that an old engine gives to two bullets counts as two shots', async () => {
  expect((await read(packedRecord('same-bullet-id'))).shots).toHaveLength(2);
});

test('an arena below the limit is refused as that, and not as damage', async () => {
  await expect(read(packedRecord('field-300'))).rejects.toThrow(
    /^Its arena is 300 × 300\. Tanklab shows arenas from 400 to 5000 units a side\.$/,
  );
});

test('a record of release 1.11.1, which ends in an empty zip archive, opens whole', async () => {
  const packed = packedRecord('duel-1.11.1');
  const battle = await read(packed);
  expect(battle.warnings).toEqual([]);
  expect(battle.ticks).toBe(turnsIn(recordText('duel-1.11.1')));
});

test('an automatic recording, zipped and with short names, opens as it is', async () => {
  const zipped = readFileSync(fixture('records/auto-recorded.xml.zip'));
  const view = await study(zipped);
  expect(view.battle.warnings).toEqual([]);
  expect(view.battle.ticks).toBe(1843);
  view.seek(view.end);
  // These are in the file's own table of results.
  const table = view.summary.bots.map(({ name, score, wins }) => [name, Math.round(score), wins]);
  expect(table).toEqual([
    ['Crazy', 38, 0],
    ['Tracker', 154, 1],
  ]);
});

test('angles become compass degrees', async () => {
  const pose = poseAt(await read(packedRecord('spinbot-vs-walls')), 0, 0);
  expect(pose).toMatchObject({ x: 696.071690385761, y: 334.58460545920065, energy: 100 });
  expect(pose.heading).toBeCloseTo(260.66501, 4);
});

test('names keep their accents and entities, however the bytes arrive', async () => {
  const bytes = Buffer.from(duel.replace(' sName="Chatter*"', ' sName="Zoë &amp; &lt;日本&gt;"'));
  const pieces = [];
  for (let at = 0, size = 1; at < bytes.length; at += size, size = at < 5000 ? 1 : 997) {
    pieces.push(bytes.subarray(at, at + size));
  }
  const battle = await readGameFile(pipeOf(pieces));
  expect(battle.bots[0].name).toBe('Zoë & <日本>');
  expect(battle.shots).toEqual((await read(duel)).shots);
});

test.each([
  ['with a byte-order mark and CRLF', `\uFEFF${duel.replaceAll('\n', '\r\n')}`],
  ['on one line', duel.replace(/\n\t*/g, '')],
  ['with a comment', duel.replace('<turns>', '<!-- a <turn> --><turns>')],
])('a record saved %s reads the same', async (_, text) => {
  expect(await read(text)).toEqual(await read(duel));
});

describe('a truncated record', () => {
  test('opens as far as its last whole turn, and says so', async () => {
    for (const length of [5000, 100_003, 400_777, duel.length - 12]) {
      const text = duel.slice(0, length);
      const battle = await read(text);
      expect(battle.ticks).toBe(turnsIn(text));
      const last = battle.ticks - 1;
      expect(battle.warnings[0]).toContain(`cut short after turn ${last} of round 1.`);
    }
  });

  test('loses no turn that could be unpacked', async () => {
    for (const length of [1500, 20_000, 70_000]) {
      const packed = packedRecord('three-rounds').subarray(0, length);
      const text = gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
      const battle = await read(packed);
      expect(battle.ticks).toBe(turnsIn(text));
      expect(battle.warnings[0]).toMatch(/cut short/);
    }
  });

  test('is refused if it has no whole turn', async () => {
    await expect(read(duel.slice(0, 700))).rejects.toThrow(/cut short before its first turn/);
    await expect(read(packedRecord('team').subarray(0, 15))).rejects.toThrow(/cannot be unpacked/);
  });
});

test.each([
  [
    / x="[^"]+"/,
    ' x="NaN"',
    /turn 0 of round 1 \(numbered 0 in the file\): x of <robot> must be a number from 0 to 400, not "NaN"/,
  ],
  [/ velocity="[^"]+"/, '', /velocity of <robot> .* but it is missing/],
  ['state="ACTIVE"', 'state="DANCING"', /state of <robot> must be one of/],
  ['battlefieldWidth="400"', 'battlefieldWidth="9000"', /arena is 9000 × 400.* to 5000 units/],
  ['robotCount="2"', 'robotCount="41"', /41 bots.* at most 40/],
  ['robotCount="2"', 'robotCount="3"', /robotCount is 3, but the turn has 2/],
  ['turn="7"', 'turn="3"', /turn 3 of .*: it cannot follow turn 6 of round 1/],
  [/<bullet id="\d/, '<bullet id="7', /id of <bullet>/],
  ['</robots>', '</robot>', /not well-formed XML/],
  ['<robots>', '<a>'.repeat(50), /nested too deeply/],
  [/<rules [^>]*>/, '', /<rules> is missing/],
  [/<turn [\s\S]*<\/turn>/, '', /holds no turns/],
])('with %s changed to %j, the message names the fault', async (from, to, message) => {
  await expect(read(duel.replace(from, to))).rejects.toThrow(message);
});

describe('a small gzip file that unpacks to gigabytes', () => {
  const block = (text) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
  const packed = (blocks) => Buffer.concat([gzipSync('').subarray(0, 10), ...blocks]);
  const [head, ...turns] = duel.split(/(?=<turn )/);

  test.each([
    ['spaces', '', ' '],
    ['one attribute', '<robot out="', 'a'],
  ])('of %s is refused at once', async (_, opening, filler) => {
    const padding = block(filler.repeat(3_000_000));
    const file = packed([block(head + turns[0] + opening), ...Array(1000).fill(padding)]);
    await expect(read(file)).rejects.toThrow(/more than 8 MB pass without a turn/);
  });

  test('of real turns is refused at the limit', async () => {
    // Unpacking a whole gigabyte would take most of these tests' time.
    const limit = vi.spyOn(limits, 'logBytes', 'get').mockReturnValue(30_000_000);
    onTestFinished(() => limit.mockRestore());
    const padding = block(' '.repeat(7_000_000));
    const file = packed([
      block(head),
      ...turns.slice(0, 200).flatMap((it) => [block(it), padding]),
    ]);
    expect(file.length).toBeLessThan(2_000_000);
    await expect(read(file)).rejects.toThrow(/over the limit of 30 MB once unpacked/);
  });
});

test('a record damaged anywhere gives a message or sound battle', async () => {
  const text = duel.slice(0, 150_000);
  const damage = fc.tuple(fc.nat(text.length), fc.nat(60), fc.string({ maxLength: 4 }));
  const property = fc.asyncProperty(damage, async ([at, length, insert]) => {
    const result = await read(text.slice(0, at) + insert + text.slice(at + length)).catch((e) => e);
    if (result instanceof Error) expect(result.message).toMatch(/^(The record|This is|It)/);
    else expect(result.table.every(Number.isFinite)).toBe(true);
  });
  await fc.assert(property, { seed: 8, numRuns: 100 });
});
