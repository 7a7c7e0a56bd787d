// How fast the slowest bots play.
import { median } from 'd3-array';
import { createBattle } from '../../web/index.ts';
import { surfingChampion, tunedSurfer } from './champion-bots.ts';
import { report, secondsFor, whole } from './report.ts';
import { missing, playDuels, rivalClasses } from './rivals/duels.ts';

/** The median of three battles, which also leaves out the first one's warming up. */
async function ticksASecond(bot, ticks) {
  const rates = [];
  for (let run = 0; run < 3; run++) {
    const battle = await createBattle({ version: 1, mode: 'battle', bots: [bot, bot] });
    rates.push(ticks / secondsFor(() => battle.step(ticks)));
    battle.dispose();
  }
  return median(rates);
}

// About 35 rounds.
const surferTicks = 20_000;
const surfers = await ticksASecond(tunedSurfer, surferTicks);
report('Two surfers with tuned guns: ticks a second', whole(surfers));

const diamond = missing ? undefined : rivalClasses().find((name) => name.endsWith('.Diamond'));
// The second battle is timed, so that Robocode too has warmed up.
const real = diamond && playDuels(Array(2).fill([diamond, diamond]))[1];
const realRate = real && real.ticks / real.seconds;
report(
  'Two Diamonds in real Robocode',
  real ? whole(realRate) : 'skipped',
  real ? '' : missing || 'needs Diamond among TANKLAB_ROBOTS',
);
const ticks = real?.ticks ?? 50_000;
const champions = await ticksASecond(surfingChampion, ticks);
report(
  `Two champions, over ${whole(ticks)} ticks`,
  whole(champions),
  real ? `${(champions / realRate).toFixed(1)} × two Diamonds` : '',
);
