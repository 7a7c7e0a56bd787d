// The exported champion in a melee with all the robots in TANKLAB_ROBOTS, TANKLAB_BATTLES times.
import { deviation, mean, sum } from 'd3-array';
import { report, whole } from './report.ts';
import { battleCount, championClass, missing, playDuels, rivalClasses } from './rivals/duels.ts';

/** The RoboRumble's melees have ten robots. */
const mostRivals = 9;

function reportStrength(lineUp, battles) {
  const melees = playDuels(Array(battles).fill(lineUp)).map(({ bots }) => bots);
  const rows = lineUp.map((name, bot) => ({
    name,
    shares: melees.map((all) => (100 * all[bot].score) / sum(all, ({ score }) => score)),
    total: (key) => sum(melees, (all) => all[bot][key]),
  }));
  for (const { name, shares, total } of rows.sort((a, b) => mean(b.shares) - mean(a.shares))) {
    const error = battles > 1 ? ` ± ${(deviation(shares) / Math.sqrt(battles)).toFixed(1)}` : '';
    const aShot = (key) => total(key) / Math.max(total('shots'), 1);
    const fire = `${(100 * aShot('hits')).toFixed(1)}% at power ${aShot('power').toFixed(2)}`;
    const thrown = total('exceptions') > 0 ? `, ${whole(total('exceptions'))} exceptions` : '';
    report(
      `Score share of ${name}, ${battles} × 35 rounds`,
      `${mean(shares).toFixed(1)}${error}%`,
      `wins ${total('wins')}, hits ${fire}${thrown}`,
    );
  }
}

/** In processor time, so a busy machine will do. */
function reportLateTurns(lineUp) {
  const [{ limit, bots }] = playDuels([lineUp], { rounds: 8, program: 'TurnTimes.java' });
  for (const [bot, { microseconds }] of bots.entries()) {
    report(
      `Turns of ${lineUp[bot]} over Robocode’s limit, in 8 rounds`,
      whole(microseconds.filter((time) => time > limit).length),
      `of ${whole(microseconds.length)}; the mean turn takes ${(mean(microseconds) / 1000).toFixed(2)} ms`,
    );
  }
}

const rivals = missing ? [] : rivalClasses();
if (rivals.length < 2 || rivals.length > mostRivals) {
  const why = missing || `needs from 2 to ${mostRivals} robots in TANKLAB_ROBOTS`;
  report('The champion in a real melee', 'skipped', why);
} else {
  const battles = battleCount(3);
  if (battles > 0) reportStrength([championClass, ...rivals], battles);
  reportLateTurns([championClass, ...rivals]);
}
