// How many planted mistakes the diagnosis finds, and how many sound bots it accuses.
import { builtInOpponent } from '../../web/experiments/opponents.ts';
import { cases, duel, findingsIn, planter } from '../web/diagnosis/planted.ts';
import { scriptCases, scriptedBot } from '../web/diagnosis/planted-scripts.ts';
import { report } from './report.ts';

/** A trial's findings are those of all its battles. */
const asTheCommand = [2, 3].map((seed) => ({ opponents: ['random', 'orbit'], rounds: 20, seed }));
const againstSamples = [
  { opponents: ['sample.Crazy'], rounds: 10, seed: 2 },
  { opponents: ['sample.Walls'], rounds: 10, seed: 3 },
];

/** Prints what went wrong beside each figure. */
async function measure(title, byKind, play, trials) {
  const [missed, accused] = [[], []];
  let [planted, sound] = [0, 0];
  for (const [kind, all] of Object.entries(byKind)) {
    for (const words of all) {
      for (const { opponents, rounds, seed } of trials) {
        const found = [];
        for (const opponent of opponents)
          found.push(...(await play(words, opponent, seed, rounds)));
        if (kind === 'sound') sound++;
        else planted++;
        if (kind === 'sound' && found.length > 0)
          accused.push(`${words} (${found[0].numbers.fault})`);
        if (kind !== 'sound' && !found.some((it) => it.kind === kind)) missed.push(words);
      }
    }
  }
  if (planted > 0)
    report(
      `${title}: mistakes found`,
      `${planted - missed.length} of ${planted}`,
      missed.join(' '),
    );
  report(`${title}: sound bots accused`, `${accused.length} of ${sound}`, accused.join(' '));
}

// Each seed is played under another rulebook.
const playScript = (mistake, opponent, seed, rounds) =>
  findingsIn(
    duel(scriptedBot(mistake), opponent, seed, seed % 2 ? 'tank-royale' : 'classic'),
    rounds,
  );
await measure('Scripts, as the command', scriptCases, playScript, asTheCommand);

const builtIn = { sound: ['random', 'stop-and-go', 'orbit', 'surf', 'champion'] };
const playBuiltIn = (name, opponent, seed, rounds) =>
  findingsIn(duel(builtInOpponent(name).bots[0], opponent, seed), rounds);
await measure('Built-in bots, as the command', builtIn, playBuiltIn, asTheCommand);
await measure('Built-in bots, against samples', builtIn, playBuiltIn, againstSamples);

for (const [robot, byKind] of Object.entries(cases)) {
  const play = await planter(robot);
  await measure(`${robot}, as the command`, byKind, play, asTheCommand);
  await measure(`${robot}, against samples`, byKind, play, againstSamples);
}
