// The champion's bullet shield, against guns that are written to aim in each way.
import { expect, test } from 'vitest';
import { runBattle, withBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const champion = (gun = {}) => ({
  movement: { type: 'surf', preset: 'champion' },
  gun: { type: 'clustering', preset: 'champion', ...gun },
});
const orbiter = (gun) => ({ movement: { type: 'orbit', distance: 400 }, gun });
const duel = (enemy, rest = {}, own = champion()) =>
  parseScene({ version: 1, mode: 'battle', seed: 3, bots: [own, enemy], ...rest });

/** How many ticks of each round the champion spends driving. */
const drivingTicks = (scene, rounds) =>
  withBattle(scene, (battle) =>
    Array.from({ length: rounds }, () => {
      let ticks = 0;
      do {
        battle.step(1);
        if (Math.abs(battle.core.senses(0).self.motion.speed) > 1) ticks++;
      } while (!battle.core.roundEnded());
      return ticks;
    }),
  );
