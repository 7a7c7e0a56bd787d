// The exported champion's slowest turns in real Robocode, beside those of each robot in
// TANKLAB_ROBOTS. They are in processor time, so a busy machine will do, unlike for skipped turns.
import { mean, quantile } from 'd3-array';
import { report, whole } from './report.ts';
import { championClass, missing, playDuels, rivalClasses } from './rivals/duels.ts';

const rounds = Number(process.env.TANKLAB_ROUNDS ?? 35);
const inMilliseconds = (microseconds) => (microseconds / 1000).toFixed(2);

if (missing) report('Turns in real Robocode', 'skipped', missing);
for (const rival of missing ? [] : rivalClasses()) {
  const pair = [championClass, rival];
  const [{ limit, bots }] = playDuels([pair], { rounds, program: 'TurnTimes.java' });
  report('Robocode’s limit on a turn, on this machine', `${inMilliseconds(limit)} ms`);
  for (const [bot, { microseconds, allocated }] of bots.entries()) {
    const late = microseconds.filter((time) => time > limit).length;
    const times = [mean(microseconds), quantile(microseconds, 0.999), quantile(microseconds, 1)];
    report(`${pair[bot]}: turns over it`, whole(late), `of ${whole(microseconds.length)}`);
    report('  The mean turn, 1 in 1,000, the slowest', times.map(inMilliseconds).join(', '), 'ms');
    report('  Allocated in a turn', `${whole(allocated / microseconds.length / 1000)} KB`);
  }
}
