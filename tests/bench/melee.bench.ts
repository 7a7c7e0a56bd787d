import { runBattle } from '../../web/engine/battle.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { report } from './report.ts';

/** The first bot's score among five random bots, where 1 is an even share. */
async function share(rules, all, own) {
  const rival = { movement: { type: 'random' }, ...all };
  const bots = [{ ...rival, ...own }, ...Array(5).fill(rival)];
  let [won, total] = [0, 0];
  for (const seed of [1, 2, 3]) {
    const scene = parseScene({ version: 1, rules, seed, mode: 'battle', bots });
    const scores = (await runBattle(scene, { rounds: 35 })).bots.map(({ score }) => score);
    won += scores[0];
    total += scores.reduce((sum, score) => sum + score);
  }
  return ((bots.length * won) / total).toFixed(2);
}

async function reportShares(title, all, own) {
  const [classic, royale] = [
    await share('classic', all, own),
    await share('tank-royale', all, own),
  ];
  report(title, `${classic} ×`, `an even share; in Tank Royale ${royale} ×`);
}

for (const type of ['minimum-risk', 'anti-gravity']) {
  for (const radar of ['lock', 'spin', 'oldest']) {
    for (const gun of ['head-on', 'linear', 'clustering']) {
      const all = { gun: { type: gun }, radar: { type: radar } };
      await reportShares(`${type}: ${radar} radars, ${gun} guns`, all, { movement: { type } });
    }
  }
}

const all = { gun: { type: 'linear' }, radar: { type: 'oldest' } };
await reportShares('The weakest target', all, { radar: { type: 'oldest', target: 'weakest' } });
await reportShares('A gun-heat lock', all, { radar: { type: 'oldest', gunHeatLock: true } });
