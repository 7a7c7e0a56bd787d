import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { eventKinds } from '../../../web/engine/frame.ts';
import { Player } from '../../../web/engine/player.ts';
import { runInSlices } from '../../../web/engine/slices.ts';
import { poseAt } from '../../../web/recorded/battle.ts';
import { completedShots } from '../../../web/recorded/core-copy.ts';
import { aimShotsAgain } from '../../../web/recorded/gun-log/aim-again.ts';
import { readGunLog } from '../../../web/recorded/gun-log/read.ts';
import { gunLogLines } from '../../../web/recorded/gun-log/write.ts';
import { readBattleFile } from '../../../web/recorded/read-file.ts';
import { gameDegrees } from '../../../web/scene/angles.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { fileOf, packedRecord, recordNames } from '../records.ts';
import { packedReplay } from '../replays.ts';
import { study } from './study.ts';

const gunOf = (settings) => presetGunSchema.parse(settings);
const wallsLog = readFileSync(new URL('../../fixtures/gun-logs/walls-1.csv.gz', import.meta.url));

async function logOf({ battle, aiming }) {
  return [...gunLogLines(battle, await completedShots(battle), aiming.pairing)].join('');
}

test.each([
  ...recordNames.map((name) => [name, packedRecord(name)]),
  ...['duel', 'aborted', 'melee'].map((name) => [name, packedReplay(name)]),
])('in %s, recorded bullets flown again end as the engine said', async (_, packed) => {
  const battle = await readBattleFile(fileOf(packed));
  const told = await completedShots(battle);
  const untold = { firstPosition: undefined, outcome: 'unknown', victim: -1, endTick: undefined };
  const shots = told.map((shot) => ({ ...shot, ...untold }));
  const flown = await completedShots({ ...battle, shots });
  // A bullet flown again passes through other bullets, and through all but the bot it was meant for.
  const decided = [...told.entries()].filter(
    ([, { outcome, victim, target, endTick }]) =>
      target >= 0 &&
      poseAt(battle, endTick - 1, target).alive &&
      (outcome === 'miss' || victim === target),
  );
  expect(decided.length).toBeGreaterThan(2);
  for (const [at, { victim, endTick }] of decided) {
    expect(flown[at].victim).toBe(victim);
    if (victim >= 0) expect(flown[at].endTick).toBe(endTick);
  }
});

test('a record plays with its bullets, marks and running totals', async () => {
  const view = await study(packedRecord('spinbot-vs-walls'));
  expect(view.findEvent(1, ['shot'])).toMatchObject({ tick: 45, bot: 1, fireTick: 44 });
  view.seek(46);
  const [bullet] = view.state.bullets;
  expect(bullet.x).toBeCloseTo(45.26113292182589, 9);
  expect(bullet.y).toBeCloseTo(203.048629849762, 9);
  expect(view.summary.bots.map(({ shots }) => shots)).toEqual([0, 1]);
  expect(view.marks(0, 99, 100)[45]).toBe(1 << eventKinds.indexOf('shot'));
  view.seek(1e6);
  expect(view.tick).toBe(1074);
  expect(view.summary).toMatchObject({ rounds: 1, bots: [{ wins: 0 }, { wins: 1, hits: 7 }] });
});

test('the player stops at the end, and then plays from the start', async () => {
  const player = new Player(undefined);
  player.showRecorded(await study(packedRecord('large-arena')));
  await player.seek(1e6);
  await player.seek(player.session.end - 2);
  player.playing = true;
  for (let frame = 0; frame < 3; frame++) player.advance(100);
  expect([player.playing, player.session.tick]).toEqual([false, player.session.end]);
  player.playing = true;
  expect(player.session.tick).toBe(0);
});

test('a record’s gun log shows the wall hits that the engine reported', async () => {
  const record = await study(packedRecord('spinbot-vs-walls'));
  const log = await study(await logOf(record));
  const walls = (view) =>
    view
      .events(0, log.end)
      .flatMap(({ kind, tick, bot }) => (kind === 'wall' ? [[tick, bot]] : []));
  expect(walls(record).length).toBeGreaterThan(3);
  expect(walls(log)).toEqual(walls(record));
});

