// What each part of the champion is worth against the robots in TANKLAB_ROBOTS, in TANKLAB_BATTLES
// battles with each. The figures are the same on every machine.
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { mean, range, sum, variance } from 'd3-array';
import { hitRate, showRate } from '../../web/engine/measures.ts';
import { champion } from './champion-bots.ts';
import { Field } from './field/field.ts';
import { report } from './report.ts';

const folder = process.env.TANKLAB_ROBOTS;
const seeds = range(1, Math.max(Number(process.env.TANKLAB_BATTLES) || 0, 2) + 1);

const without = (group, part) => [`Without ${part}`, { [group]: { [part]: false } }];
const ofMovement =
  'exactContact dangerByNeighbors flattener shadows pathSearch gunHeatWaves evadeRammers';
const ofGun = ['antiSurfer', 'castShadows'].map((part) => without('gun', part));
const changes = [
  ['With shield', { gun: { shield: true } }],
  ...ofMovement.split(' ').map((part) => without('movement', part)),
  ...ofGun,
  ...['fixed', 'by-distance'].map((power) => [`With power ${power}`, { gun: { power } }]),
];

/** Behind a shield the other parts have little to do, so they are measured without it. */
const changed = ({ movement = {}, gun = {} }) =>
  champion({ movement, gun: { shield: false, ...gun } });

/** By rival, then by seed. A battle with a fault is undefined. */
function playAll(field: Field, rivals, bot) {
  const play = (rival, seed) => field.play({ rivals: [rival], battle: { bot, seed } });
  return Promise.all(rivals.map((rival) => Promise.all(seeds.map((seed) => play(rival, seed)))));
}

/** The mean over these rivals, with its standard error over the seeds. */
function showMean(byRival: number[][]) {
  const rivals = byRival.filter((values) => values.length > 1);
  if (rivals.length === 0) return 'no fair battles';
  const error = Math.sqrt(sum(rivals, (it) => variance(it) / it.length)) / rivals.length;
  return `${mean(rivals, (it) => mean(it)).toFixed(1)} ± ${error.toFixed(1)}`;
}

const sharesOf = (battles) => battles.map((row) => row.filter(Boolean).map(({ share }) => share));

function showHits(battles) {
  const total = (bot, key) => sum(battles.flat(), (battle) => battle?.tallies[bot][key]);
  const rate = (bot) => showRate(hitRate({ hits: total(bot, 'hits'), shots: total(bot, 'shots') }));
  return `hits ${rate(0)}, is hit ${rate(1)}, ${total(0, 'wallHits')} wall hits`;
}

async function measureParts(field: Field) {
  const robots = field.robots.toSorted();
  const showEach = (byRival) => byRival.map((it) => mean(it)?.toFixed(1)).join(' ');
  console.log(`  Against ${robots.map((path) => basename(path)).join(', ')}`);
  const plain = await playAll(field, robots, changed({}));
  report('Score share without shield', showMean(sharesOf(plain)), showHits(plain));
  report('  against each', showEach(sharesOf(plain)));

  for (const [what, settings] of changes) {
    const battles = await playAll(field, robots, changed(settings));
    const gains = battles.map((row, rival) =>
      row.flatMap((it, seed) =>
        it && plain[rival][seed] ? it.share - plain[rival][seed].share : [],
      ),
    );
    report(`${what}, points more`, showMean(gains), showHits(battles));
    report('  against each', showEach(gains));
  }

  // Only a top bot shows what these are worth, and the champion is the quickest of those.
  for (const [what, settings] of ofGun) {
    const battles = await playAll(field, [changed({})], changed(settings));
    const won = `${sum(battles[0], ({ tallies }) => tallies[0].wins)} rounds won`;
    report(
      `${what}, against a champion`,
      showMean(sharesOf(battles)),
      `${showHits(battles)}, ${won}`,
    );
  }
}

if (folder) await Field.with(folder, { threads: availableParallelism() }, measureParts);
else console.log('  This needs TANKLAB_ROBOTS, a folder of robots.');
