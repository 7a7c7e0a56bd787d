import { expect, onTestFinished, test } from 'vitest';
import { Player } from '../../../web/engine/player.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const scene = parseScene({ version: 1, bots: [{ start: { x: 400, y: 300 } }] });

async function playing(inputs = [], tick = 0) {
  const player = new Player({ scene, inputs, tick });
  onTestFinished(() => player.stop());
  await player.start();
  player.playing = true;
  player.advance(0);
  return player;
}

const playFor = (player, frames) => {
  for (let frame = 0; frame < frames; frame++) player.advance(1000 / 60);
};

test('speed 1 plays 30 ticks a second, and slow motion a tenth of that', async () => {
  const player = await playing();
  playFor(player, 61);
  expect(player.session.tick).toBe(31);
  player.speed = 0.1;
  playFor(player, 60);
  expect(player.session.tick).toBe(34);
});

test('a minute in a hidden tab is not caught up on', async () => {
  const player = await playing();
  player.advance(60_000);
  expect(player.session.tick).toBeLessThanOrEqual(6);
});

test('between two ticks, motion is drawn part of the way from the one before', async () => {
  const player = await playing();
  playFor(player, 1);
  expect(player.previous.tick).toBe(player.session.tick - 1);
  expect(player.blend).toBeCloseTo(0.5);
});

test('a seek calls off a long one that is under way', async () => {
  const player = await playing();
  const long = player.seek(1_000_000_000);
  await player.seek(5);
  await long;
  expect(player.session.tick).toBe(5);
});

test('a link made in the middle of a drag lets go of the bot when it plays on', async () => {
  const control = { mode: 'keys', throttle: 1, turn: 0 };
  const player = await playing([{ tick: 0, bot: 0, control }], 10);
  expect(player.session.state.bots[0].speed).toBeGreaterThan(0);
  playFor(player, 20);
  expect(player.session.state.bots[0].speed).toBe(0);
});
