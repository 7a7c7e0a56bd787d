// How many planted mistakes the diagnosis finds, and how many sound bots it accuses.
import { diagnoseScene } from '../../web/diagnosis/play.ts';
import { builtInOpponent } from '../../web/experiments/opponents.ts';
import { cases, duel, planter } from '../web/diagnosis/planted.ts';
import { report } from './report.ts';

const seeds = [2, 3];
/** A trial's findings are those of all its battles. The first is what `tanklab diagnose` plays. */
const trials = {
  'the usual opponents': { opponents: ['random', 'orbit'], rounds: 20 },
  'Crazy or Walls': { opponents: ['sample.Crazy'], otherSeed: ['sample.Walls'], rounds: 10 },
};

async function measure(title, named, play, isRight) {
  for (const [against, { opponents, otherSeed = opponents, rounds }] of Object.entries(trials)) {
    const wrong = [];
    for (const [kind, words] of named) {
      for (const seed of seeds) {
        const found = [];
        for (const opponent of seed === seeds[0] ? opponents : otherSeed) {
          found.push(...(await play(words, opponent, seed, rounds)));
        }
        const faults = found.map(({ numbers }) => numbers.fault);
        if (!isRight(kind, found)) wrong.push(`${words}${kind === 'sound' ? ` (${faults})` : ''}`);
      }
    }
    const all = named.length * seeds.length;
    report(`${title}, against ${against}`, `${all - wrong.length} of ${all}`, wrong.join(' '));
  }
}

const isCleared = (_, found) => found.length === 0;
const isFound = (kind, found) => found.some((it) => it.kind === kind);
const listed = (byKind) =>
  Object.entries(byKind).flatMap(([kind, all]) => all.map((it) => [kind, it]));

for (const [robot, { sound, ...mistakes }] of Object.entries(cases)) {
  const play = await planter(robot);
  await measure(`${robot}: mistakes found`, listed(mistakes), play, isFound);
  await measure(`${robot}: twins cleared`, listed({ sound }), play, isCleared);
}

async function playBuiltIn(name, opponent, seed, rounds) {
  const scene = duel(builtInOpponent(name).bots[0], opponent, seed);
  return (await diagnoseScene(scene, 0, { rounds })).findings.map((numbers) => ({ numbers }));
}
const sound = ['random', 'stop-and-go', 'orbit', 'surf', 'champion'];
await measure('Built-in bots cleared', listed({ sound }), playBuiltIn, isCleared);
