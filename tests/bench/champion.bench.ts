// The champion's strength in Tanklab, and what each part adds. The same on every machine.
import { deviation, mean, range, sum } from 'd3-array';
import { runBattle } from '../../web/engine/battle.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { champion, tunedSurfer } from './champion-bots.ts';
import { report } from './report.ts';

async function measure(what, bots, { seeds, rules = 'classic' }) {
  const battles = [];
  for (const seed of range(1, seeds + 1)) {
    const scene = parseScene({ version: 1, mode: 'battle', rules, seed, bots });
    battles.push((await runBattle(scene, { rounds: 35 })).bots);
  }
  const shares = battles.map(([us, enemy]) => (100 * us.score) / (us.score + enemy.score));
  const total = (bot, key) => sum(battles, (both) => both[bot][key]);
  const hitRate = (bot) => `${((100 * total(bot, 'hits')) / total(bot, 'shots')).toFixed(1)}%`;
  report(
    what,
    `${mean(shares).toFixed(1)} ± ${(deviation(shares) / Math.sqrt(seeds)).toFixed(1)}%`,
    `hits ${hitRate(0)}, is hit ${hitRate(1)}, ${total(0, 'wallHits')} wall hits`,
  );
}

for (const rules of ['classic', 'tank-royale']) {
  const what = `Score share against surf with the tuned gun, ${rules}`;
  await measure(what, [champion(), tunedSurfer], { seeds: 20, rules });
}

const without = (group, part) => [`without ${part}`, { [group]: { [part]: false } }];
for (const [what, settings] of [
  ...[
    'exactContact',
    'dangerByNeighbors',
    'flattener',
    'shadows',
    'pathSearch',
    'gunHeatWaves',
  ].map((part) => without('movement', part)),
  ...['antiSurfer', 'castShadows'].map((part) => without('gun', part)),
  ...['fixed', 'by-distance'].map((power) => [`with power ${power}`, { gun: { power } }]),
]) {
  await measure(`  classic, ${what}`, [champion(settings), tunedSurfer], { seeds: 5 });
}

const rammer = { movement: { type: 'orbit', distance: 50 }, gun: { type: 'linear', firePower: 3 } };
for (const evadeRammers of [true, false]) {
  const bots = [champion({ movement: { evadeRammers } }), rammer];
  await measure(`Against a rammer, evadeRammers ${evadeRammers}`, bots, { seeds: 5 });
}
