// The exported champion against each robot in TANKLAB_ROBOTS, in TANKLAB_BATTLES battles each.
import { deviation, mean, sum } from 'd3-array';
import { report, whole } from './report.ts';
import { battleCount, championClass, missing, playDuels, rivalClasses } from './rivals/duels.ts';

const battles = battleCount(10);

function reportStrength(rival) {
  const duels = playDuels(Array(battles).fill([championClass, rival])).map(({ bots }) => bots);
  const shares = duels.map(([us, enemy]) => (100 * us.score) / (us.score + enemy.score));
  const total = (bot, key) => sum(duels, (both) => both[bot][key]);
  const aShot = (bot, key) => total(bot, key) / Math.max(total(bot, 'shots'), 1);
  const fire = (bot) =>
    `${(100 * aShot(bot, 'hits')).toFixed(1)}% at power ${aShot(bot, 'power').toFixed(2)}`;
  const error = battles > 1 ? ` ± ${(deviation(shares) / Math.sqrt(battles)).toFixed(1)}` : '';
  report(
    `Score share against ${rival}, ${battles} × 35 rounds`,
    `${mean(shares).toFixed(1)}${error}%`,
    `wins ${total(0, 'wins')}, hits ${fire(0)}, is hit ${fire(1)}, ${total(0, 'wallHits')} wall hits`,
  );
  for (const [bot, name] of [championClass, rival].entries()) {
    const thrown = total(bot, 'exceptions');
    if (thrown > 0) report(`  So this is no fair test: ${name} threw exceptions`, whole(thrown));
  }
}

function reportSkippedTurns(rival) {
  const [{ ticks, bots }] = playDuels([[championClass, rival]], { turnLimit: true });
  report(
    `Turns skipped against ${rival}, at Robocode’s limit`,
    whole(bots[0].skippedTurns),
    `of ${whole(ticks)}; it skipped ${whole(bots[1].skippedTurns)}`,
  );
}

if (missing) report('The champion in real Robocode', 'skipped', missing);
for (const rival of missing ? [] : rivalClasses()) {
  if (battles > 0) reportStrength(rival);
  reportSkippedTurns(rival);
}
