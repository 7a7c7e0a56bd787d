// Hit rates. They are the same on every machine, and docs/targeting.md holds them.
import { mean } from 'd3-array';
import { namedGun } from '../../web/scene/gun-file.ts';
import {
  changingStyles,
  fight,
  fightChanging,
  logsIn,
  rateOf,
  verdictsOn,
} from '../web/gun-trials.ts';

const percent = (rate) => (100 * rate).toFixed(1);

function printRow(name, cells) {
  console.log(`  ${name.padEnd(28)}${cells.map((cell) => String(cell).padStart(13)).join('')}`);
}

const guns = ['head-on', 'linear', 'circular', 'guess-factor', 'textbook', 'tuned'];

async function aimAgain(title, logs, note = '') {
  console.log();
  printRow(title, ['shots', 'Diamond', ...guns]);
  const opponentOf = (log) => log.replace(/^.*\/|-\d+$/g, '');
  const table = [];
  for (const opponent of new Set(logs.map(opponentOf))) {
    const battles = [];
    for (const log of logs.filter((it) => opponentOf(it) === opponent)) {
      battles.push(await verdictsOn(log, guns.map(namedGun)));
    }
    const byGun = guns.map((_, gun) => battles.map((verdicts) => verdicts[gun]));
    const rates = [rateOf(byGun[0], 'recordedHits'), ...byGun.map((it) => rateOf(it))];
    printRow(opponent, [byGun[0].reduce((sum, it) => sum + it.shots, 0), ...rates.map(percent)]);
    table.push(rates);
  }
  const means = table[0].map((_, column) => mean(table, (rates) => rates[column]));
  printRow('mean', ['', ...means.map(percent)]);
  printRow('times Diamond', ['', ...means.map((rate) => (rate / means[0]).toFixed(2))]);
  console.log(`  ${note}`);
}

const isAdaptive = (log) => log.includes('adaptive');
const target = 'Target for tuned: 1.2 times Diamond, and behind on no opponent.';
await aimAgain(
  'Logs used in tuning',
  logsIn().filter((log) => !isAdaptive(log)),
  target,
);
await aimAgain('Logs held back', logsIn('held-back/'), target);
await aimAgain(
  'Adaptive logs',
  logsIn().filter(isAdaptive),
  'These enemies dodged Diamond’s gun, which flatters every other.',
);

async function overSeeds(count, play) {
  const tallies = [];
  for (let seed = 9001; seed < 9001 + count; seed++) tallies.push(await play(seed));
  return percent(rateOf(tallies));
}

const presets = ['textbook', 'tuned'];
console.log();
printRow('Live, 2 × 35 rounds', presets);
for (const movement of [...changingStyles, 'surf']) {
  const rates = [];
  for (const preset of presets) {
    rates.push(
      await overSeeds(2, (seed) => fight({ type: 'clustering', preset }, movement, seed, 35)),
    );
  }
  printRow(movement, rates);
}

const halfLives = [0, 3000, 1000, 300];
const enemies = {
  'changes style': (gun, seed) => fightChanging(gun, changingStyles, seed, 4000),
  'surf, no flattener': (gun, seed) => fight(gun, { type: 'surf', flattener: false }, seed, 35),
  surf: (gun, seed) => fight(gun, 'surf', seed, 35),
};
console.log();
printRow('Decay, 5 seeds, by half-life', halfLives);
for (const [enemy, play] of Object.entries(enemies)) {
  for (const k of [25, 300]) {
    const rates = [];
    for (const halfLife of halfLives) {
      rates.push(await overSeeds(5, (seed) => play({ type: 'clustering', k, halfLife }, seed)));
    }
    printRow(`${enemy}, k = ${k}`, rates);
  }
}
