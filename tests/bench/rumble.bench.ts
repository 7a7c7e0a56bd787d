// The mean score share over robots drawn at random from TANKLAB_ROBOTS, in real Robocode: the
// exported champion's, and that of the robot whose class is TANKLAB_PEER.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deviation, mean, sort } from 'd3-array';
import { report } from './report.ts';
import { addChampion, championClass, classOfJar, missing, playDuels } from './rivals/duels.ts';

const { TANKLAB_ROBOTS: folder, TANKLAB_PEER: peer, TANKLAB_DRAW: draw = 'draw' } = process.env;
const sampleSize = Number(process.env.TANKLAB_SAMPLE ?? 60);

/** The engine reads every jar in its folder as it starts, so it is given just these. */
function sharesOf(robot, jars, rivals) {
  function addRobots(robots) {
    mkdirSync(robots);
    for (const jar of jars) copyFileSync(join(folder, jar), join(robots, jar));
    addChampion(robots);
  }
  const lineUps = rivals.map((jar) => [robot, classOfJar(jar)]);
  return playDuels(lineUps, { addRobots }).map(
    ({ bots: [own, other] }) => (100 * own.score) / (own.score + other.score),
  );
}

const withError = (values) =>
  `${mean(values).toFixed(1)} ± ${(deviation(values) / Math.sqrt(values.length)).toFixed(1)}`;

if (missing) report('The champion against a random draw', 'skipped', missing);
else {
  const jars = readdirSync(folder).filter((name) => name.endsWith('.jar'));
  const peerJars = jars.filter((jar) => classOfJar(jar) === peer);
  if (peer && peerJars.length === 0) throw new Error(`TANKLAB_ROBOTS has no jar of ${peer}.`);
  const rivals = sort(
    jars.filter((jar) => !peerJars.includes(jar)),
    (jar) => createHash('md5').update(`${draw}${jar}`).digest('hex'),
  ).slice(0, sampleSize);

  const own = sharesOf(championClass, rivals, rivals);
  const peers = peer && sharesOf(peer, [...peerJars, ...rivals], rivals);
  for (const [at, jar] of rivals.entries()) {
    report(`  ${jar}`, `${own[at].toFixed(1)}%`, peers ? `${peer}: ${peers[at].toFixed(1)}%` : '');
  }
  report(`Mean score share over ${rivals.length} robots, 35 rounds each`, `${withError(own)}%`);
  if (peers) report(`Less that of ${peer}`, withError(own.map((share, at) => share - peers[at])));
}
