// What the fitter needs of the core: other values for the champion's table, and recorded duels.
import { afterEach, expect, test } from 'vitest';
import { loadCore } from '../../../web/engine/core.ts';
import { champion } from '../../bench/champion-bots.ts';
import { playAgainst, tune } from '../../bench/field/robots.ts';

const orbiter = (gun) => ({ movement: { type: 'orbit' }, gun });
const battle = { rounds: 1, bot: champion({ gun: { shield: false } }) };

afterEach(() => tune());

test('the table’s own values change nothing, and another value changes the battle', async () => {
  const play = () => playAgainst([orbiter({ type: 'linear' })], battle);
  const built = await play();
  await tune({ path_beam: 1 });
  expect(await play()).not.toEqual(built);
  await tune();
  expect(await play()).toEqual(built);
});

test('a recording shows that head-on shots are foreseen, but not by a model that shuns them', async () => {
  const recording = new (await loadCore()).DangerRecording();
  await playAgainst([orbiter({ type: 'head-on' })], battle, recording);
  // A bot covers about a fifteenth of a wave, so a perfect guess would give ln 15 = 2.7.
  expect(recording.logLikelihood()).toBeGreaterThan(1.5);
  expect(recording.logLikelihood()).toBeLessThan(3.2);
  await tune({ 'danger_fixed_gun.head_on_aim': -9, 'danger_learning_gun.head_on_aim': -9 });
  expect(recording.logLikelihood()).toBeLessThan(0);
  recording.delete();
});