describe('a gun on trial', () => {
  test('is scored as a separate scorer, written in Python, scores it', async () => {
    const view = await study(wallsLog);
    expect(view.aiming.verdict).toEqual({ shots: 490, hits: 11, recordedHits: 317 });
    expect(view.totalsOf(0)).toMatchObject({ shots: 600, hits: 345 });
  });

  test('aims as `tanklab aim` does, even where rows are missing', async () => {
    const lines = gunzipSync(wallsLog).toString().split('\n').slice(0, 2000);
    const text = lines.filter((_, at) => at % 97 < 94 && (at < 500 || at > 540)).join('\n');
    const gun = { type: 'clustering' };
    const { aiming } = await study(text, gun);
    const { shots: expected, verdict } = await aimShotsAgain(readGunLog(fileOf(text)), gunOf(gun));
    expect(expected.length).toBeGreaterThan(100);
    expect(aiming.verdict).toEqual(verdict);
    const flights = aiming.flights(0, 1e6);
    expect(flights.map(({ heading }) => gameDegrees('classic', heading).toFixed(6))).toEqual(
      expected.map(({ heading }) => heading.toFixed(6)),
    );
  });

  test('shows, on the tick before a shot, the aim that it then fires with, in any order', async () => {
    const view = await study(
      packedRecord('three-rounds'),
      { type: 'clustering', preset: 'tuned' },
      1,
    );
    for (const { fireTick, heading } of view.aiming.flights(0, view.end).toReversed()) {
      view.seek(fireTick - 1);
      expect(view.frame.bots[1].gun.aim.heading).toBe(heading);
    }
    expect(view.aiming.fired).toBe(22);
  });

  test('explains its shots in a melee, at the enemy’s own number', async () => {
    const view = await study(packedRecord('ten-bots'), { type: 'clustering' }, 1);
    const { fireTick, heading } = view.aiming.flights(0, view.end)[20];
    const [moment, other] = [1, 0].map((bot) => view.gunAt(fireTick - 1, bot));
    expect(moment.explain()).toMatchObject({ target: 4, method: 'clustering', heading });
    expect(other.explain()).toBeUndefined();
    moment.delete();
    other.delete();
  });

  test('starts again when its settings change', async () => {
    const view = await study(wallsLog);
    const before = view.aiming.verdict.hits;
    view.gun = gunOf({ type: 'linear' });
    expect(view.busy).toBe(true);
    await runInSlices(view.work());
    expect(view.aiming.verdict.hits).toBeGreaterThan(10 * before);
  });
});

test.each(['spinbot-vs-walls', 'three-rounds'])(
  'in %s, a real bullet hits just when it lies where the bot crossed its wave',
  async (name) => {
    const view = await study(packedRecord(name));
    const outcomes = new Set();
    for (const { tick, bot } of view.events(0, view.end).filter(({ kind }) => kind === 'shot')) {
      view.seek(tick);
      const bullet = view.frame.bullets.find((it) => it.owner === 1 && it.fireTick === tick - 1);
      const { waves, paths } = view.dodgeAt(tick, 0);
      const wave = waves.find(({ fireTick }) => fireTick === tick - 1);
      if (bot !== 1 || !bullet || !wave?.crossing) continue;
      const past = (edge) => Math.sin(bullet.heading - edge) > 0;
      const inside = past(wave.crossing.from) && !past(wave.crossing.to);
      if (wave.chance === 1) expect(inside).toBe(true);
      outcomes.add(`${inside} ${wave.chance}`);
      expect(wave.power).toBeCloseTo(bullet.power, 9);
      view.step();
      expect(paths[0].points[0]).toEqual(view.frame.bots[0].motion.position);
    }
    expect([...outcomes].sort()).toEqual(['false 0', 'true 1']);
  },
);

test('a bot that circles the shooter at full speed has its profile at +1, and one at rest at 0', async () => {
  const header =
    'round,tick,x,y,heading,speed,energy,enemy_x,enemy_y,enemy_heading,enemy_speed,enemy_energy,fire_power';
  const rows = Array.from({ length: 300 }, (_, tick) => {
    const angle = (tick * 8) / 250;
    const [x, y] = [400 + 250 * Math.sin(angle), 300 + 250 * Math.cos(angle)];
    return `0,${tick},400,300,0,0,100,${x},${y},${(angle * 180) / Math.PI + 90},8,100,`;
  });
  const peakOf = async (bot) => {
    const visits = (await study([header, ...rows].join('\n'), undefined, bot)).dodging.profiles[
      'every-tick'
    ];
    return (2 * visits.indexOf(Math.max(...visits)) + 1) / visits.length - 1;
  };
  expect(await peakOf(0)).toBe(0);
  expect(await peakOf(1)).toBeCloseTo(0.96);
});

test('a log saved by a spreadsheet gives the same battle', async () => {
  const plain = await logOf(await study(packedRecord('small-arena-console')));
  const [header, ...rows] = plain.split('\n').map((line) => line.split(',').toReversed());
  const cells = rows.map((row) => row.join(';').replaceAll('.', ','));
  const saved = `\uFEFFMy battle;;\r\n\r\n${header.join(';').toUpperCase()}\r\n;;\r\n${cells.join('\r\n')}`;
  expect((await study(saved)).battle).toEqual((await study(plain)).battle);
});
