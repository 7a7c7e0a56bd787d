import { expect, onTestFinished, test } from 'vitest';
import { Guest, guestScene } from '../../../web/recorded/tank-royale/guest.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const game = { seed: 1, arena: { width: 1000, height: 1000 }, gunCoolingRate: 0.1 };
const me = { x: 500, y: 500, direction: 0, speed: 0, energy: 100 };
const wrapped = (degrees) => ((degrees % 360) + 360) % 360;

function enemyAt(id, bearing, distance) {
  const radians = (bearing * Math.PI) / 180;
  const [x, y] = [me.x + distance * Math.cos(radians), me.y + distance * Math.sin(radians)];
  const scan = { type: 'ScannedBotEvent', scannedBotId: id, energy: 100, direction: 0, speed: 0 };
  return { id, bearing, scan: { ...scan, x, y } };
}

/** Holds a bot still among enemies at rest. As release 1.1.0 does, it reports no deaths. */
async function play(bot, turns, livingAt) {
  const [settings] = parseScene({ version: 1, bots: [bot] }).bots;
  const guest = await Guest.create(guestScene(settings, game), 1);
  onTestFinished(() => guest.dispose());
  const turret = { gunDirection: 0, radarDirection: 0, gunHeat: 3 };
  const played = [];
  let seen = [];
  for (let turnNumber = 1; turnNumber <= turns; turnNumber++) {
    const living = livingAt(turnNumber);
    const events = living.filter(({ id }) => seen.includes(id)).map(({ scan }) => scan);
    const botState = { ...me, ...turret, enemyCount: living.length };
    const intent = guest.intentFor({ roundNumber: 1, turnNumber, botState, events });
    played.push({ seen, intent, shot: intent.firepower > 0 ? turret.gunDirection : undefined });

    const sweep = Math.max(-45, Math.min(45, intent.radarTurnRate));
    const from = turret.radarDirection + Math.min(sweep, 0);
    seen = living.filter((it) => wrapped(it.bearing - from) <= Math.abs(sweep)).map(({ id }) => id);
    turret.radarDirection = wrapped(turret.radarDirection + sweep);
    turret.gunDirection = wrapped(
      turret.gunDirection + Math.max(-20, Math.min(20, intent.gunTurnRate)),
    );
    turret.gunHeat = intent.firepower > 0 ? 1.4 : Math.max(0, turret.gunHeat - 0.1);
  }
  return played;
}

/** The last that a sweep meets is the nearest. */
const ringOf = (enemies) =>
  Array.from({ length: enemies }, (_, at) =>
    enemyAt(at + 2, 1 + (350 * at) / (enemies - 1), at === enemies - 1 ? 150 : 400),
  );

test.each([10, 60])(
  'among %i enemies it fires at the nearest, though it met that last',
  async (count) => {
    const enemies = ringOf(count);
    const bot = {
      movement: { type: 'still' },
      gun: { type: 'clustering' },
      radar: { type: 'spin' },
    };
    const shots = (await play(bot, 100, () => enemies)).flatMap(({ shot }) => shot ?? []);
    expect(shots.length).toBeGreaterThan(2);
    for (const heading of shots) expect(Math.abs(heading - 351)).toBeLessThan(7);
  },
);

test('minimum risk drives away from a crowd behind it, which it met after ten others', async () => {
  const far = Array.from({ length: 10 }, (_, at) => enemyAt(at + 2, 1 + 4 * at, 400));
  const near = Array.from({ length: 20 }, (_, at) => enemyAt(at + 20, 100 + 8 * at, 170));
  const bot = { movement: { type: 'minimum-risk' }, radar: { type: 'spin' } };
  const lastSpeedAmong = async (enemies) =>
    (await play(bot, 20, () => enemies)).at(-1).intent.targetSpeed;
  expect(await lastSpeedAmong(far)).toBeLessThan(0);
  expect(await lastSpeedAmong([...far, ...near])).toBeGreaterThan(0);
});

test.each([30, 31, 32, 33, 34, 35])(
  'the oldest radar stays on the last enemy, after unreported deaths in turn %i',
  async (turn) => {
    const enemies = [enemyAt(2, 20, 300), enemyAt(3, 140, 300), enemyAt(4, 260, 300)];
    const livingAt = (now) => (now < turn ? enemies : enemies.slice(2));
    const played = await play(
      { movement: { type: 'still' }, radar: { type: 'oldest' } },
      100,
      livingAt,
    );
    expect(played.slice(50).map(({ seen }) => seen)).toEqual(Array(50).fill([4]));
  },
);

test('it makes room for enemies that the server counts only later', async () => {
  const enemies = ringOf(12);
  const bot = { movement: { type: 'still' }, gun: { type: 'head-on' }, radar: { type: 'spin' } };
  const played = await play(bot, 80, (turn) => enemies.slice(0, turn < 10 ? 2 : 12));
  expect(played.findLast(({ shot }) => shot !== undefined).shot).toBeCloseTo(351, 0);
});
