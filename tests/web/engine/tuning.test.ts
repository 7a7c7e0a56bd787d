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

test('a recording of head-on shots is the likelier, the more the model expects them', async () => {
  const recording = new (await loadCore()).DangerRecording();
  await playAgainst([orbiter({ type: 'head-on' })], battle, recording);
  async function withWeight(weight) {
    await tune({
      'danger_fixed_gun.head_on_aim': weight,
      'danger_learning_gun.head_on_aim': weight,
    });
    return recording.logLikelihood();
  }
  // A bot covers from a 7th to a 24th of a wave, so a perfect guess gives from ln 7 to ln 24.
  const sure = await withWeight(9);
  expect(sure).toBeGreaterThan(Math.log(7));
  expect(sure).toBeLessThan(Math.log(24));
  expect(await withWeight(-9)).toBeLessThan(0);
  recording.delete();
});
